// Has real Terraform plan the checks' examples: each near miss must plan and be clean, and each failing one must plan
// and be found. The source alone must give no error that the plan does not. Arguments narrow it to the files whose path holds one of them. `--show` prints what is found.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { tuneEngine } from "../src/cli/engine.js";
import { rehearse } from "../test/support/rehearse.js";
import { firstApply } from "../test/support/source.js";
import { readExamples } from "./catalog/examples.js";
import { falseErrors, faultsOf, isOf, twinsOf } from "./catalog/judge.js";
import { isSlow, planAll } from "./catalog/real-plans.js";
import { CACHE, PINNED_PROVIDERS } from "./toolchain/install.js";

tuneEngine();
const { positionals, values } = parseArgs({ allowPositionals: true, options: { show: { type: "boolean" } } });
const examples = readExamples(positionals);
// Plans made by other versions of the provider are only sketched, in `npm test`.
// So are the slow ones, unless their files are named.
const plannable = examples.filter(
  (example) => example.providerVersion === undefined && (positionals.length > 0 || !twinsOf(example).some(isSlow)),
);
const planOf = await planAll(plannable.flatMap(twinsOf), join(CACHE, `examples-${PINNED_PROVIDERS.aws}`));

let faulty = 0;
const source = { found: [] as string[], missed: [] as string[] };
for (const example of plannable) {
  const plans = twinsOf(example).map(planOf);
  const refusals = plans.flatMap((plan, at) =>
    typeof plan === "string" ? [`Terraform refuses ${at === 0 ? "the near miss" : "the failing one"}: ${plan}`] : [],
  );
  const findings = plans.map((plan) => (typeof plan === "string" ? [] : rehearse(plan).findings));
  const twins = twinsOf(example);
  const fromSource = twins.map(({ before, after }) =>
    before === undefined ? rehearse(firstApply(after)).findings : undefined,
  );
  const faults =
    refusals.length > 0 ? refusals : [...faultsOf(example, findings), ...falseErrors(fromSource, findings)];
  if (fromSource[1])
    source[fromSource[1].some((finding) => isOf(finding, example.check)) ? "found" : "missed"].push(example.check);
  for (const fault of faults) console.log(`${example.place} ${example.check}: ${fault}`);
  if (faults.length > 0) faulty++;
  for (const { severity, check, message, fix } of values.show ? (findings[1] ?? []) : [])
    console.log(`  ${severity} ${check}: ${message} | fix: ${fix?.summary}`);
}
console.log(
  `${plannable.length - faulty} of ${plannable.length} examples hold in real plans; ${examples.length - plannable.length} are only sketched.`,
);
console.log(
  `From the source alone, ${source.found.length} of ${source.found.length + source.missed.length} mistakes in a first apply are found.`,
);
if (values.show) console.log(`Missed: ${source.missed.join(" ")}`);
process.exitCode = faulty > 0 || examples.length === 0 ? 1 : 0;
