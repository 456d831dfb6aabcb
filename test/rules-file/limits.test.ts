import { join } from "node:path";
import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { countOf, tallyOf } from "../support/fights.js";
import { folderWith } from "../support/files.js";
import { AT_LIMITS } from "./at-limits.js";
import { loadGame, play } from "./support.js";

test.each(AT_LIMITS)("a rules file with $name is played or refused", async ({ filesOf, refusal }) => {
  const playing = loadScenario(join(folderWith(filesOf(0.05)), "scenario.yaml")).then((scenario) =>
    tallyOf(scenario, "a", "b", 1),
  );
  if (refusal) await expect(playing).rejects.toThrow(refusal);
  else expect((await playing).fights).toBe(1);
});

test("turns without end stop a run and its replay at the same step", async () => {
  const scenario = await loadGame("turns: { gauge: 100 }\naction: [damage: 0, gain: { gauge: 1000 }]");
  const matchup = prepareMatchup(scenario, { a: "a", b: "b" });
  const arenas = [openArena(matchup), openArena(matchup).know("fights"), openArena(matchup, { narrate: () => {} })];
  const attacks = arenas.map((arena) => {
    expect(() => arena.play(1, 1)).toThrow(
      expect.objectContaining({ line: 3, message: expect.stringContaining("100,000,000 steps") }),
    );
    const { a, b } = arena.tally();
    return countOf([...a.damage, ...b.damage].flatMap(({ counts }) => counts));
  });
  expect(attacks[0]).toBeGreaterThan(100_000);
  expect(attacks).toEqual([attacks[0], attacks[0], attacks[0]]);
});

test("a status's steps count only for those who have it", async () => {
  const idle = Array.from({ length: 199 }, (_, i) => `s${i}: { onHit: [${"gain: { n: 1 }, ".repeat(9)}] }`);
  const rules = `resources: { n: 0 }\nstatuses: { own: { onHit: [gain: { n: 1 }] }, ${idle} }\naction: [{ give: own, to: self }, { repeat: 10000, do: [damage: 0] }]`;
  expect((await play(rules)).a.state[0].n).toBe(10_000);
});

test("a routine that had to be cut into pieces plays as a whole one would", async () => {
  const step = "{ if: total < 2500, set: { total: total + 1 }, else: [damage: total, stop] }";
  const rules = `procedures: { p: [${step}] }\naction: [let: { total: 0 }, ${"do: p, ".repeat(3_000)}]`;
  const { a } = tallyOf(await loadGame(rules), "a", "b", 1);
  expect(a.damage[0].counts).toEqual([[2500, 1]]);
});

test("a procedure that calls itself without end stops the fight", async () => {
  const scenario = await loadGame("procedures: { p: [do: p] }\naction: [do: p]");
  expect(() => tallyOf(scenario, "a", "b", 1)).toThrow("without end");
});
