// What may call AWS in a run, though no plan has an entry for it.
import { isLocalSource } from "../catalog/calls/data-sources.js";
import type { Unit } from "../rehearsal/model.js";
import type { Unchecked } from "../rehearsal/report.js";
import type { ModuleNode, ResourceDeclaration } from "../terraform/config/model.js";
import { within } from "../terraform/config/syntax.js";
import type { RunKind } from "./model.js";

const SCRIPT_HOLDERS = /^(null_resource|terraform_data)$/;

export function unlistedCallers({ name: unit, plan }: Unit, runs: readonly RunKind[]): Unchecked[] {
  const isChanged = ({ action }: { action: string }): boolean => /create|delete/.test(action);
  const acting = plan.resources.filter(
    (each) => runs.includes("destroy") || (runs.includes("apply") && isChanged(each)),
  );
  const provisioned = new Set(acting.map(({ blockAddress }) => blockAddress));
  const reasonFor = ({ mode, type, body }: ResourceDeclaration, address: string): string | false => {
    if (mode === "ephemeral")
      return type.startsWith("aws_") && !isLocalSource(type) && `the calls of the ephemeral ${type} are not known`;
    if (!provisioned.has(address)) return false;
    if (plan.form === "json")
      return SCRIPT_HOLDERS.test(type) && "the calls of its provisioners, if it has any, are not known";
    // The other kinds run on another machine, with that machine's identity. In the JSON syntax all are one argument.
    const runsHere =
      body.attributes.has("provisioner") ||
      body.blocks.some(({ type: kind, labels }) => kind === "provisioner" && labels[0] === "local-exec");
    return runsHere && "the calls of its provisioner are not known";
  };
  return plan.modules.flatMap((module) => {
    const declared = [...module.config.resources.values()].map((each) => {
      const address = within(module.address, each.address);
      return { address, reason: reasonFor(each, address) };
    });
    return [...declared, ...(runs.includes("apply") ? actionsIn(module) : [])].flatMap(({ address, reason }) =>
      reason ? [{ code: "partly-known" as const, address, unit, reason }] : [],
    );
  });
}

function actionsIn({ address, config }: ModuleNode): { address: string; reason: string }[] {
  return config.files
    .flatMap(({ body }) => body.blocks)
    .filter(({ type, labels }) => type === "action" && labels[0]?.startsWith("aws_"))
    .map(({ labels }) => ({
      address: within(address, ["action", ...labels].join(".")),
      reason: `the calls of the action ${labels[0]} are not known`,
    }));
}
