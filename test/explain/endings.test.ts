import { describe, expect, it } from "vitest";
import { render } from "../../src/report/formats.js";
import { folderWith, willapply } from "../support/cli.js";
import { explained, failure, gist, sdk } from "./support.js";

const lines = (...all) => all.join("\n");
const commandsOf = (log) => explained(log).recovery[0].steps.flatMap(({ commands }) => commands);
const STARTED = "aws_iam_role.a: Creating...";
const MADE = lines(STARTED, "aws_iam_role.a: Creation complete after 1s [id=app]");
const APPLIED = lines(MADE, "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.");

describe("a run that failed is never passed", () => {
  it.each([
    ["an unknown error", failure("aws_vpc.a", "banana"), "unrecognised-error"],
    ["an unknown error behind a prefix", "web-1 | Error: banana", "unrecognised-error"],
    ["a step that never ends", STARTED, "run-stopped"],
    ["the same behind a prefix", `[10:00:01] [Step 1/2] ${STARTED}`, "run-stopped"],
    ["a log that starts late", "aws_iam_role.a: Still creating... [10s elapsed]", "run-stopped"],
    ["an end between two steps", MADE, "run-stopped"],
    ["an end while planning", "aws_iam_role.a: Refreshing state... [id=app]", "run-stopped"],
    ["an end at the question", "Plan: 1 to add, 0 to change.\nDo you want to perform these actions?", "run-stopped"],
    ["a refusal to approve", "Plan: 1 to add, 0 to change.\nApply cancelled.", "run-stopped"],
    ["a plan without its standard error", "Plan: 1 to add.\nError: Process completed with exit code 1.", "run-stopped"],
    ["one unit of two", `[a] ${APPLIED.replaceAll("\n", "\n[a] ")}\n[b] ${STARTED}`, "run-stopped"],
    ["one run of two", lines("aws_vpc.b: Creating...", APPLIED), "run-stopped"],
    ["a panic", lines(STARTED, "panic: runtime error: index out of range"), "provider-crashed"],
    ["an error of Terraform 0.11", "1 error(s) occurred:\n\n* aws_eip.a.4: AddressLimitExceeded: no", "quota-exceeded"],
  ])("%s", (_, log, rule) => {
    expect(explained(log)).toMatchObject({ verdict: "fails", findings: [{ rule }] });
  });

  it.each([
    ["an apply", APPLIED],
    ["a plan, by -detailed-exitcode", "Plan: 1 to add, 0 to change, 0 to destroy.\nexit status 2"],
    ["no changes", "aws_iam_role.a: Refreshing state... [id=app]\nNo changes. Your infrastructure matches."],
    ["a provisioner's own words", APPLIED.replace("\n", "\naws_iam_role.a (local-exec): Error: retrying\n")],
    ["a script in the plan", lines('          + log "Error: no disk"', "            Error: twice", APPLIED)],
    ["an output", lines(APPLIED, "Outputs:", 'last = "Error: none"')],
    ["a warning", lines("╷", "│ Warning: Deprecated", "│ ", "│   with aws_iam_role.a,", "╵", APPLIED)],
    ["an excerpt", lines(STARTED, "Apply complete! Resources: 4 added, 0 changed, 0 destroyed.")],
  ])("but %s passes", (_, log) => {
    expect(explained(log).findings).toEqual([]);
  });

  it("by the exit code", async () => {
    const cwd = folderWith({ odd: failure("aws_vpc.a", "banana"), good: APPLIED, prose: "hello" });
    const codes = [];
    for (const log of ["odd", "good", "prose"]) codes.push((await willapply(["explain", log], { cwd })).code);
    expect(codes).toEqual([1, 0, 2]);
  });

  it("nor is a retry that was killed", () => {
    const log = lines(STARTED, failure("aws_iam_role.a", sdk("Throttling")), "aws_vpc.b: Creating...", "Killed");
    expect(gist(log)).toEqual(["throttled aws_iam_role.a", "run-stopped aws_vpc.b"]);
  });
});

describe("the way back", () => {
  it("from a kill unlocks, and imports even what had finished", () => {
    const log = lines(
      MADE.replaceAll(".a:", '.a["it\'s $(x)"]:'),
      "aws_vpc.b: Creating...",
      "The operation was canceled.",
    );
    expect(explained(log).recovery).toMatchObject([
      { inFlight: [{ address: "aws_vpc.b" }], lock: "maybe-left", secondApply: "unsafe" },
    ]);
    expect(commandsOf(log)).toEqual([
      "terraform plan",
      "terraform force-unlock LOCK_ID",
      "terraform state list",
      "terraform import aws_vpc.b ID",
      `terraform import 'aws_iam_role.a["it'\\''s $(x)"]' app`,
      "terraform plan -out=recovery.tfplan",
      "terraform apply recovery.tfplan",
    ]);
  });

  it("from a failed save unlocks by the real id before it pushes, and is one finding", () => {
    const id = "10dfce9a-1623-1ee3-1a1e-e3a379453e2c";
    const log = lines(
      "OpenTofu will perform the following actions:",
      MADE,
      failure("", `Failed to save state\n\nError saving state: ${sdk("ExpiredToken")}`),
      failure("", 'Failed to persist state to backend\n\nthe state has been written to the file "errored.tfstate"'),
      failure("", `Error releasing the state lock\n\nError message: no\nLock Info:\n  ID:        ${id}`),
    );
    expect(explained(log).findings.map(({ rule }) => rule)).toEqual(["state-locked", "state-not-saved"]);
    expect(commandsOf(log).slice(0, 2)).toEqual([`tofu force-unlock ${id}`, "tofu state push errored.tfstate"]);
  });

  it("says what is gone, tainted and not started", () => {
    const log = lines(
      "  # aws_iam_role.a must be replaced",
      "  # aws_vpc.later will be created",
      "aws_iam_role.a: Destroying... [id=app]",
      "aws_iam_role.a: Destruction complete after 1s",
      STARTED,
      "aws_instance.b: Creating...",
      failure("aws_iam_role.a", sdk("MalformedPolicyDocument")),
      failure(
        "aws_instance.b",
        "waiting for EC2 Instance (i-1) create: timeout while waiting for state to become 'running'",
      ),
    );
    expect(explained(log).recovery).toMatchObject([
      { unreplaced: ["aws_iam_role.a"], tainted: ["aws_instance.b"], notStarted: ["aws_vpc.later"], lock: "released" },
    ]);
  });

  it("runs in the unit's folder", () => {
    expect(commandsOf(`03:04:05.123 STDOUT [live/my app] terraform: ${STARTED}`)[0]).toBe(
      "terragrunt run '--working-dir=live/my app' -- plan",
    );
  });

  it("is left out once a later apply has got through", () => {
    expect(explained(lines(STARTED, failure("aws_iam_role.a", sdk("Throttling")), APPLIED)).recovery).toBeUndefined();
  });
});

describe("what is printed", () => {
  const log = failure("aws_db_instance.a", sdk("InvalidParameterValue", "banana is odd; password=hunter22"));

  it.each(["json", "sarif", "junit", "github", "gitlab", "markdown", "html"])(
    "%s has the message only if asked",
    async (format) => {
      expect(await render(explained(log), format)).not.toContain("banana");
      const asked = await render(explained(log, { showMessages: true }), format);
      expect([asked.includes("banana"), asked.includes("hunter22")]).toEqual([true, false]);
    },
  );

  it.each([
    "password=hunter22",
    "Value 'hunter22' at 'masterUserPassword' failed to satisfy constraint",
    "postgres://app:hunter22@db/orders",
    "Error running command 'login -p hunter22': exit status 1",
  ])("text has the message, but not the secret in %s", async (message) => {
    const text = await render(explained(failure("aws_db_instance.a", sdk("Odd", `banana ${message}`))), "text");
    expect([text.includes("banana"), text.includes("hunter22")]).toEqual([true, false]);
  });

  it("equal errors are shown once, with their addresses", async () => {
    const taken = (name) =>
      failure(`aws_iam_role.${name}`, sdk("EntityAlreadyExists", `${name} exists`, `creating IAM Role (${name})`));
    const text = await render(explained(taken("web") + taken("api") + taken("job")), "text");
    expect(text.match(/^error\[/gm)).toHaveLength(1);
    expect(text).toContain("the same on: aws_iam_role.job and aws_iam_role.web");
    expect(text.match(/import \{/g)).toHaveLength(3);
  });
});

it("a secret in its recovery window is to be restored before it is imported", () => {
  const says =
    "InvalidRequestException: You can't create this secret because a secret with this name is already scheduled for deletion.";
  const log = failure("aws_secretsmanager_secret.a", `creating Secrets Manager Secret (app/db): ${says}`);
  const { findings, recovery } = explained(log);
  expect(findings[0].fix.summary).toMatch(/^restore the secret first, and then import it/);
  expect(findings[0].fix.commands).toContain("aws secretsmanager restore-secret --secret-id app/db");
  expect(JSON.stringify(recovery ?? [])).not.toMatch(/import/i);
});
