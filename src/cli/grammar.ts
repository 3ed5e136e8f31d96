import { FAIL_ON } from "../commands/settings/fail-on.js";
import { FORMAT_NAMES } from "../report/formats.js";

/** The commands and their flags. The parser, the help, shell completion and the reference page are made from it. */
export interface Flag {
  readonly about: string;
  /** The name of its value. A switch has none. */
  readonly value?: string;
  readonly short?: string;
  readonly repeats?: true;
  readonly choices?: readonly string[];
}

export const FLAGS = {
  live: { about: "look at the real accounts, with read-only calls" },
  account: { value: "FILE", repeats: true, about: "take account facts from a snapshot or an IAM dump" },
  "save-account": { value: "FILE", about: "write the facts that --live read, for --account" },
  caller: { value: "[PROVIDER=]ARN", repeats: true, about: "who runs the apply" },
  plan: { about: "in a folder with no saved plan, run terraform plan or tofu plan first" },
  source: { about: "work out a first apply from the .tf files alone, with no plan and no credentials" },
  var: { value: "NAME=VALUE", repeats: true, about: "with --source, set a variable" },
  "var-file": { value: "FILE", repeats: true, about: "with --source, read variables from this file" },
  for: { value: "RUNS", repeats: true, about: "any of plan, apply and destroy, with commas; plan,apply by default" },
  why: { about: "say which resources need each action" },
  fix: { about: "write the safe edits into the files" },
  diff: { about: "print the safe edits as a patch, and write nothing" },
  "unsafe-fixes": { about: "with --fix or --diff, also edit names, values and roles" },
  "before-apply": { value: "DIR", about: "in this Terragrunt unit's hook, check the apply whose arguments follow --" },
  "plan-file": { value: "FILE", about: "the plan of the failed run, to decide between causes" },
  "show-messages": { about: "put the log's own messages into every format, not only into text" },
  "terragrunt-version": { value: "VERSION", about: "the version of Terragrunt; what the tree pins by default" },
  "run-cmd": { value: "COMMAND=OUTPUT", repeats: true, about: "what a run_cmd gives; the command is never run" },
  rendered: { value: "[UNIT=]FILE", repeats: true, about: "a unit's output of terragrunt render --json" },
  "iam-assume-role": { value: "ARN", about: "as Terragrunt's flag of that name" },
  "iam-assume-role-duration": { value: "SECONDS", about: "as Terragrunt's flag of that name" },
  "auth-provider-cmd": { value: "COMMAND", about: "as Terragrunt's flag of that name; it is never run" },
  "backend-bootstrap": { about: "as Terragrunt's flag of that name" },
  experiment: { value: "NAME", repeats: true, about: "as Terragrunt's flag of that name" },
  format: {
    value: "NAME[=FILE]",
    short: "f",
    repeats: true,
    choices: FORMAT_NAMES,
    about: "what to print, or to write to FILE",
  },
  output: { value: "FILE", short: "o", about: "write the report to FILE instead of printing it" },
  "fail-on": { value: "LEVEL", choices: FAIL_ON, about: "the mildest result that exits 1; error by default" },
  "show-unchecked": { about: "list everything that was not checked, and what was ignored" },
  expand: { about: "show in full the findings under each cause, and all that is destroyed" },
  config: { value: "FILE", about: "the settings file; the nearest .willapply.yaml by default" },
  "no-config": { about: "read no settings file" },
  baseline: { value: "FILE", about: "accept the findings in this baseline, and report only new ones" },
  "write-baseline": { value: "FILE", about: "accept today's findings by writing them to a baseline" },
  stdio: { about: "changes nothing; some editors pass it" },
  color: { about: "use colour even when not printing to a terminal" },
  "no-color": { about: "use no colour" },
  help: { short: "h", about: "show this help" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export interface Command {
  readonly about: string;
  readonly operands: string;
  readonly mostOperands: number;
  readonly details: string;
  readonly flags: readonly FlagName[];
  /** What some of its flags mean here, where that differs from the other commands. */
  readonly meanings?: Readonly<Partial<Record<FlagName, Partial<Flag>>>>;
  readonly exitCodes?: string;
  readonly examples: readonly string[];
}

export const SHELLS = ["bash", "zsh", "fish"] as const;

export const RULES_FORMATS = ["text", "json", "markdown"] as const;

export const POLICY_FORMATS = ["json", "hcl"] as const;

const ACCOUNT_FLAGS = ["live", "account", "save-account"] as const;
const FIX_FLAGS = ["fix", "diff", "unsafe-fixes"] as const;
const TERRAGRUNT_FLAGS = [
  "terragrunt-version",
  "run-cmd",
  "rendered",
  "iam-assume-role",
  "iam-assume-role-duration",
  "auth-provider-cmd",
  "backend-bootstrap",
  "experiment",
] as const;
const REPORT_FLAGS = [
  "format",
  "output",
  "fail-on",
  "show-unchecked",
  "config",
  "no-config",
  "baseline",
  "write-baseline",
  "color",
  "no-color",
  "help",
] as const;

export const COMMANDS = {
  check: {
    about: "say which steps of an apply will fail, why, and how to fix them",
    operands: "[PATH...]",
    mostOperands: Infinity,
    details:
      "PATH is a saved plan, plan JSON, - for standard input, or a folder of plans. With --source it is a folder of Terraform or Terragrunt code. The default is this folder.",
    flags: [
      ...ACCOUNT_FLAGS,
      "caller",
      "source",
      "var",
      "var-file",
      "plan",
      "before-apply",
      "expand",
      ...FIX_FLAGS,
      ...REPORT_FLAGS,
    ],
    examples: [
      "willapply check --source",
      "terraform plan -out=tfplan && willapply check tfplan",
      "willapply check tfplan --live --caller arn:aws:iam::111122223333:role/deployer",
      "willapply check plans/ --format sarif=willapply.sarif --format html=apply.html",
    ],
  },
  policy: {
    about: "print the IAM policies that a run needs",
    operands: "[PATH...]",
    mostOperands: Infinity,
    details:
      "PATH is as for check. It needs no account; with --live or --account, it prints only what the caller lacks.",
    flags: [
      "for",
      "source",
      "var",
      "var-file",
      "why",
      "live",
      "account",
      "caller",
      "format",
      "output",
      "fail-on",
      "config",
      "no-config",
      "help",
    ],
    meanings: {
      source: { about: "read the .tf files alone, with no plan and no credentials" },
      format: { value: "NAME", choices: POLICY_FORMATS, about: "what to print; json by default" },
      output: { about: "write the policies to FILE instead of printing them" },
      "fail-on": { about: "unchecked exits 1 if the policies may lack something" },
    },
    exitCodes: "Exit codes: 0 printed, 1 may lack something (only with --fail-on unchecked), 2 could not run.",
    examples: [
      "willapply policy --source --format hcl",
      "willapply policy tfplan --for plan",
      "willapply policy tfplan --live --caller arn:aws:iam::111122223333:role/deployer",
    ],
  },
  roles: {
    about: "show who makes each call in a Terragrunt tree, and which hop is refused",
    operands: "[DIR]",
    mostOperands: 1,
    details: "DIR is a Terragrunt tree or a Terraform folder. The default is this folder. Nothing in it is run.",
    flags: [...ACCOUNT_FLAGS, "caller", ...TERRAGRUNT_FLAGS, ...FIX_FLAGS, ...REPORT_FLAGS],
    examples: [
      "willapply roles --format mermaid",
      "willapply roles live/ --account iam.json --caller arn:aws:iam::111122223333:role/ci",
    ],
  },
  explain: {
    about: "give the cause of a run that has already failed, and the way out",
    operands: "[LOG]",
    mostOperands: 1,
    details: "LOG is the output of the failed run. The default is standard input.",
    flags: ["plan-file", "show-messages", ...ACCOUNT_FLAGS, ...REPORT_FLAGS],
    examples: [
      "terraform apply tfplan 2>&1 | tee apply.log | willapply explain",
      "willapply explain apply.log --plan-file tfplan",
    ],
  },
  audit: {
    about: "find damage in the account that no plan shows",
    operands: "[STATE...]",
    mostOperands: Infinity,
    details: "STATE is a state file, or - for standard input. It needs --live or --account.",
    flags: [...ACCOUNT_FLAGS, ...REPORT_FLAGS],
    examples: ["terraform state pull | willapply audit - --live"],
  },
  rules: {
    about: "list the rules, or explain a rule, a check or a resource type",
    operands: "[ID]",
    mostOperands: 1,
    details: "ID is a rule's or a check's, as a finding gives it, or a resource type. With none, it lists the rules.",
    flags: ["format", "color", "no-color", "help"],
    meanings: { format: { value: "NAME", choices: RULES_FORMATS, about: "what to print; text by default" } },
    examples: [
      "willapply rules name-collision",
      "willapply rules sqs/dead-letter-kind",
      "willapply rules aws_sqs_queue",
    ],
  },
  lsp: {
    about: "serve an editor: check the source as it is typed",
    operands: "",
    mostOperands: 0,
    details: "It speaks the Language Server Protocol on standard input and output.",
    flags: ["var-file", "stdio", "help"],
    meanings: { "var-file": { about: "give every root module the variables in this file" } },
    examples: ["willapply lsp", "willapply lsp --var-file prod.tfvars"],
  },
  mcp: {
    about: "serve a coding agent: check plans and source, explain logs, read checks",
    operands: "",
    mostOperands: 0,
    details:
      "It speaks the Model Context Protocol on standard input and output. It writes no file and runs no Terraform, and without --live it makes no network call.",
    flags: ["live", "account", "caller", "help"],
    examples: ["willapply mcp", "willapply mcp --live"],
  },
  completion: {
    about: "print a shell's completion script",
    operands: "SHELL",
    mostOperands: 1,
    details: "SHELL is bash, zsh or fish.",
    flags: ["help"],
    examples: ["source <(willapply completion bash)", "willapply completion fish | source"],
  },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export function flagsOf(command: CommandName): [FlagName, Flag][] {
  const { flags, meanings }: Command = COMMANDS[command];
  return flags.map((name) => [name, { ...FLAGS[name], ...meanings?.[name] }]);
}
