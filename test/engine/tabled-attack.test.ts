import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { matchup } from "./support.js";

const POWER = { x: 1, y: 2, z: 3 };
const [HIT, CRUSH] = [1, 2];
const TEAM = [{ life: 30, target: "random" }, { life: 30 }];

const worth = (move, _, target) => (POWER[move.name] + target.life) % 3;
const tallyOf = (parts) =>
  openArena(matchup(TEAM, TEAM, { maxRounds: 20, events: ["hits", "crushes"], tactics: { worth }, ...parts }))
    .play(1, 500)
    .tally();

function resolve(_, move, target, dice, fight) {
  const roll = dice.die(6) + (target.life % 2);
  fight.deal(move, target, roll < 3 ? 0 : POWER[move.name] + roll);
  return roll < 3 ? 0 : roll < 6 ? HIT : HIT | CRUSH;
}

function byHand(fighter, fight) {
  const target = fight.target(fighter);
  const move = fight.chooseMove(fighter, target);
  const bits = resolve(fighter, move, target, fight.dice, fight);
  if (bits & HIT) move.events.hits++;
  if (bits & CRUSH) move.events.crushes++;
}

const attack = (fighter, fight) => fight.attack(fighter, fight.target(fighter), 0);

test("a tabled attack plays as its rules do by hand, even if its stance leaves something out", () => {
  const tabledAttack = { sides: 6, diceCount: () => 1, stance: () => 0, resolve };
  expect(tallyOf({ tabledAttack, turn: attack })).toEqual(tallyOf({ turn: byHand }));
});

test("a situation changes no choice, even if it leaves something out", () => {
  expect(tallyOf({ turn: byHand, tactics: { worth, situation: () => 0 } })).toEqual(tallyOf({ turn: byHand }));
});

test("an attack whose bits name no event is refused", () => {
  expect(() => tallyOf({ tabledAttack: { resolve: () => 4 }, turn: attack })).toThrow("the ruleset lists 2 events");
});
