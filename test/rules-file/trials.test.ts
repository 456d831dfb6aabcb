import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { loadGame, ONLY_A } from "./support.js";

const EXPERTS = "ai: expert\nmaxRounds: 1\narchetypes: { a: { life: 20 }, b: { life: 1000000 } }";

/** Plays one fight in which `pick` makes every choice, and can try them. */
async function judged(rules, pick, options = {}) {
  const judge = { pick: (menu) => pick(menu, (...given) => arena.tryChoice(...given)) };
  const matchup = prepareMatchup(await loadGame(rules, EXPERTS), { a: "a", b: "b" });
  const arena = openArena(matchup, { judges: { a: judge, b: judge }, triesChoices: true, ...options });
  return arena.play(1, 1);
}
const lost = (fight) => 1_000_000 - fight.sides.b.roster[0].life;

const TWO_ACTS = `basicMoves: { jab: { do: [damage: 1] }, swing: { do: [damage: 10] } }
action: [damage: 0]
turn: [{ if: side == a, then: [{ harm: 100, to: enemies }, act, act, { harm: 1000, to: enemies }] }]`;

test("a choice in the middle of a turn is tried on a copy, to the end of that turn", async () => {
  const seen = [];
  const arena = await judged(TWO_ACTS, (menu, tryChoice) => {
    seen.push([0, 1].map((choice) => tryChoice(choice, 1, lost)));
    return menu.choices.indexOf(0);
  });
  // In a trial of the first choice, the script makes the second, and swings.
  expect(seen).toEqual([
    [1111, 1120],
    [1102, 1111],
  ]);
  expect(lost(arena.fight)).toBe(1102);
});

test("so is a reaction in the middle of the enemy's move", async () => {
  const rules = `${ONLY_A}\nreactions: { parry: { do: [set: { blow: blow - 7 }] } }\naction: [let: { blow: d1000 + 7 }, react, damage: blow]`;
  let seen = [];
  const arena = await judged(rules, (_, tryChoice) => {
    seen = [0, 1].map((choice) => tryChoice(choice, 1, lost));
    return 1;
  });
  // The blow was rolled before the choice, and so is the same in the copies.
  expect(seen).toEqual([lost(arena.fight) - 7, lost(arena.fight)]);
});

test("a trial rolls dice of its own, and never those to come", async () => {
  const rules = `${ONLY_A}\nbasicMoves: { jab: {}, swing: {} }\naction: [damage: d100000]`;
  let seen = [];
  const arena = await judged(rules, (_, tryChoice) => {
    seen = [1, 1, 2].map((luck) => tryChoice(0, luck, lost));
    return 0;
  });
  expect(seen[0]).toBe(seen[1]);
  expect(new Set([...seen, lost(arena.fight)]).size).toBe(3);
});

test("trials are neither counted nor told", async () => {
  const played = async (tries) => {
    const lines = [];
    const pick = (_, tryChoice) => (tries ? tryChoice(1, 1, () => 0) : 0);
    return [(await judged(TWO_ACTS, pick, { narrate: (line) => lines.push(line) })).tally(), lines];
  };
  expect(await played(true)).toEqual(await played(false));
});
