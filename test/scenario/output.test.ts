import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { publish, REPORT_FILES } from "../../src/commands/run/publish.js";
import { mergeTallies } from "../../src/engine/tally/tally.js";
import { CsvFile } from "../../src/output/csv.js";
import { OutputFolder } from "../../src/output/output-folder.js";
import { setupOf } from "../../src/results/results.js";
import { CLI, fairfight, start } from "../support/cli.js";
import { load, tallyOf } from "../support/fights.js";
import { folderWith, readCsv, readJson } from "../support/files.js";
import { duel } from "./support.js";

async function run(scenario, args = [], env = {}) {
  const cwd = folderWith({ "s.yaml": scenario });
  const result = await fairfight(["run", "s.yaml", "--workers", "1", ...args], { cwd, env });
  const out = join(cwd, "reports/s");
  return { ...result, cwd, out, text: (file) => readFileSync(join(out, file), "utf8") };
}

function written(rows, options) {
  let text = "";
  const folder = {
    append(_name, more) {
      text += more;
    },
  };
  const file = new CsvFile(folder, "x.csv", ["x", "y"], options);
  file.rows(rows);
  file.histogram(["=h"], [[1, 2 ** 40]]);
  return text.split("\r\n").slice(0, -1);
}

test("a name that looks like a formula stays text, and a negative number stays a number", () => {
  const rows = [
    ["=1+1", -1],
    ["+a", -0.5],
    ["-a", -1e-12],
    ["@a", 0.1 + 0.2],
    ["a;=b", undefined],
    ['a"\nb', 1e12],
  ];
  expect(written(rows, {})).toEqual([
    "x,y",
    "'=1+1,-1",
    "'+a,-0.5",
    "'-a,0",
    "'@a,0.3",
    '"a;=b",',
    '"a""\nb",1000000000000',
    "'=h,1,1099511627776",
  ]);
});

test("decimal commas come with semicolons, and a byte order mark comes once", () => {
  expect(
    written(
      [
        ["v1.5", -0.5],
        ["a,=b", 1234.5],
      ],
      { decimalComma: true, bom: true },
    ),
  ).toEqual(["\ufeffx;y", "v1.5;-0,5", '"a,=b";1234,5', "'=h;1;1099511627776"]);
});

test("the locale changes nothing, and --decimal-comma and --bom only the spelling", async () => {
  const scenario = duel("  Ä: {extends: a}\n  I: {extends: b}\nfights: 1234");
  const [plain, turkish, european] = await Promise.all([
    run(scenario, [], { LC_ALL: "C" }),
    run(scenario, [], { LC_ALL: "tr_TR.UTF-8", LANG: "tr_TR.UTF-8" }),
    run(scenario, ["--decimal-comma", "--bom"]),
  ]);
  expect(turkish.stdout).toBe(plain.stdout);
  const files = readdirSync(plain.out).filter((file) => file.endsWith(".csv"));
  expect(files).toContain("win-rates.csv");
  for (const file of files) {
    expect(turkish.text(file)).toBe(plain.text(file));
    const expected = parse(plain.text(file)).map((row) => row.map((cell) => cell.replace(/^(-?\d+)\.(\d+)$/, "$1,$2")));
    expect(european.text(file)[0]).toBe("\ufeff");
    expect(parse(european.text(file), { delimiter: ";", bom: true })).toEqual(expected);
  }
});

describe("names are only names", () => {
  const named = (x, y) => `ruleset: critical-beatdown
fights: 200
params: {${x}: 6, ${y}: 1}
moves: {${x}: {type: strike, damage: 2d$${x}}, ${y}: {type: grapple, damage: body + $${y}}}
styles: {${x}: {moves: [${x}]}, ${y}: {moves: [${y}]}}
`;

  test("__proto__ and constructor serve for archetypes, moves, styles and params", async () => {
    const scenario = `${named("__proto__", "constructor")}archetypes:
  __proto__: {body: 5, reflex: 5, mental: 4, styles: {__proto__: 4, constructor: 1}, tactics: [{use: {__proto__: 1, constructor: 1}}]}
  constructor: {extends: __proto__, styles: {__proto__: null}, tactics: [constructor]}`;
    const { status, out } = await run(scenario, [
      "--set",
      "archetypes.__proto__.body=6",
      "--set",
      "params.__proto__=4",
    ]);
    expect(status).toBe(0);
    const used = readCsv(out, "damage.csv").map(({ archetype, move }) => `${archetype} ${move}`);
    expect(new Set(used)).toEqual(new Set(["__proto__ __proto__", "__proto__ constructor", "constructor constructor"]));
    const { archetypes, moves } = readJson(out, "results.json").scenario;
    expect(Object.values(archetypes).map(({ body }) => body)).toEqual([6, 6]);
    expect(Object.values(moves).map(({ damage }) => damage)).toEqual(["2d4", "body + 1"]);
  });

  test("they serve for teams and groups too", async () => {
    const more =
      "teams: {__proto__: [a, a], constructor: [b]}\ngroups: {toString: [__proto__, constructor]}\nmatchups: [[toString]]";
    const { out } = await run(duel(more), ["--fights", "50", "--only", "__proto__"]);
    expect(
      readCsv(out, "standings.csv")
        .map(({ name, fights }) => [name, fights])
        .sort(),
    ).toEqual([
      ["__proto__", 50],
      ["constructor", 50],
    ]);
  });

  test("none reaches the terminal as a control character, or steers a path", async () => {
    const names = '  "\\e[2J\\a\\x9b": {extends: a}\n  ../../up: {extends: a}\n';
    const [good, bad] = await Promise.all([
      run(duel(names), ["--fights", "20"]),
      run(duel(`${names}"\\e]0;": 1\nteams: {t: [q]}`)),
    ]);
    expect([good.status, bad.status]).toEqual([0, 2]);
    expect(good.stdout).toContain("\\u001b[2J");
    expect((good.stdout + good.stderr + bad.stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    const files = readdirSync(good.cwd, { recursive: true }).filter(
      (file) => !REPORT_FILES.some((name) => file === join("reports/s", name)),
    );
    expect(files.sort()).toEqual(["reports", join("reports/s"), "s.yaml"]);
  });
});

const GIANTS = `ruleset: posture
moves: {crush: {damage: 1000000, weight: 1}}
archetypes:
  giant: {life: 5000000, posture: 1000, reactions: 0, attack: 100, initiative: 100, moves: [crush]}
  slow: {extends: giant, initiative: 0}
fights: 1000`;

test("damage of 1,000,000 a hit gives exact histograms with a small heap", async () => {
  const { out } = await run(GIANTS, [], { NODE_OPTIONS: "--max-old-space-size=100" });
  const rows = (file, column) => readCsv(out, file).map((row) => [row.side, row[column], row.count]);
  expect(rows("damage.csv", "damage")).toEqual([
    ["a", 1e6, 5000],
    ["b", 1e6, 4000],
  ]);
  expect(rows("fight-damage.csv", "damage")).toEqual([
    ["a", 5e6, 1000],
    ["b", 4e6, 1000],
  ]);
  expect(rows("life-left.csv", "life")).toEqual([["a", 1e6, 1000]]);
});

test("counts stay exact past 2^31, from the tallies to the files", async () => {
  const scenario = await load(GIANTS);
  const one = tallyOf(scenario, "giant", "slow", 1);
  let tally = one;
  for (let doubling = 0; doubling < 33; doubling++) tally = mergeTallies(tally, tally);
  const finished = [{ matchup: { a: "giant", b: "slow" }, tally: mergeTallies(tally, one) }];
  const out = join(folderWith(), "out");
  const folder = new OutputFolder(out, REPORT_FILES, []);
  await folder.fill(undefined, () => publish(setupOf(scenario), finished, folder, {}));
  const fights = 2 ** 33 + 1;
  expect(readCsv(out, "win-rates.csv")).toMatchObject([{ fights, a_wins: fights, b_wins: 0, mean_rounds: 5 }]);
  expect(readCsv(out, "damage.csv").map(({ count }) => count)).toEqual([5 * fights, 4 * fights]);
});

test.each([
  ["--fights=abc", 'expected a whole number such as 100000, 500k or 2M, not "abc"'],
  ["--fights=0", "0 is too small; the least is 1"],
  ["--fights=100.000", "could be 100 or 100000"],
  ["--workers=-1", "--workers -1"],
  ["--set=archetypes.a.lief=1", 'did you mean "life"?'],
])("%s ends with one line, status 2 and no files", async (flag, words) => {
  const { status, stdout, stderr, cwd } = await run(duel(), flag.split(/=(.*)/, 2));
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, "", ["s.yaml"]]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(words)]);
});

test("a reader that closes the pipe, as head does, ends nothing badly", async () => {
  const cwd = folderWith({ "s.yaml": duel("fights: 10") });
  const { child, done } = start(process.execPath, [CLI, "run", "s.yaml", "--quiet"], { cwd });
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: "" });
  expect(readCsv(cwd, "reports/s/win-rates.csv")).toHaveLength(1);
});
