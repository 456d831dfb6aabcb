// Remembered attacks and turns: a hit of 6 dazes, and a dazed fighter hits less often until it lands a blow.
import { type Dice, defineRuleset, formula, life, nameIn, whole, z } from "fairfight/ruleset";

const HIT = 1;
const DAZE = 2;

function lands(dice: Dice, needed: number): number {
  const roll = dice.die(6);
  return roll >= needed ? roll : 0;
}

export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), speed: whole().default(0), moves: z.array(nameIn("moves")) }),
  tables: { moves: z.object({ hitOn: whole(1, 6), power: whole(0) }) },
  moves: (sheet, { tables }) => sheet.moves.map((name) => tables.moves.get(name)),
  state: () => ({ dazed: false }),
  events: ["hits", "dazes"],
  variables: { dazed: (fighter) => fighter.state.dazed },
  order: { roll: formula().parse("d6"), initiative: (fighter, _fight, rolled) => rolled + fighter.sheet.speed },
  tabledAttack: {
    sides: 6,
    diceCount: () => 1,
    effects: DAZE,
    steering: HIT | DAZE,
    situational: ["dazed"],
    stance: (attacker) => Number(attacker.state.dazed),
    resolve(attacker, move, target, dice, fight) {
      const roll = lands(dice, move.sheet.hitOn + Number(attacker.state.dazed));
      fight.deal(move, target, roll && roll + move.sheet.power);
      return roll === 0 ? 0 : roll === 6 && !target.isOut ? HIT | DAZE : HIT;
    },
  },
  turn(fighter, fight) {
    const target = fight.target(fighter);
    const events = fight.attack(fighter, target, Number(fighter.state.dazed) + 2 * Number(target.state.dazed));
    if (events & HIT) fighter.state.dazed = false;
    if (events & DAZE) target.state.dazed = true;
  },
});
