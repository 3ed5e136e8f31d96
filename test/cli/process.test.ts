import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { FORMAT_NAMES } from "../../src/report/formats.js";
import { EXAMPLE, folderWith, ROOT } from "../support/cli.js";

const PROGRAM = join(ROOT, "dist/cli/willapply.js");

// .ci/run has built it already.
beforeAll(() => {
  if (!process.env.WILLAPPLY_BUILT) execFileSync(process.execPath, [join(ROOT, "scripts/build.js")]);
}, 300_000);

/** Runs a shell line in which `willapply` is the built program. */
function shell(line: string, cwd: string, env = {}) {
  const script = `set -o pipefail; willapply() { "$NODE" "$PROGRAM" "$@"; }; ${line}`;
  const variables = { PATH: process.env.PATH, NODE: process.execPath, PROGRAM, EXAMPLE, ...env };
  return spawnSync("bash", ["--norc", "-c", script], { cwd, env: variables, encoding: "utf8", maxBuffer: 1e8 });
}

/** Plan JSON with so many roles of one name that its report overfills a pipe. */
function crowdedPlan() {
  const changes = Array.from({ length: 600 }, (_, at) => ({
    address: `aws_iam_role.r${at}`,
    mode: "managed",
    type: "aws_iam_role",
    name: `r${at}`,
    provider_name: "registry.terraform.io/hashicorp/aws",
    change: { actions: ["create"], before: null, after: { name: `n${at >> 1}` }, after_unknown: {} },
  }));
  const resources = changes.map(({ address, mode, type, name }) => ({
    address,
    mode,
    type,
    name,
    provider_config_key: "aws",
  }));
  const configuration = { provider_config: { aws: { name: "aws" } }, root_module: { resources } };
  return JSON.stringify({
    format_version: "1.2",
    terraform_version: "1.15.5",
    resource_changes: changes,
    configuration,
  });
}

describe("pipes", () => {
  test("a slow reader gets everything, also if the pipe does not block", () => {
    const cwd = folderWith({ "plan.json": crowdedPlan(), "unblock.cjs": "process.stdout;" });
    const whole = shell("willapply check plan.json -f json", cwd).stdout;
    expect(JSON.parse(whole).findings.length).toBeGreaterThanOrEqual(300);
    expect(whole.length).toBeGreaterThan(2 * 65_536);
    const slow = "willapply check - -f json <plan.json | (read -r first; sleep 0.2; echo $first; cat)";
    const { stdout, status } = shell(slow, cwd, { NODE_OPTIONS: "--require ./unblock.cjs" });
    expect(status).toBe(1);
    expect(JSON.parse(stdout).findings).toEqual(JSON.parse(whole).findings);
  });

  test("a reader that leaves early changes neither the exit code nor the files", () => {
    const cwd = folderWith({ "plan.json": crowdedPlan() });
    const result = shell("willapply check plan.json -f json -f json=all.json --fail-on never | head -n 1", cwd);
    expect(result).toMatchObject({ status: 0, stdout: "{\n", stderr: "" });
    expect(JSON.parse(readFileSync(join(cwd, "all.json"), "utf8")).verdict).toBe("fails");
  });
});

describe("files", () => {
  test.runIf(existsSync("/dev/full"))("a full disk under standard output exits 2", () => {
    const { status, stderr } = shell('willapply check "$EXAMPLE" >/dev/full', folderWith());
    expect(status).toBe(2);
    expect(stderr).toMatch(/^willapply: cannot write to standard output: .*no space/);
  });

  test.each(["-f json=old", "--write-baseline old"])("a write that is cut short leaves the old file: %s", (flags) => {
    const cwd = folderWith({ "plan.json": crowdedPlan(), old: "as it was" });
    const { status, stderr } = shell(`ulimit -f 4; willapply check plan.json ${flags}`, cwd);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^willapply: cannot write .*old: file too large\n$/);
    expect(readFileSync(join(cwd, "old"), "utf8")).toBe("as it was");
    expect(readdirSync(cwd).sort()).toEqual(["old", "plan.json"]);
  });

  test("a link is followed, and permissions are kept", () => {
    const cwd = folderWith({ real: "" });
    symlinkSync("real", join(cwd, "link"));
    shell('chmod 600 real; willapply check "$EXAMPLE" -o link', cwd);
    expect(readFileSync(join(cwd, "real"), "utf8")).toContain("name-collision");
    expect(statSync(join(cwd, "real")).mode & 0o777).toBe(0o600);
  });

  test("every format is the same from run to run", () => {
    const cwd = folderWith();
    const into = (folder: string) =>
      `willapply check "$EXAMPLE" ${FORMAT_NAMES.map((name) => `-f ${name}=${folder}/${name}`).join(" ")}`;
    expect(shell(`${into("a")}; TZ=Asia/Tokyo LANG=tr_TR.UTF-8 ${into("b")}; diff -r a b`, cwd).status).toBe(0);
    expect(readdirSync(join(cwd, "a"))).toHaveLength(FORMAT_NAMES.length);
  });
});

test("Ctrl-C during --plan leaves no temporary plan, report or baseline", async () => {
  const terraform = `#!/bin/sh
    for word; do case $word in -out=*) echo half >"\${word#-out=}"; echo >started; exec sleep 30 ;; esac; done`;
  const cwd = folderWith({ "main.tf": "", "bin/terraform": terraform, "tmp/.keep": "", ".terraform/.keep": "" });
  shell("chmod +x bin/terraform", cwd);
  const env = { PATH: `${join(cwd, "bin")}:${process.env.PATH}`, TMPDIR: join(cwd, "tmp") };
  const args = [PROGRAM, "check", "--plan", "-f", "json=report.json", "--write-baseline", "baseline.json"];
  const child = spawn(process.execPath, args, { cwd, env, stdio: "ignore" });
  const ended = once(child, "exit");
  await expect.poll(() => existsSync(join(cwd, "started")), { timeout: 30_000 }).toBe(true);
  child.kill("SIGINT");
  expect(await ended).toEqual([null, "SIGINT"]);
  expect(readdirSync(join(cwd, "tmp"))).toEqual([".keep"]);
  expect(readdirSync(cwd).filter((name) => name.includes("json"))).toEqual([]);
});

test("a small plan starts from saved bytecode, and loads no AWS client, settings schema or layout library", () => {
  const probe = `const { modules } = require(process.env.PROGRAM).launcher;
    process.on("exit", () => console.error(JSON.stringify([[...modules.values()].some(({ script }) => script.cachedDataRejected !== false), ...modules.keys()])));`;
  const { stderr } = shell('"$NODE" probe.cjs check "$EXAMPLE"', folderWith({ "probe.cjs": probe }));
  const [compiled, ...chunks] = JSON.parse(stderr);
  expect(compiled).toBe(false);
  const code = chunks.map((name) => readFileSync(join(PROGRAM, "..", name), "utf8")).join("");
  expect(code).toContain("name-collision");
  expect(["aws4_request", "$ZodError", "nodesep"].filter((mark) => code.includes(mark))).toEqual([]);
});

describe("on a Node that did not build it", () => {
  const PROBE = `const { modules } = require("./dist/cli/willapply.js").launcher;
    process.on("exit", () => console.error([...modules.values()].every(({ script }) => script.cachedDataRejected === false)));`;
  const FOUND = { status: 1, stdout: expect.stringContaining("error[name-collision]") };
  const [COMPILED, CACHED] = ["false\n", "true\n"].map((stderr) => ({ ...FOUND, stderr }));

  /** The package without the build's bytecode, and a home folder. */
  function installed() {
    const cwd = folderWith({ "probe.cjs": PROBE, "home/.keep": "" });
    cpSync(join(ROOT, "dist/cli"), join(cwd, "dist/cli"), {
      recursive: true,
      filter: (path) => !/\.(bin|tmp)$/.test(path),
    });
    for (const name of ["data", "package.json"]) symlinkSync(join(ROOT, name), join(cwd, name));
    const home = join(cwd, "home");
    const editions = join(home, ".cache/willapply/bytecode");
    const sh = (line: string, env = {}) => shell(line, cwd, { PROGRAM: "probe.cjs", HOME: home, ...env });
    const folder = () => join(editions, readdirSync(editions).sort()[0]);
    const files = () => readdirSync(folder()).map((name) => join(folder(), name));
    return { cwd, home, editions, sh, folder, files, check: (env = {}) => sh('willapply check "$EXAMPLE"', env) };
  }

  test("runs side by side save their bytecode for the next, privately and with nothing of the plan", () => {
    const { sh, check, folder, files } = installed();
    const { stdout } = sh('for each in 1 2 3; do willapply check "$EXAMPLE" & done; wait');
    expect(stdout.match(/error\[name-collision\].*ci-orders-role/g)).toHaveLength(3);
    expect(check()).toMatchObject(CACHED);
    expect(statSync(folder()).mode & 0o777).toBe(0o700);
    expect(files().filter((file) => !file.endsWith(".bin") || readFileSync(file).includes("ci-orders"))).toEqual([]);
  });

  test("what --version saved is added to, and what is damaged is replaced", () => {
    const { sh, check, files } = installed();
    sh("willapply --version");
    const [core] = files().sort((a, b) => statSync(b).size - statSync(a).size);
    const { size } = statSync(core);
    expect(check()).toMatchObject(COMPILED);
    expect(statSync(core).size).toBeGreaterThan(size);
    for (const damage of [(bytes: Buffer) => bytes.fill(7, 1000, 2000), (bytes: Buffer) => bytes.subarray(0, 2)]) {
      writeFileSync(core, damage(readFileSync(core)));
      expect(check()).toMatchObject(COMPILED);
    }
    expect(check()).toMatchObject(CACHED);
  });

  test("a folder that others can enter is neither read nor written", () => {
    const { check, folder, files } = installed();
    check();
    chmodSync(folder(), 0o755);
    const before = files().map((file) => statSync(file).ino);
    expect(check()).toMatchObject(COMPILED);
    expect(files().map((file) => statSync(file).ino)).toEqual(before);
  });

  test.runIf(process.geteuid?.() === 0)("nor is that of another user, as under sudo", () => {
    const { check, home, folder } = installed();
    chownSync(home, 12345, 12345);
    expect([check(), readdirSync(home)]).toMatchObject([COMPILED, [".keep"]]);
    chownSync(home, 0, 0);
    check();
    chownSync(folder(), 12345, 12345);
    expect(check()).toMatchObject(COMPILED);
  });

  test("nothing is saved if that is turned off, or there is nowhere to save it", () => {
    const { check, cwd, home } = installed();
    const homes = [{ HOME: "" }, { HOME: "home" }, { HOME: join(home, "missing") }, { HOME: join(home, ".keep") }];
    for (const env of [{ NODE_DISABLE_COMPILE_CACHE: "1" }, ...homes]) expect(check(env)).toMatchObject(COMPILED);
    expect([readdirSync(home), existsSync(join(cwd, ".cache"))]).toEqual([[".keep"], false]);
  });

  test("the bytecode of a build that is a month old is removed", () => {
    const { check, editions } = installed();
    for (const name of ["old", "recent"]) mkdirSync(join(editions, name), { recursive: true, mode: 0o700 });
    utimesSync(join(editions, "old"), 0, 0);
    check();
    expect(readdirSync(editions).sort()).toEqual([expect.stringContaining(process.versions.v8), "recent"]);
  });
});

describe("the GitHub Action's script", () => {
  function act(inputs: Record<string, string>) {
    const plan = readFileSync(join(ROOT, "test/fixtures/output/hostile/plan.tfplan"));
    const home = folderWith({ ".git/HEAD": "", "infra/$(touch pwned) plan": plan, summary: "", outputs: "" });
    const env = {
      GITHUB_ACTION_PATH: ROOT,
      RUNNER_TEMP: home,
      GITHUB_STEP_SUMMARY: "../summary",
      GITHUB_OUTPUT: "../outputs",
    };
    const { status, stdout } = shell('bash "$GITHUB_ACTION_PATH/scripts/action.sh"', join(home, "infra"), {
      ...env,
      ...inputs,
    });
    const read = (name: string) => readFileSync(join(home, name), "utf8");
    const outputs = Object.fromEntries(
      read("outputs")
        .split("\n")
        .map((line) => line.split("=")),
    );
    expect(readdirSync(join(home, "infra"))).toHaveLength(1);
    return { status, stdout, summary: read("summary"), outputs };
  }

  test("annotates, writes the summary, sets its outputs and fails", () => {
    const { status, stdout, summary, outputs } = act({ INPUT_PATH: "$(touch pwned) plan\n" });
    expect(status).toBe(1);
    const heeded = stdout.replace(/^::stop-commands::(\S+)\n.*^::\1::\n/ms, "");
    expect(heeded).toMatch(/^::error file=infra\/main\.tf,line=\d+/);
    expect(summary).toContain("This apply will fail");
    expect(outputs.verdict).toBe("fails");
    expect(["json", "sarif", "markdown", "html"].filter((name) => !existsSync(outputs[name]))).toEqual([]);
  });

  test("passes its inputs on", () => {
    expect(act({ INPUT_FAIL_ON: "never" })).toMatchObject({ status: 0, outputs: { verdict: "fails" } });
    expect(act({ INPUT_ARGS: "--fail-on\nhigh" })).toMatchObject({
      status: 2,
      summary: "",
      stdout: expect.stringContaining("::error title"),
    });
  });
});
