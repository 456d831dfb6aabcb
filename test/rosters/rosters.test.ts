import { describe, expect, test } from "vitest";
import { learn } from "../../src/commands/learn/learn.js";
import { run } from "../../src/commands/run/run.js";
import { tune } from "../../src/commands/tune/tune.js";
import { halfWidth, Z95 } from "../../src/statistics/intervals.js";
import { readCsv } from "../support/files.js";
import { fileOf, options, unitsOf } from "./support.js";

const kindsIn = ({ findings }) => findings.map(({ kind }) => kind);

describe("drawn opponents", () => {
  test("agree with the round robin", async () => {
    const archetypes = unitsOf(12);
    const all = await run(fileOf({ archetypes, fights: 2000 }), options());
    const drawn = await run(fileOf({ archetypes, fights: 20_000, opponents: "drawn" }), options());
    expect(drawn.matchups).toHaveLength(12);
    for (const { name, score } of all.standings) {
      const other = drawn.standings.find((each) => each.name === name).score;
      expect(Math.abs(score.value - other.value)).toBeLessThan(
        (4 * Math.hypot(halfWidth(score), halfWidth(other))) / Z95,
      );
    }
    expect(kindsIn(drawn)).toEqual(expect.arrayContaining(["dominant", "dominated"]));
  });

  test("teach no expert", async () => {
    await expect(learn(fileOf({ archetypes: unitsOf(3), opponents: "drawn" }), options())).rejects.toThrow(
      "experts do not learn",
    );
  });

  test("rank a roster that is too large for one, alike on any number of workers", async () => {
    const file = fileOf({ archetypes: unitsOf(450), fights: 200, goals: [{ archetype: "unit0", score: [0, 0.01] }] });
    const [one, two] = [await run(file, options()), await run(file, options({ workers: 2 }))];
    expect(one.standings).toHaveLength(450);
    expect(one.goals.map(({ status }) => status)).toEqual(["missed"]);
    expect(two.standings).toEqual(one.standings);
  });
});

describe("prices", () => {
  const priced = (archetypes, more) => fileOf({ archetypes, price: "gold", opponents: "drawn", ...more });

  test.each([1, 2, 3])("a fair roster has no finding, and a planted unit is named (seed %i)", async (seed) => {
    const fair = unitsOf(60, seed);
    expect(kindsIn(await run(priced(fair), options()))).toEqual([]);
    const where = options();
    const planted = { life: 36, attack: 4, armor: 2, gold: 11 };
    const results = await run(priced({ ...fair, planted }), where);
    expect(results.findings).toMatchObject([{ kind: "underpriced", summary: expect.stringMatching(/^planted /) }]);
    const [row] = readCsv(where.out, "prices.csv");
    expect([row.name, row.fair_ci_low < 22, row.fair_ci_high > 22]).toEqual(["planted", true, true]);
    const worth = Object.fromEntries(results.statWorths.map(({ stat, score }) => [stat, score]));
    expect(Object.keys(worth).sort()).toEqual(["armor", "attack", "life"]);
    expect(worth.attack.low).toBeGreaterThan(worth.armor.high);
  });

  test("a tier is a price", async () => {
    const rankOf = ({ gold }) => (gold < 19 ? "low" : gold < 24 ? "middle" : "high");
    const units = Object.entries(unitsOf(120)).map(([name, unit]) => [name, { ...unit, rank: rankOf(unit) }]);
    const archetypes = { ...Object.fromEntries(units), planted: { life: 48, attack: 6, armor: 4, rank: "low" } };
    const { findings } = await run(priced(archetypes, { price: "rank", fights: 2000 }), options());
    expect(findings).toMatchObject([{ kind: "underpriced", summary: expect.stringMatching(/^planted .* high /) }]);
  });

  test("a price that is no stat is refused", async () => {
    await expect(run(priced(unitsOf(2), { price: "glod" }), options())).rejects.toThrow('did you mean "gold"');
  });
});

describe("a budget", () => {
  const unit = (gold, life = 20) => ({ life, attack: 2, gold });
  const drafts = { army: { from: "*", budget: 4, cost: "gold" } };

  test("is spent until it pays for nobody", async () => {
    // The first that is drawn decides: big alone, or the two others together.
    const [where, fights] = [options(), 9000];
    await run(fileOf({ archetypes: { big: unit(4), x: unit(2), y: unit(1) }, drafts, fights }), where);
    const rows = readCsv(where.out, "fighters.csv").filter(({ side }) => side === "a");
    const seen = Object.fromEntries(rows.map((row) => [row.archetype, row.fights]));
    expect([seen.y, seen.big + seen.x]).toEqual([seen.x, fights]);
    expect(Math.abs(seen.big - fights / 3)).toBeLessThan(4 * Math.sqrt((fights * 2) / 9));
  });

  test("lets tune set a price", async () => {
    const archetypes = { giant: unit(1, 110), ...Object.fromEntries([..."uvwxyz"].map((name) => [name, unit(1)])) };
    const file = fileOf({ archetypes, drafts, goals: [{ archetype: "giant", score: [0.3, 0.7] }] });
    const { met, set } = await tune(file, options({ vary: ["archetypes.giant.gold=1..4"] }));
    expect([met, set]).toEqual([true, ["archetypes.giant.gold=2"]]);
  });
});
