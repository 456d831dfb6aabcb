import { describe, expect, it } from "vitest";
import { inputChanges, isSameRuleset } from "../../src/commands/check/judge/input-changes.js";
import { changeLine } from "../../src/commands/check/report/wording.js";
import { plainText } from "../../src/output/outline/prose.js";
import { provenanceOf } from "../../src/results/results.js";
import { parseTolerances } from "../../src/results/tolerance.js";
import { load } from "../support/fights.js";
import { judge, roster, sample } from "./support.js";

const [AB, BA, AC, BC] = ["ab", "ba", "ac", "bc"].map(([a, b]) => ({ a, b }));
const duel = await load(roster(["a", "b"]));
const trio = await load(roster(["a", "b", "c"]));
const between = (before, after, terms) => judge(duel, [sample(AB, before)], [sample(AB, after)], terms);
const statuses = ({ matchups }) => matchups.map(({ a, b, status }) => `${a}${b} ${status}`);
const figures = ({ shifts }) => shifts.map(({ measure, side = "" }) => `${measure} ${side}`.trim());

describe("a shift", () => {
  it("fails only if it is both significant and beyond the tolerance", () => {
    const fights = 1e8;
    expect(between({ fights }, { fights, winRate: 0.51 }).status).toBe("passed");
    expect(between({ fights }, { fights, winRate: 0.5101 }).status).toBe("failed");
    expect(between({ fights: 100 }, { fights: 100, winRate: 0.6 }).status).toBe("inconclusive");
    expect(between({ fights: 100 }, { fights: 100, winRate: 0.9 }).status).toBe("failed");
    expect(between({}, { winRate: 0.53 }, { tolerance: ["winRate=4%"] }).status).toBe("passed");
  });

  it("is found in each figure, the furthest beyond its tolerance first", () => {
    const after = { winRate: 0.495, drawRate: 0.03, rounds: { mean: 5, sd: 2 }, bDamage: { mean: 18.5, sd: 8 } };
    const verdict = between({}, after);
    expect(figures(verdict)).toEqual(["meanRounds", "drawRate", "winRate b", "meanDamage b"]);
    const reach = 1.96 * Math.sqrt(8 / 100_000);
    expect(verdict.shifts[0]).toMatchObject({
      before: 4,
      after: 5,
      change: { value: 1, low: expect.closeTo(1 - reach, 5), high: expect.closeTo(1 + reach, 5) },
    });
  });

  it("in a mean near 0 has to pass the floor", () => {
    const damage = (mean) => ({ aDamage: { mean, sd: 0.3 } });
    expect(between(damage(0.01), damage(0.1)).status).toBe("passed");
    expect(figures(between(damage(0.01), damage(0.12)))).toEqual(["meanDamage a"]);
  });

  it("gets a verdict and no NaN at rates of 0 and 1, with fights of constant length", () => {
    const flat = (winRate, drawRate, mean = 3) => {
      const still = { mean: 0, sd: 0 };
      return { winRate, drawRate, rounds: { mean, sd: 0 }, aDamage: still, bDamage: still };
    };
    const verdicts = [
      between(flat(1, 0), flat(1, 0)),
      between(flat(0, 1), flat(0, 1)),
      between(flat(1, 0), flat(0, 0)),
      between(flat(0, 0), flat(0, 0, 4)),
      between({ ...flat(1, 0), fights: 1 }, { ...flat(0, 0), fights: 1 }),
    ];
    expect(verdicts.map(({ status }) => status)).toEqual(["passed", "passed", "failed", "failed", "inconclusive"]);
    for (const { change, pValue } of verdicts.flatMap(({ shifts }) => shifts))
      expect([...Object.values(change), pValue].every(Number.isFinite)).toBe(true);
  });
});

describe("the matchups", () => {
  it("fail if one vanished, and pass if one is new", () => {
    const [lost, gained] = [
      judge(duel, [sample(AB), sample(AC)], [sample(AB)]),
      judge(trio, [sample(AB)], [sample(AB), sample(AC), sample(BC)]),
    ];
    expect([lost.status, ...statuses(lost)]).toEqual(["failed", "ab steady", "ac vanished"]);
    expect([gained.status, ...statuses(gained)]).toEqual(["passed", "ab steady", "ac new", "bc new"]);
  });

  it("never pass if none was compared", () => {
    expect(judge(trio, [sample(AB)], [sample(AC), sample(BC)], { only: ["c"] }).status).toBe("inconclusive");
  });

  it.each(["c", " c\u200b"])("that --only %j leaves out have not vanished, but one of its own has", (name) => {
    const stored = [AB, AC, BC, { a: "b", b: "gone" }, { a: "c", b: "gone" }].map((each) => sample(each));
    const verdict = judge(trio, stored, [sample(AC), sample(BC)], { only: [name] });
    expect(statuses(verdict)).toEqual(["ac steady", "bc steady", "cgone vanished"]);
  });

  it("are still compared when their sides swap, unless side A is special", () => {
    const heavy = { mean: 30, sd: 8 };
    const before = [sample(BA, { winRate: 0.7, aDamage: heavy })];
    const after = [sample(AB, { winRate: 0.3, bDamage: heavy })];
    expect(statuses(judge(duel, before, after))).toEqual(["ab steady"]);
    expect(statuses(judge(duel, before, [sample(AB, { winRate: 0.7 })]))).toEqual(["ab moved"]);
    const lopsided = { ...duel, loaded: { ...duel.loaded, ruleset: { asymmetric: true } } };
    expect(statuses(judge(lopsided, before, after))).toEqual(["ab new", "ba vanished"]);
  });
});

describe("too few fights", () => {
  it("in the run are inconclusive, with a count that is enough", () => {
    const { status, shortfall } = between({}, { fights: 5_000 });
    expect([status, shortfall.baselineFights]).toEqual(["inconclusive", undefined]);
    expect(between({}, { fights: shortfall.fights }).status).toBe("passed");
    expect(between({}, { fights: shortfall.fights - 1_000 }).status).toBe("inconclusive");
  });

  it("in the baseline cannot be made up for, and the count is then for both", () => {
    const { status, shortfall } = between({ fights: 5_000 }, { fights: 1e9 });
    expect([status, shortfall.fights]).toEqual(["inconclusive", null]);
    const fights = shortfall.baselineFights;
    expect(between({ fights }, { fights }).status).toBe("passed");
  });

  it("are all that there can be at a tolerance of 0", () => {
    const { shortfall } = between({ fights: 1e12 }, { fights: 1e12 }, { tolerance: ["winRate=0"] });
    expect(shortfall).toEqual({ matchups: 1, fights: null, baselineFights: null });
  });
});

describe("a goal", () => {
  const judged = async (goal, figures, terms) => {
    const scenario = await load(roster(["a", "b", "c"], { goals: [goal] }));
    const samples = [AB, AC, BC].map((each) => sample(each, figures));
    return judge(scenario, undefined, samples, terms);
  };
  const band = { matchup: ["a", "b"], winRate: ["45%", "55%"] };

  it.each([
    [band, { winRate: 0.5 }, "met", "passed"],
    [band, { winRate: 0.56 }, "missed", "failed"],
    [band, { winRate: 0.551 }, "borderline", "passed"],
    [band, { winRate: 0.551, fights: 1_000 }, "inconclusive", "inconclusive"],
    [{ archetype: "a", winRate: ["90%", "100%"], drawRate: ["0%", "1%"] }, { winRate: 1 }, "met", "passed"],
    [{ archetype: "a", drawRate: ["0%", "0%"] }, { drawRate: 0 }, "borderline", "passed"],
    [{ archetype: "a", drawRate: ["0%", "0%"] }, { drawRate: 0.00001 }, "missed", "failed"],
    [{ archetype: "a", meanRounds: [1, 2] }, { rounds: { mean: 1, sd: 0 } }, "met", "passed"],
  ])("%j with %j is %s", async (goal, figures, goalStatus, status) => {
    const verdict = await judged(goal, figures);
    expect([verdict.goals[0].status, verdict.status]).toEqual([goalStatus, status]);
  });

  it.each([band, { archetype: "a", score: ["45%", "55%"] }, { archetype: "a", meanRounds: [4, 9] }])(
    "%j that is inconclusive comes with a count that settles it",
    async (goal) => {
      const { fights } = (await judged(goal, { winRate: 0.55, fights: 100 })).shortfall;
      expect((await judged(goal, { winRate: 0.55, fights })).goals[0].status).toBe("borderline");
      expect((await judged(goal, { winRate: 0.55, fights: fights / 5 })).status).toBe("inconclusive");
    },
  );
});

describe("the inputs that differ", () => {
  const before = provenanceOf(duel);
  const lines = (x, y) => inputChanges(x, y).map((change) => plainText(changeLine(change)));

  it("are named as --set would name them, without those that cannot move the balance", async () => {
    const set = ["archetypes.a.body=6", "archetypes.b.perks=[will]", "archetypes.b.description=x", "description=y"];
    expect(lines(before, provenanceOf(await load(roster(["a", "b"]), { set, seed: 9, fights: 5 })))).toEqual([
      "archetypes.a.body: 5 -> 6",
      'archetypes.b.perks: [] -> ["will"]',
    ]);
  });

  it("count an entry put into a list as one", () => {
    const withGoals = (...names) => ({ ...before, scenario: { ...before.scenario, goals: names.map((x) => ({ x })) } });
    expect(lines(withGoals(1, 2, 3), withGoals(1, 9, 2, 3))).toEqual(['goals[1]: added {"x":9}']);
    expect(lines(withGoals(1, 2, 3), withGoals(2, 3))).toEqual(["goals[0]: removed"]);
  });

  it("include a plug-in's files and the version", () => {
    const plugin = (ruleset, rulesetFiles) => ({ ...before, scenario: { ...before.scenario, ruleset }, rulesetFiles });
    const was = plugin("./game.ts", { "game.ts": "1", "dice.ts": "2" });
    const is = { ...plugin("./game.ts", { "game.ts": "1", "dice.ts": "3" }), version: "9.0.0" };
    expect(lines(was, is)).toEqual([
      "the plug-in's file dice.ts changed",
      `fairfight's version: ${was.version} -> 9.0.0`,
    ]);
    const others = [is, plugin("./moved/game.ts", was.rulesetFiles), plugin("./chess.ts", { "chess.ts": "4" }), before];
    expect(others.map((other) => isSameRuleset(was, other))).toEqual([true, true, false, false]);
  });
});

describe("--tolerance", () => {
  it("takes a percentage of a mean as its share, and a number as its floor", () => {
    expect(parseTolerances(["winRate=2%, meanRounds=10%", "meanDamage=3", "drawRate=0.005"])).toEqual({
      winRate: 0.02,
      drawRate: 0.005,
      score: 0.02,
      meanRounds: { share: 0.1, floor: 0.1 },
      meanDamage: { share: 0, floor: 3 },
    });
    expect(parseTolerances(["meanRounds=1", "meanRounds=2%"]).meanRounds).toEqual({ share: 0.02, floor: 1 });
    expect(parseTolerances(["winRate=1,5%,drawRate=2%"])).toMatchObject({ winRate: 0.015, drawRate: 0.02 });
  });

  it.each([
    ["2%", "write NAME=VALUE"],
    ["winrate=2%", 'did you mean "winRate"?'],
    ["constructor=2%", "no such tolerance"],
    ["winRate=1", "write 1%"],
    ["winRate=wide", "as in 1.5%"],
    ["winRate=-1%", "from 0 up"],
    ["winRate=200%", "more than 100%"],
  ])("refuses %s", (typed, message) => {
    expect(() => parseTolerances([typed])).toThrow(message);
  });
});
