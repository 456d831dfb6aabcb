import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check } from "../../src/commands/check/check.js";
import { verdictText } from "../../src/commands/check/view.js";
import { run } from "../../src/commands/run/run.js";
import { fairfight } from "../support/cli.js";
import { folderWith, readJson } from "../support/files.js";
import { elementsOf, roster } from "./support.js";

const NAMES = ["a", "b", "c"];
/** Wide enough for a few thousand fights to do. */
const tolerance = ["winRate=5%", "drawRate=5%"];

function project(scenario = roster(NAMES), files = {}) {
  const folder = folderWith({ "s.json": scenario, ...files });
  const [file, baseline] = [join(folder, "s.json"), join(folder, "baseline.json")];
  const warnings = [];
  const common = { baseline, tolerance, workers: 1, onWarning: (message) => warnings.push(message) };
  return {
    folder,
    file,
    baseline,
    warnings,
    text: () => readFileSync(baseline, "utf8"),
    check(options = {}) {
      const isCounted = options.precision === undefined && options.results === undefined;
      return check(file, { ...common, ...(isCounted ? { fights: 3_000 } : {}), ...options });
    },
  };
}

const first = project();
await first.check({ update: true });
const BASELINE = first.text();
const withBaseline = (text = BASELINE, scenario = undefined) => project(scenario, { "baseline.json": text });
const edited = (text, edit) => {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
};
const noFights = { onProgress: () => expect.unreachable("a fight was played") };
const STRONGER = ["archetypes.a.reflex=6"];

describe("--update", () => {
  it("writes the same bytes for any number of workers, and any order of archetypes and fields", async () => {
    const scenario = roster(NAMES.toReversed());
    scenario.archetypes.a = Object.fromEntries(Object.entries(scenario.archetypes.a).reverse());
    const again = project(scenario);
    expect(await again.check({ update: true, workers: 2 })).toMatchObject({ status: "passed", updated: true });
    expect(again.text()).toBe(BASELINE);
    expect(readdirSync(again.folder).sort()).toEqual(["baseline.json", "s.json"]);
    expect(BASELINE).toMatch(/^\{\n {2}"formatVersion": 1,\n[\s\S]*\n {8}"body": 5,\n[\s\S]*\n {6}"aWins": \d+,\n/);
  });

  it("refuses a thin baseline, keeps the old one, and gives a count that does", async () => {
    const thin = withBaseline();
    const { status, updated, shortfall } = await thin.check({ update: true, fights: 200 });
    expect([status, updated, thin.text()]).toEqual(["inconclusive", false, BASELINE]);
    expect((await thin.check({ update: true, fights: shortfall.fights })).updated).toBe(true);
    expect((await thin.check({ seed: 2, fights: shortfall.fights })).status).toBe("passed");
  });

  it("accepts and lists shifts, but still fails on a missed goal", async () => {
    const goals = [{ archetype: "a", score: ["40%", "60%"] }];
    const next = withBaseline(BASELINE, roster(NAMES, { goals }));
    expect(verdictText(await next.check({ set: STRONGER }))).toMatch(/If this is intended[\s\S]*not excuse a goal/);
    const verdict = await next.check({ update: true, set: STRONGER });
    expect(verdictText(verdict)).toMatch(/^Failed: 1 goal missed; wrote a baseline[\s\S]*shifts, now accepted/);
    expect(readJson(next.baseline).scenario.archetypes.a.reflex).toBe(6);
  });

  it("with --only keeps the other matchups, and the inputs that they were played with", async () => {
    const part = withBaseline();
    const set = [...STRONGER, "archetypes.b.reflex=6"];
    await part.check({ update: true, only: ["a"], set });
    expect(readJson(part.baseline).matchups[2]).toEqual(JSON.parse(BASELINE).matchups[2]);
    const { matchups, changes } = await part.check({ set });
    expect(matchups.map(({ status }) => status)).toEqual(["steady", "steady", "moved"]);
    expect(changes).toEqual([{ kind: "field", path: "archetypes.b.reflex", before: 5, after: 6 }]);
  });

  it("replaces a damaged baseline with a warning, but not with --only", async () => {
    const damaged = withBaseline("{");
    await expect(damaged.check({ update: true, only: ["a"] })).rejects.toThrow("(without --only)");
    await damaged.check({ update: true });
    expect(damaged.text()).toBe(BASELINE);
    expect(damaged.warnings.join()).toContain("to be replaced is damaged");
  });

  it("writes through a link, and keeps an archetype named __proto__", async () => {
    const odd = project(roster(["__proto__", "b"]), { "real.json": "" });
    symlinkSync("real.json", odd.baseline);
    await odd.check({ update: true });
    expect(lstatSync(odd.baseline).isSymbolicLink()).toBe(true);
    const { changes } = await odd.check({ set: ["archetypes.__proto__.mental=5"] });
    expect(changes.map(({ path }) => path)).toEqual(["archetypes.__proto__.mental"]);
  });

  it("writes nothing if it is interrupted", async () => {
    const stopped = project();
    const stop = new AbortController();
    const onProgress = ({ fraction }) => fraction === 1 && stop.abort(new Error("stopped"));
    await expect(stopped.check({ update: true, signal: stop.signal, onProgress })).rejects.toThrow("stopped");
    expect(readdirSync(stopped.folder)).toEqual(["s.json"]);
  });
});

describe("a baseline", () => {
  it.each([
    ["a byte order mark and CRLF", `\ufeff${BASELINE.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${BASELINE}`, "utf16le")],
  ])("is read when saved with %s, under another seed and count", async (_, text) => {
    expect(await withBaseline(text).check({ seed: 7, fights: 4_000 })).toMatchObject({ status: "passed", changes: [] });
  });

  it.each([
    ["is cut short", BASELINE.slice(0, 500)],
    ["it is empty", ""],
    ["merge conflict", `<<<<<<< HEAD\n${BASELINE}`],
    ["expected object", "[]"],
    ["format 2, and this fairfight reads up to 1; upgrade", '{"formatVersion": 2}'],
    ['ruleset "chess", not "critical-beatdown"', BASELINE.replace("critical-beatdown", "chess")],
    ["matchups[1]: its wins and draws do not add up", edited(BASELINE, ({ matchups }) => matchups[1].aWins++)],
    ["matchups[0].rounds", edited(BASELINE, ({ matchups }) => delete matchups[0].rounds)],
    ["listed twice", edited(BASELINE, ({ matchups }) => matchups.push(matchups[0]))],
    ["there are none", edited(BASELINE, ({ matchups }) => matchups.splice(0))],
    ["too deeply", BASELINE.replace('"maxRounds": 2', `"maxRounds": ${"[".repeat(1e5)}${"]".repeat(1e5)}`)],
  ])("is refused before any fight: %s", async (problem, text) => {
    const error = await withBaseline(text)
      .check(noFights)
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(problem) });
    expect(error.message).toMatch(/baseline\.json: .*--update/);
  });
});

describe("bad usage", () => {
  const { folder, file, baseline, check } = withBaseline();

  it.each([
    ["cannot write there: it is a folder", { junit: folder }],
    ["a part of the path is a file", { markdown: join(file, "verdict.md") }],
    ["a part of the path is a file", { update: true, baseline: join(file, "baseline.json") }],
    ["already the scenario", { update: true, baseline: file }],
    ["already the one for --baseline", { junit: baseline }],
    ["already a report of --out", { baseline: join(folder, "results.json"), out: folder }],
    ["cannot go with --no-baseline", { update: true, baseline: false }],
    ["has no goals, so --no-baseline leaves nothing to check", { baseline: false }],
    ["--seed: cannot go with --results", { results: "results.json", seed: 2 }],
  ])("is refused before any fight: %s", async (problem, options) => {
    await expect(check({ ...options, ...noFights })).rejects.toThrow(problem);
    expect(readdirSync(folder).sort()).toEqual(["baseline.json", "s.json"]);
  });
});

describe("--precision", () => {
  const precision = "20%";
  const fightsOf = ({ matchups }) => matchups.map(({ fights }) => fights);

  it("writes a baseline that is thick enough, stops lopsided matchups early, and is the same on any workers", async () => {
    const scenario = roster(NAMES);
    scenario.archetypes.c = { ...scenario.archetypes.c, reflex: 1, body: 1 };
    const [one, two] = [project(scenario), project(scenario)];
    const options = { precision, tolerance: [] };
    const written = await one.check({ ...options, update: true });
    await two.check({ ...options, update: true, workers: 2 });
    expect(two.text()).toBe(one.text());
    expect(fightsOf(written)[1]).toBeLessThan(fightsOf(written)[0] / 3);
    const verdict = await one.check({ ...options, seed: 2 });
    expect(verdict.status).toBe("passed");
    expect(verdict).toEqual({
      ...(await two.check({ ...options, seed: 2, workers: 2 })),
      file: one.file,
      baseline: one.baseline,
    });
  });

  it("goes on to the precision where that takes more than the power does", async () => {
    const verdict = await withBaseline().check({ precision: "1%" });
    for (const fights of fightsOf(verdict)) expect(fights).toBeGreaterThan(9_000);
  });

  it("stops at a stated cap, and warns", async () => {
    const capped = withBaseline();
    const verdict = await capped.check({ precision, fights: 1_050 });
    expect([verdict.status, ...fightsOf(verdict)]).toEqual(["inconclusive", 1_050, 1_050, 1_050]);
    expect(capped.warnings.join()).toContain("the cap of 1,050 fights was reached");
  });

  it("ends when the baseline is too thin for any count, and still sees a large shift", async () => {
    const options = { precision, tolerance: [] };
    const verdict = await withBaseline().check(options);
    expect([verdict.status, ...fightsOf(verdict)]).toEqual(["inconclusive", 3_000, 3_000, 3_000]);
    expect(verdictText(verdict)).toContain(`--update --fights ${verdict.shortfall.baselineFights}`);
    expect((await withBaseline().check({ ...options, set: STRONGER })).status).toBe("failed");
  });

  it("goes on until no goal is inconclusive", async () => {
    const goals = [
      { archetype: "*", score: ["50%", "60%"] },
      { matchup: ["a", "b"], score: ["40%", "50%"] },
    ];
    const verdict = await project(roster(NAMES, { goals })).check({ precision, tolerance: [], baseline: false });
    expect(verdict.goals.map(({ status }) => status)).toEqual(Array(4).fill("borderline"));
  });
});

describe("--results", async () => {
  const out = folderWith();
  await run(first.file, { out, fights: 3_000, workers: 1 });
  const RESULTS = readFileSync(join(out, "results.json"), "utf8");
  const judged = (text, options = {}, subject = withBaseline()) => {
    const results = join(subject.folder, "results.json");
    writeFileSync(results, text);
    return subject.check({ results, ...options, ...noFights });
  };

  it("writes the baseline that simulating would, with no fight", async () => {
    const fresh = project();
    await judged(RESULTS, { update: true }, fresh);
    expect(fresh.text()).toBe(BASELINE);
  });

  it("gives the verdict of the check that wrote them with --out", async () => {
    const subject = withBaseline();
    const verdict = await subject.check({ set: STRONGER, seed: 3, out: subject.folder });
    expect(verdict.status).toBe("failed");
    expect(await subject.check({ set: STRONGER, results: join(subject.folder, "results.json") })).toEqual(verdict);
  });

  it("judges goals that were added since", async () => {
    const set = ["goals=[{archetype: a, score: [0%, 10%]}]"];
    expect((await judged(RESULTS, { set, baseline: false })).status).toBe("failed");
  });

  const partial = edited(RESULTS, ({ matchups }) => matchups.pop());
  it("takes part of a run with --only", async () => {
    expect((await judged(partial, { only: ["a"] })).status).toBe("passed");
  });

  it.each([
    ["is damaged", RESULTS.slice(0, -50), {}],
    ["upgrade fairfight", RESULTS.replace('"formatVersion": 1', '"formatVersion": 2'), {}],
    ["is not of this scenario (archetypes.a.reflex: 5 -> 6)", RESULTS, { set: STRONGER }],
    ["is only a shard", '{"formatVersion": 1, "shard": 1, "shards": 2}', {}],
    ["lacks b vs c", partial, {}],
  ])("refuses a file: %s", async (problem, text, options) => {
    await expect(judged(text, options)).rejects.toThrow(problem);
  });
});

describe("the command", () => {
  it("exits 2 with no baseline, 0 on --update, and 1 on a shift, which it tells in every format", async () => {
    const { folder: cwd } = project();
    const flags = ["check", "s.json", "--fights", "3k", "--tolerance", tolerance.join(), "--workers", "1", "--quiet"];
    const missing = await fairfight(flags, { cwd });
    expect([missing.status, missing.stderr]).toEqual([2, expect.stringContaining("write one with --update")]);
    expect((await fairfight([...flags, "--update"], { cwd })).status).toBe(0);
    expect(existsSync(join(cwd, "reports/baselines/s.json"))).toBe(true);

    const files = ["--junit", "out/junit.xml", "--markdown", "out/verdict.md"];
    const env = { GITHUB_STEP_SUMMARY: join(cwd, "summary.md") };
    const moved = await fairfight([...flags, "--set", STRONGER[0], ...files], { cwd, env });
    expect(moved.status).toBe(1);
    expect(moved.stdout).toMatch(/^Failed: .* 2 of 3 matchups[\s\S]*archetypes\.a\.reflex: 5 -> 6\n\nLargest shifts/);
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    expect(read("summary.md")).toBe(read("out/verdict.md"));
    expect(elementsOf(read("out/junit.xml"))[0]).toMatchObject({ tests: "3", failures: "2" });
  });

  it("exits 1 when inconclusive, and prints JSON alone though the summary cannot be written", async () => {
    const { folder: cwd } = project(roster(NAMES, { goals: [{ archetype: "a", score: ["49%", "51%"] }] }));
    const words = ["check", "s.json", "--no-baseline", "--fights", "100", "--json"];
    const { status, stdout, stderr } = await fairfight(words, { cwd, env: { GITHUB_STEP_SUMMARY: cwd } });
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { formatVersion: 1, status: "inconclusive" }]);
    expect(stderr).toContain("warning: cannot add the verdict to GITHUB_STEP_SUMMARY");
  });
});
