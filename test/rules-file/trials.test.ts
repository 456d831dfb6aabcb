import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { blankSeats } from "../support/lessons.js";
import { loadGame, ONLY_A } from "./support.js";

async function matchupOf(rules, life) {
  const scenario = `ai: expert\nmaxRounds: 1\narchetypes: { a: { life: 20 }, b: { life: ${life} } }`;
  return prepareMatchup(await loadGame(rules, scenario), { a: "a", b: "b" });
}

/** Plays a fight in which the first choice is always made. Gives what each choice was worth at each moment. */
async function judged(rules, life, narrate = undefined) {
  const worths = [];
  const judge = ({ items }) => worths.push(items.map(({ worth }) => worth)) * 0;
  const arena = openArena(await matchupOf(rules, life), { seats: blankSeats(), judge, narrate });
  return { tally: arena.play(1, 1).tally(), worths };
}

const TWO_ACTS = `defaultMove: first
basicMoves: { jab: { do: [damage: 1] }, swing: { do: [damage: 10] } }
turn: [{ if: side == a, then: [{ harm: 100, to: enemies }, act, act] }]`;

test("a move in the middle of a turn is tried on the fight as it stands", async () => {
  const { worths, tally } = await judged(TWO_ACTS, 111);
  expect(worths).toEqual([
    [0.5, 0.5],
    [0.5, 1],
  ]);
  expect(tally.b.fates[0].damageTaken.total).toBe(102);
});

test("a trial rolls dice of its own, and never those to come", async () => {
  const rules = `${ONLY_A}\nbasicMoves: { heads: { do: [damage: d1000 > 990] }, tails: { do: [damage: d1000 <= 10] } }`;
  const judge = ({ best }) => best;
  const arena = openArena(await matchupOf(rules, 1), { seats: blankSeats(), judge });
  // One who saw the die would win twice as often.
  expect(Math.abs(arena.play(1, 40_000).tally().a.wins - 400)).toBeLessThan(4 * Math.sqrt(400));
});

test("trials are neither counted nor told", async () => {
  const [told, plainly] = [[], []];
  const { learning: _, ...tally } = (await judged(TWO_ACTS, 111, (line) => told.push(line))).tally;
  const plain = openArena(await matchupOf(TWO_ACTS, 111), { narrate: (line) => plainly.push(line) }).play(1, 1);
  expect([tally, told]).toEqual([plain.tally(), plainly]);
});
