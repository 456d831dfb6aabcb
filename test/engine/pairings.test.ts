import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { matchup } from "./support.js";

test.each([
  [2, 4 * 4 * 3],
  [40, 80 * 3],
])("with %i a side, each move meets its own pairing, and %i are prepared", (size, count) => {
  let prepared = 0;
  const prepare = (move, user, target) => {
    prepared++;
    return [move.name, user.speed, target.speed];
  };
  const met = [];
  const due = [];
  const turn = (fighter, fight) => {
    const target = fight.target(fighter);
    for (const move of fighter.moves) {
      met.push(move.against(target));
      due.push([move.name, fighter.sheet.speed, target.sheet.speed]);
    }
  };
  const team = Array.from({ length: size }, () => ({}));
  openArena(matchup(team, team, { maxRounds: 2, prepare, turn })).play(1, 2);
  expect(met).toHaveLength(2 * 2 * 2 * size * 3);
  expect(met).toEqual(due);
  expect(prepared).toBe(count);
});

test("a pairing that is undefined is prepared only once", () => {
  let prepared = 0;
  const turn = ({ moves, enemies }) => moves[0].against(enemies[0]);
  openArena(matchup([{}], [{}], { prepare: () => void prepared++, turn })).play(1, 5);
  expect(prepared).toBe(2 * 2 * 3);
});
