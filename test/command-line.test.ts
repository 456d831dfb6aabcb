import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { table } from "../src/output/terminal/table.js";
import { CLI, fairfight, start } from "./support/cli.js";
import { folderWith, ROOT } from "./support/files.js";

const GAME = join(ROOT, "starters/posture.yaml");

describe.concurrent("a slip on the command line is answered with what would be right", () => {
  test.each([
    ["rnu GAME", 'there is no command "rnu"; did you mean "run"?'],
    [
      "replay GAME brute",
      "replay has 2 of the 3 arguments that it needs\nUsage: fairfight replay <scenario> <a> <b> [options]",
    ],
    ["run GAME --figths=10", 'run has no option --figths; did you mean "--fights"?'],
    ["run GAME --fights", "run needs a value after --fights"],
    ["run GAME brute", 'run did not expect "brute"'],
    ["worker", "worker needs --queue"],
    ["sheet GAME --set brute.life=5", "did you mean archetypes.brute.life?"],
    ["sheet GAME --set bracingPersists=no", "did you mean rules.bracingPersists?"],
    ["sheet GAME fighter", '"fighter" is abstract'],
    ["sweep GAME --vary archetypes.brute.life=30-50", "as in 30..50"],
    ["run game", `did you mean ${join("game", "scenario.yaml")}?`],
    ["run game/scenario", "did you mean game/scenario.yaml?"],
  ])("%s", async (line, message) => {
    const words = line.split(" ").map((word) => (word === "GAME" ? GAME : word));
    const result = await fairfight(words, { cwd: folderWith({ "game/scenario.yaml": "" }) });
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

test("help before a command shows that command's options", async () => {
  expect(await fairfight(["help", "sweep"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--vary") });
});

test("init warns when its folder is named after another ruleset than the one it writes", async () => {
  const { status, stderr } = await fairfight(["init", "posture"], { cwd: folderWith() });
  expect([status, stderr]).toEqual([0, expect.stringContaining("--ruleset posture")]);
});

describe("in a narrow terminal", () => {
  const { columns } = process.stdout;
  afterEach(() => {
    process.stdout.columns = columns;
  });

  test("a table folds its text and keeps an interval whole, but not in a pipe", () => {
    const rows = [["boxer", "22.5% (21.7% to 23.3%)", "met"]];
    process.stdout.columns = 30;
    expect(table(rows)).toBe("  boxer  22.5%             met\n         (21.7% to 23.3%)");
    process.stdout.columns = undefined;
    expect(table(rows)).toBe("  boxer  22.5% (21.7% to 23.3%)  met");
  });

  test.each([
    ["run scenarios/critical-beatdown.yaml --fights 100 --out out", "Win rate of the row"],
    ["sheet starters/weapons-of-the-gods.yaml", "athletics"],
    ["init out --ruleset custom", "  # play the matchups\n  npx fairfight run"],
  ])("%s fits 80 columns", async (line, expected) => {
    const args = line.split(" ").map((word) => (word.endsWith(".yaml") ? join(ROOT, word) : word));
    const narrow = ["--import", "data:text/javascript,process.stdout.columns=80"];
    const { stdout } = await start(process.execPath, [...narrow, CLI, ...args], { cwd: folderWith() }).done;
    expect(stdout).toContain(expected);
    expect(stdout.split("\n").filter((each) => each.length > 80)).toEqual([]);
  });
});
