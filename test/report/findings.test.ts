import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batchesOf } from "../../src/commands/run/run.js";
import { findingsText } from "../../src/output/terminal/findings.js";
import { loadScenario } from "../../src/scenario/load.js";
import { cyclesIn } from "../../src/statistics/cycles.js";
import { fairfight } from "../support/cli.js";
import { folderWith, readCsv, readJson } from "../support/files.js";
import {
  chance,
  findingOf,
  finished,
  kindsIn,
  numbered,
  published,
  reportOf,
  roundRobin,
  sparringFile,
} from "./support.js";

const resultsFor = async (bouts, options) => (await published(bouts, options)).results;
const duel = (figures, options) => resultsFor([finished("x", "y", { aWins: 50_000, ...figures })], options);

describe("an even roster", () => {
  test("has no findings at the default number of fights, for any of 60 seeds", async () => {
    for (let seed = 1; seed <= 60; seed++) {
      const { wins } = chance(seed);
      const names = numbered(2 + (seed % 7));
      const probes = names.map((name) =>
        finished(name, name, { fights: 2_000, aWins: 1_000, firstActorWins: wins(0.55, 2_000), probe: true }),
      );
      expect(
        kindsIn(await resultsFor([...roundRobin(names, () => wins(0.5, 1e5) / 1e5), ...probes], { seed })),
      ).toEqual([]);
    }
  });

  test("has none when it is really played", async () => {
    const archetypes = { x: { life: 15 }, y: { life: 15 }, z: { life: 15 } };
    expect((await reportOf(sparringFile({ archetypes }))).results.findings).toEqual([]);
  });

  test("with few fights is only told that they are too few, however its figures fall", async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { wins } = chance(seed);
      const results = await resultsFor(roundRobin(numbered(8), () => wins(0.5, 40) / 40, 40));
      expect(kindsIn(results)).toEqual(["too-few-fights"]);
    }
  });

  test("has none for differences that are sure but small", async () => {
    const { uniform } = chance(1);
    expect(kindsIn(await resultsFor(roundRobin(numbered(12), () => 0.42 + 0.16 * uniform(), 1e9)))).toEqual([]);
  });
});

describe("strength", () => {
  const rate = (a, b) => (a === "king" ? (b === "pawn" ? 0.95 : 0.65) : b === "pawn" ? 0.65 : 0.5);
  const court = roundRobin(["king", "knight", "rook", "pawn"], rate);

  test("names who is dominant and dominated, against whom and through which move", async () => {
    const results = await resultsFor(court);
    expect(kindsIn(results)).toEqual(["dominant", "dominated", "lopsided"]);
    const [dominant, dominated, lopsided] = results.findings;
    expect(dominant.summary).toMatch(/^king is dominant: it scores 75.0% \(.*\) and beats all 3 opponents\.$/);
    expect(dominant.cause).toMatch(
      /best against pawn, scoring 95.0%\. king deals all of its damage to pawn with king-blow/,
    );
    expect(dominated.cases).toMatchObject([{ sides: ["pawn"], estimate: { value: expect.closeTo(0.25) } }]);
    expect(lopsided.cases).toMatchObject([{ sides: ["king", "pawn"], matchup: { a: "king", b: "pawn" } }]);
  });

  test("calls a side dominant at a lower score if it beats everyone", async () => {
    const names = ["king", "x", "y", "z"];
    const against = (rates) => roundRobin(names, (a, b) => (a === "king" ? rates[names.indexOf(b) - 1] : 0.5));
    expect(kindsIn(await resultsFor(against([0.57, 0.57, 0.57])))).toEqual(["dominant"]);
    expect(kindsIn(await resultsFor(against([0.62, 0.62, 0.47])))).toEqual([]);
    expect(kindsIn(await duel({ aWins: 57_000 }))).toEqual([]);
  });

  test("is not judged for the mere opponents of --only", async () => {
    const archetypes = { u: { life: 8 }, v: { life: 8 }, middling: { life: 15 }, giant: { life: 40 } };
    const { results } = await reportOf(sparringFile({ fights: 2_000, archetypes }), { only: ["u", "v"] });
    expect(kindsIn(results)).toEqual(["dominated", "lopsided"]);
  });

  test("leaves alone what a goal asks for, and puts a missed goal first", async () => {
    const goals = [
      { side: "king", measure: "score", low: 0.7, high: 0.8 },
      { side: "pawn", matchup: { a: "king", b: "pawn" }, measure: "winRate", low: 0, high: 0.1 },
      { side: "pawn", measure: "score", low: 0.45, high: 0.55 },
    ];
    const results = await resultsFor(court, { goals });
    expect(kindsIn(results)).toEqual(["goal-missed", "dominated"]);
    expect(results.findings[0].summary).toMatch(/pawn's score is 25.0% .* should be 45% to 55%/);
    expect(results.findings[0].cause).toContain("king-blow");
  });

  test("does not take the edge of side A for a lopsided matchup", async () => {
    const bouts = [finished("x", "y", { aWins: 90_000 }), finished("y", "x", { aWins: 90_000 })];
    const mirror = finished("x", "x", { fights: 2_000, aWins: 1_800, firstActorWins: 1_800, probe: true });
    const results = await resultsFor([...bouts, mirror], { asymmetric: true });
    expect(kindsIn(results)).toEqual(["first-actor"]);
    expect(results.findings[0].summary).toContain("side A, which acts first, takes 90.0%");
  });

  test("gives one finding of a kind, with the 20 worst cases and a count of all", async () => {
    const lopsided = findingOf(await resultsFor(roundRobin(numbered(10), (_, b) => 0.8 + b.at(-1) / 100)), "lopsided");
    expect([lopsided.count, lopsided.cases.length, lopsided.cases[0].estimate.value]).toEqual([45, 20, 0.89]);
  });
});

describe("counter cycles", () => {
  test("are told in order", async () => {
    const results = await resultsFor(
      roundRobin(["rock", "scissors", "paper"], (a, b) => (a + b === "rockpaper" ? 0.36 : 0.66)),
    );
    expect(kindsIn(results)).toEqual(["counter-cycle"]);
    expect(results.findings[0].summary).toContain(
      "rock beats scissors (66.0%), which beats paper (66.0%), which beats rock (64.0%)",
    );
  });

  test("of any length are found exactly where there is one", () => {
    const graphs = fc.array(fc.constantFrom(-1, 0, 0, 0, 1), { minLength: 49, maxLength: 49 }).map((cells) =>
      cells.flatMap((way, cell) => {
        const [i, j] = [String(cell % 7), String(Math.floor(cell / 7))];
        return way === 0 || i <= j ? [] : way > 0 ? { winner: i, loser: j } : { winner: j, loser: i };
      }),
    );
    const lengths = new Set();
    const property = fc.property(graphs, (counters) => {
      let core = counters;
      for (let pass = 0; pass < 7; pass++)
        core = core.filter(({ loser }) => core.some(({ winner }) => winner === loser));
      const cycles = cyclesIn(counters, 3);
      expect(cycles.length > 0).toBe(core.length > 0);
      for (const cycle of cycles) {
        lengths.add(cycle.length);
        for (const [i, { loser }] of cycle.entries()) expect(loser).toBe(cycle[(i + 1) % cycle.length].winner);
      }
      const sides = cycles.flat().map(({ winner }) => winner);
      expect(new Set(sides).size).toBe(sides.length);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect([...lengths]).toEqual(expect.arrayContaining([3, 4, 5]));
  });
});

describe("pace", () => {
  test("a draw is a stalemate only at the round limit, and not if a goal wants it", async () => {
    const drawn = (length) => ({
      aWins: 40_000,
      draws: 20_000,
      rounds: [
        [5, 80_000],
        [length, 20_000],
      ],
    });
    expect(kindsIn(await duel(drawn(100)))).toEqual(["stalemate"]);
    expect(kindsIn(await duel(drawn(6)))).toEqual([]);
    const goals = [{ side: "x", matchup: { a: "x", b: "y" }, measure: "drawRate", low: 0.1, high: 0.3 }];
    expect(kindsIn(await duel(drawn(100), { goals }))).toEqual([]);
  });

  test("fights decided in round 1 count only when the whole interval is over a quarter", async () => {
    const ending = (count) => ({
      rounds: [
        [1, count],
        [5, 100_000 - count],
      ],
    });
    expect(kindsIn(await duel(ending(25_200)))).toEqual([]);
    expect(kindsIn(await duel(ending(26_000)))).toEqual(["first-round"]);
  });

  test("a faster fighter that always wins is no sign of an edge for acting first", async () => {
    expect(kindsIn(await duel({ aWins: 100_000, firstActorWins: 100_000 }))).not.toContain("first-actor");
  });

  test("the edge for acting first is measured in mirror matches, which no table shows", async () => {
    const file = sparringFile({ fights: 4_000, archetypes: { x: { life: 6, aim: 6 }, y: { life: 6, aim: 6 } } });
    const { out, results } = await reportOf(file);
    const { cases } = findingOf(results, "first-actor");
    expect(cases.map(({ matchup }) => matchup.a + matchup.b).sort()).toEqual(["xx", "yy"]);
    for (const name of ["win-rates.csv", "rounds.csv", "damage.csv", "events.csv"])
      expect(new Set(readCsv(out, name).map(({ a, b }) => a + b))).toEqual(new Set(["xy"]));
    expect(readJson(out, "results.json").matchups).toHaveLength(1);
  });
});

describe("the short mirror matches", () => {
  const archetypes = { x: { life: 9 }, y: { life: 9 }, z: { life: 9 } };
  async function probes(scenario, options, more) {
    const bouts = batchesOf(await loadScenario(sparringFile({ archetypes, ...scenario }, more), options));
    return bouts.filter(({ probe }) => probe).map(({ matchup, fights }) => `${matchup.a} ${matchup.b} ${fights}`);
  }

  test("get 2,000 fights, or a quarter of a matchup's if that is fewer", async () => {
    expect(await probes({})).toEqual(["x x 2000", "y y 2000", "z z 2000"]);
    expect(await probes({ precision: "5%" })).toContain("x x 2000");
    expect(await probes({ fights: 1_000 })).toContain("x x 250");
    expect(await probes({ fights: 1 })).toContain("x x 1");
  });

  test("leave out a mirror that is played anyway, and the mere opponents of --only", async () => {
    expect(
      await probes({
        matchups: [
          ["x", "x"],
          ["x", "y"],
        ],
      }),
    ).toEqual(["y y 2000"]);
    expect(await probes({}, { only: ["y"] })).toEqual(["y y 2000"]);
  });

  test("never put a fighter on a side that the scenario of an asymmetric game does not", async () => {
    expect(
      await probes(
        {
          matchups: [
            ["x", "y"],
            ["y", "z"],
          ],
        },
        {},
        "asymmetric: true,",
      ),
    ).toEqual(["y y 2000"]);
  });
});

describe("disuse", () => {
  const archetypes = {
    x: {
      life: 15,
      moves: ["jab", "hook", "kick"],
      tactics: [
        { use: "kick", when: "round > 500" },
        { use: "hook", when: "round == 2" },
      ],
    },
    y: { life: 15, moves: ["jab", "hook"] },
    z: { life: 15 },
  };
  const file = () => sparringFile({ fights: 2_000, archetypes });

  test("names the moves never used, but no innate one, and the entries that never fire", async () => {
    const { results } = await reportOf(file());
    expect(findingOf(results, "unused-move").cases.map(({ text }) => text)).toEqual([
      "x never used kick in 4,000 fights",
      "y never used hook in 4,000 fights",
    ]);
    expect(findingOf(results, "unused-move").summary).toContain("Nobody used kick.");
    expect(findingOf(results, "idle-entry").summary).toBe(
      "x's tactics[0] (kick when round > 500) never fired in 4,000 fights.",
    );
  });

  test("counts a fight once for an archetype that is on both sides", async () => {
    const scenario = { fights: 2_000, archetypes, teams: { pair: ["y", "y"] }, matchups: [["y", "pair"]] };
    const { results } = await reportOf(sparringFile(scenario));
    expect(findingOf(results, "unused-move").summary).toBe("y never used hook in 2,000 fights.");
  });

  test("is not judged on a few fights, or for the mere opponents of --only", async () => {
    expect(kindsIn((await reportOf(file(), { fights: 20 })).results)).toEqual(["too-few-fights"]);
    expect(kindsIn((await reportOf(file(), { only: ["z"] })).results)).toEqual([]);
  });
});

describe("the terminal", () => {
  test("shows the findings of results.json before the standings", async () => {
    const file = sparringFile({ fights: 2_000, archetypes: { giant: { life: 40 }, x: { life: 15 }, y: { life: 15 } } });
    const out = folderWith();
    const { stdout } = await fairfight(["run", file, "--out", out, "--workers", "1"]);
    const [{ kind, summary, cause, advice }] = readJson(out, "results.json").findings;
    expect(kind).toBe("dominant");
    expect(stdout.replace(/\s+/g, " ")).toContain(`). Findings high ${summary} ${cause} Try: ${advice}`);
    expect(stdout.indexOf("Standings")).toBeGreaterThan(stdout.indexOf("Findings"));
  });

  test("shows five, names the rest, and obeys nothing in a name", () => {
    const finding = (kind) => ({
      kind,
      severity: "low",
      summary: `${kind} \u001b[2J${"long ".repeat(50)}`,
      advice: "x",
    });
    const text = findingsText([..."abcdefg"].map(finding));
    expect(text).toMatch(/low {5}e \\u001b.*and in report.html: f, g$/s);
    expect(text.match(/long/g)).toHaveLength(250);
    expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(110);
  });
});
