// The single executable, alone in a folder, with nothing on the PATH.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { installNode, PINNED_NODES } from "../../scripts/toolchain/install.js";
import { LspClient } from "../../scripts/toolchain/lsp-client.js";
import { mustRun, run } from "../../scripts/toolchain/run.js";
import { EXAMPLE, folderWith, ROOT } from "../support/cli.js";
import { fixturePath } from "../support/rehearse.js";
import { lab, resetAccounts, workspace } from "./support/lab.js";
import { logGroup, PROGRAM } from "./support/program.js";

const release = workspace().cwd;
const BINARY = join(release, "willapply");
const BUILD = [process.execPath, "scripts/build-binary.js", "--out"];
const env = { ...lab.env, PATH: workspace().cwd };
const COLLIDING = logGroup("a", '"orders"') + logGroup("b", '"orders"');
const FILES = {
  tfplan: readFileSync(EXAMPLE),
  "app/main.tf": COLLIDING,
  "yaml/main.tf": logGroup("a", 'yamldecode("name: orders").name') + logGroup("b", 'regex("o.*", "reorders")'),
  "apply.log": readFileSync(fixturePath("logs/state-newer-than-provider.log")),
  "live/app/terragrunt.hcl": 'iam_role = "arn:aws:iam::111122223333:role/deployer"\n',
  ".willapply.json": "{}",
};

const binary = (cwd: string, ...args: string[]) => run([BINARY, ...args], { cwd, env });

// BINARY_NODE names the Node to make it of, if the one that runs the tests needs shared libraries.
beforeAll(async () => {
  await mustRun([...BUILD, release, "--node", process.env.BINARY_NODE ?? process.execPath], {
    cwd: ROOT,
    env: lab.env,
  });
});

test.each([
  ["check tfplan", 1, "error[name-collision]"],
  ["check tfplan --format sarif", 1, '"ruleId": "name-collision"'],
  ["check tfplan --format html", 1, "<svg"],
  ["check --source app", 1, "error[name-collision]"],
  ["check --source yaml", 1, '"orders"'],
  ["explain apply.log", 1, "aws_eks_cluster.platform"],
  ["policy tfplan", 0, "iam:CreateRole"],
  ["roles live", 0, "role/deployer"],
  ["rules iam/role-name-taken", 0, "EntityAlreadyExists"],
  ["--version", 0, JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version],
  ["check missing", 2, "missing does not exist"],
])("`%s` says what the package says", async (line, status, text) => {
  const cwd = folderWith(FILES);
  const ran = await binary(cwd, ...line.split(" "));
  expect([ran.status, ran.stdout + ran.stderr]).toEqual([status, expect.stringContaining(text)]);
  expect(ran).toEqual(await run([process.execPath, PROGRAM, ...line.split(" ")], { cwd, env }));
});

test("--fix edits the files", async () => {
  const cwd = folderWith(FILES);
  await binary(cwd, "check", "--source", "app", "--fix", "--unsafe-fixes");
  expect(readFileSync(join(cwd, "app/main.tf"), "utf8")).toContain('name_prefix = "orders-"');
  expect((await binary(cwd, "check", "--source", "app")).status).toBe(0);
});

test("--live finds that a key pair is not in the account", async () => {
  await resetAccounts();
  const plan = fileURLToPath(fixturePath("cases/key-pair-in-another-region/bad/plan.tfplan"));
  const cwd = folderWith();
  expect((await binary(cwd, "check", plan)).stdout).not.toContain("error[not-in-account]");
  expect(await binary(cwd, "check", plan, "--live")).toEqual({
    status: 1,
    stdout: expect.stringContaining("error[not-in-account]"),
    stderr: "",
  });
});

test("the language server answers", async () => {
  const client = await new LspClient(["lsp"], folderWith({ "main.tf": "" }), { program: BINARY, env }).start();
  onTestFinished(() => void client.child.kill());
  await client.type("main.tf", COLLIDING);
  expect(await client.answer("main.tf")).toMatchObject([{ code: "logs/group-name-taken" }]);
  expect(await client.stop()).toBe(0);
});

test("the MCP server answers", async () => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: BINARY, args: ["mcp"], cwd: folderWith(FILES), env }));
  onTestFinished(() => client.close());
  const answer = await client.callTool({ name: "check_plan", arguments: { paths: ["tfplan"] } });
  expect(answer.structuredContent).toMatchObject({ verdict: "fails" });
});

test("it holds bytecode that its own Node accepts", async () => {
  const probe = `const vm = require("node:vm"), rejected = [];
    vm.Script = class extends vm.Script { constructor(...args) { super(...args); rejected.push(this.cachedDataRejected); } };
    process.on("exit", () => console.error(JSON.stringify(rejected)));`;
  const cwd = folderWith({ ...FILES, "probe.cjs": probe });
  const options = { cwd, env: { ...env, NODE_OPTIONS: "--require ./probe.cjs" } };
  const rejected = JSON.parse((await run([BINARY, "check", "tfplan", "--format", "html"], options)).stderr);
  expect(new Set(rejected)).toEqual(new Set([false]));
});

test.runIf(process.platform === "linux")("it needs only the system's C and C++ libraries", async () => {
  const listed = await mustRun(["ldd", BINARY], { cwd: release, env: lab.env });
  const libraries = Array.from(listed.matchAll(/^\s*lib([^.]+)\.so/gm), ([, name]) => name);
  expect(libraries).toContain("c");
  expect(["c", "dl", "m", "pthread", "stdc++", "gcc_s", "atomic"]).toEqual(expect.arrayContaining(libraries));
});

test("the licences of willapply, its packages, its tables and Node lie beside it", () => {
  const text = readFileSync(join(release, "LICENSES.txt"), "utf8");
  for (const part of ["MIT License", "@aws-sdk/client-iam", "Where these tables come from", "Node.js is licensed"])
    expect(text).toContain(part);
});

test("a Node that needs shared libraries, or is none, is refused", async () => {
  const out = join(folderWith(), "release");
  const build = (node: string) => run([...BUILD, out, "--node", node], { cwd: ROOT, env: lab.env });
  const refused = (why: string) => ({ status: 1, stdout: "", stderr: expect.stringContaining(why) });
  expect(await build(join(installNode(PINNED_NODES[0]), "node"))).toEqual(refused("needs shared libraries"));
  expect(await build(join(out, "missing"))).toEqual(refused("does not run as Node"));
  expect(existsSync(out)).toBe(false);
});
