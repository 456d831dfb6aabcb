import type { Dice } from "fairfight/ruleset";
import * as say from "./commentary.js";
import { type Attack, type Brawl, type Brawler, bitOf } from "./game.js";
import type { Technique } from "./moves.js";
import { absorptionOf, hurts, isContested, marginOf, type Result, resultOf } from "./steps.js";

const ATTEMPT = bitOf("attempts");
const UNCONTESTED = bitOf("uncontested");
const BOTCH = bitOf("botches");
const DEFENDED = bitOf("defended");
const LANDED = bitOf("landed");
const CRITICAL = bitOf("criticals");
const HOLD = bitOf("holds");
const KNOCKDOWN = bitOf("knockdowns");
const INJURY = bitOf("injuries");
const STUN = bitOf("stuns");

export const EFFECTS = HOLD | KNOCKDOWN | INJURY | STUN;

/** The roll, the damage dice and the stun check. */
export function diceCount({ damage, stunCheck }: Technique): number {
  return 2 + (damage?.dice.every(({ sides }) => sides === 6) ? damage.diceCount : 0) + (stunCheck ? 2 : 0);
}

/** One attack, from the roll to the thresholds. It gives the events, and leaves their consequences to the turn. */
export function resolve(attacker: Brawler, move: Attack, target: Brawler, dice: Dice, fight: Brawl): number {
  const contested = isContested(attacker, target);
  const roll = dice.pair(6);
  const rolledMargin = marginOf(attacker, move, target, roll);
  const result = resultOf(roll, contested, rolledMargin);
  if (fight.narrate !== undefined) say.attack(attacker, move, target, roll, rolledMargin, result, fight);

  const margin = Math.max(0, rolledMargin);
  const damage = rollDamage(move, target, result, margin, dice, fight);
  fight.deal(move, target, damage);

  let events = contested ? ATTEMPT : ATTEMPT | UNCONTESTED;
  if (result === "botch") return events | BOTCH;
  if (result === "defended") return events | DEFENDED;
  events |= result === "critical" ? LANDED | CRITICAL : LANDED;
  if (target.isOut) return events;

  if (move.sheet.hold) events |= HOLD;
  if (damage >= target.sheet.knockdown || (move.sheet.knockdown && damage > 0)) events |= KNOCKDOWN;
  if (damage >= target.sheet.break) events |= INJURY;
  if (damage >= target.sheet.stun || (move.sheet.stunCheck && result === "critical")) events |= STUN;
  if (fight.narrate !== undefined) say.thresholds(target, damage, events, fight);
  if (!(events & STUN) && move.sheet.stunCheck && passesStunCheck(attacker, move, target, margin, dice, fight))
    events |= STUN;
  return events;
}

function rollDamage(move: Attack, target: Brawler, result: Result, margin: number, dice: Dice, fight: Brawl): number {
  if (move.sheet.damage === undefined || !hurts(move, target, result)) return 0;
  const base = dice.roll(move.sheet.damage);
  const critical = result === "critical" ? dice.roll(move.sheet.critical) : 0;
  const damage = Math.max(0, base + margin + critical - absorptionOf(move, target, result));
  if (fight.narrate !== undefined) say.damage(move, target, result, base, margin, critical, damage, fight);
  return damage;
}

function passesStunCheck(
  attacker: Brawler,
  move: Attack,
  target: Brawler,
  margin: number,
  dice: Dice,
  fight: Brawl,
): boolean {
  const roll = dice.sum(2, 6);
  const total = roll + move.sheet.rank + margin - attacker.state.penalty;
  if (fight.narrate !== undefined) say.stunCheck(attacker, move, target, roll, margin, total, fight);
  return total >= target.sheet.stun;
}
