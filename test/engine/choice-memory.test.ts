import { expect, test } from "vitest";
import { Arena } from "../../src/engine/arena.js";
import { matchup } from "./support.js";

const FIGHTS = 500;
const POWER = { x: 1, y: 2, z: 3 };

/** The best move depends on the target's life, which the dice wear down, and on who the target is. */
function played(situation) {
  let asked = 0;
  const worth = (move, _, target) => {
    asked++;
    return (POWER[move.name] + target.life + target.sheet.speed) % 3;
  };
  const turn = (fighter, fight) => {
    const target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    fight.deal(move, target, POWER[move.name] + fight.dice.die(4));
  };
  const team = [{ life: 30, target: "random" }, { life: 30 }];
  const tally = new Arena(matchup(team, team, { maxRounds: 20, turn, tactics: { worth, situation } }))
    .play(1, FIGHTS)
    .tally();
  return { tally, asked };
}

test("a situation changes no choice, and saves nearly all of the asking", () => {
  const [plain, remembered] = [played(undefined), played((_, target) => target.life % 3)];
  expect(remembered.tally).toEqual(plain.tally);
  expect(remembered.asked).toBeLessThan(plain.asked / 5);
});

test("a negative situation has the choice made afresh", () => {
  expect(played(() => -1)).toEqual(played(undefined));
});

test("a situation that leaves something out stops the fights", () => {
  expect(() => played((_, target) => target.life % 2)).toThrow(/tactics.situation gave \d, for choices that differ/);
});

test.each([0.5, 2 ** 30, undefined, Number.NaN, "1"])("a situation of %s is refused", (value) => {
  expect(() => played(() => value)).toThrow(`tactics.situation gave ${value}, but must give a whole number under 2^30`);
});
