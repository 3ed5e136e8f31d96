import { printJson } from "../report/json.js";
import { paintFor } from "../report/paint.js";
import { referenceFor } from "../report/reference.js";
import { type Flags, oneOf } from "./arguments.js";
import { RULES_FORMATS } from "./grammar.js";
import { usesColor } from "./outputs.js";
import type { Terminal } from "./terminal.js";

/** The list of rules, or the manual of a rule, a check or a resource type. */
export async function ruleReference(id: string | undefined, flags: Flags, terminal: Terminal): Promise<string> {
  const reference = await referenceFor(id);
  switch (oneOf("the format of rules", flags.format?.at(-1) ?? "text", RULES_FORMATS)) {
    case "text":
      return reference.text(await paintFor(usesColor(flags, terminal)));
    case "json":
      return printJson(reference.json);
    case "markdown":
      return reference.markdown();
  }
}
