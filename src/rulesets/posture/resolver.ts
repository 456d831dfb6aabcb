import * as say from "./commentary.js";
import { type Attack, chillOf, type Duel, type Duelist, isStaggered } from "./game.js";
import { postureDamage } from "./sheet.js";

function makeThrow(fighter: Duelist, bonus: number, { dice, rules }: Duel): number {
  return dice.roll(rules.throw.formula) + bonus - chillOf(fighter, rules);
}

function rollDamage(move: Attack, fight: Duel): number {
  return Math.max(0, fight.dice.roll(move.sheet.damage));
}

export function initiative(fighter: Duelist, fight: Duel): number {
  const total = makeThrow(fighter, fighter.sheet.initiative, fight);
  fight.narrate?.(say.initiative(fighter, total, fight));
  return total;
}

export function turn(fighter: Duelist, fight: Duel): void {
  const { state } = fighter;
  startTurn(fighter, fight);
  for (let actions = fighter.sheet.actions; actions > 0; actions--) {
    if (fight.over || fighter.isOut) return;
    if (isStaggered(fighter)) {
      fight.narrate?.(`${fighter.name} is staggered, and loses the rest of its turn`);
      break;
    }
    attack(fighter, fight.target(fighter), false, fight);
  }
  if (fight.over || fighter.isOut) return;
  if (state.burningTurns > 0 && --state.burningTurns === 0) fight.narrate?.(`${fighter.name} stops burning`);
  if (state.chillTurns > 0 && --state.chillTurns === 0) fight.narrate?.(`${fighter.name} is no longer chilled`);
}

function startTurn(fighter: Duelist, fight: Duel): void {
  const { state, sheet } = fighter;
  const { rules } = fight;
  const posture = isStaggered(fighter) ? sheet.posture : Math.min(sheet.posture, state.posture + rules.postureRecovery);
  if (posture > state.posture) fight.narrate?.(say.recovery(fighter, posture));
  state.posture = posture;
  state.reactions = sheet.reactions;
  if (state.bracing && !rules.bracingPersists) {
    fight.narrate?.(`${fighter.name} stops bracing`);
    state.bracing = false;
  }
  if (state.burningTurns > 0) fight.harm("burning", fighter, Math.max(0, fight.dice.roll(rules.burnDamage)));
}

function attack(attacker: Duelist, target: Duelist, counter: boolean, fight: Duel): void {
  const { state } = attacker;
  state.counter = counter;
  const move = fight.chooseMove(attacker, target);
  if (move === undefined) return;
  state.move = move;
  state.attackThrow = makeThrow(attacker, move.sheet.attack, fight);
  move.events.attempts++;
  if (counter) move.events.counterattacks++;
  fight.narrate?.(say.attack(attacker, move, target, fight));

  if (state.attackThrow < target.sheet.armorClass) {
    move.events.misses++;
    fight.deal(move, target, 0);
  } else if (target.state.bracing) {
    block(move, target, fight);
  } else {
    const defense = fight.chooseDefense(target, attacker);
    if (defense === "parry") parry(attacker, move, target, fight);
    else if (defense === "dodge") dodge(attacker, move, target, fight);
    else fight.deal(move, target, plainHits(move, target, move.sheet.hits, true, fight));
  }
}

function block(move: Attack, target: Duelist, fight: Duel): void {
  target.state.bracing = false;
  let hits = move.sheet.hits;
  for (; hits > 0 && !isStaggered(target); hits--) {
    fight.narrate?.(say.block(move, target));
    move.events.blocked++;
    takePosture(move, target, move.sheet.blockCost, fight);
  }
  const broken = isStaggered(target) ? fullDamage(rollDamage(move, fight), move, fight) : 0;
  fight.deal(move, target, broken + plainHits(move, target, hits, true, fight));
}

function parry(attacker: Duelist, move: Attack, target: Duelist, fight: Duel): void {
  target.state.reactions--;
  target.state.hasParried = true;
  let succeeded = false;
  let failed = false;
  let hits = move.sheet.hits;
  for (; hits > 0 && !isStaggered(target); hits--) {
    const total = makeThrow(target, target.sheet.parry, fight);
    fight.narrate?.(say.defense("parry", target, total, attacker, fight));
    if (total >= attacker.state.attackThrow) {
      succeeded = true;
      move.events.parried++;
      takePosture(move, target, fight.rules.parryCost, fight);
    } else {
      failed = true;
      move.events.softFails++;
    }
  }
  fight.deal(move, target, plainHits(move, target, hits, true, fight));

  if (isStaggered(target)) return;
  if (failed) {
    fight.narrate?.(`  ${target.name} is bracing`);
    target.state.bracing = true;
  }
  if (succeeded) attack(target, attacker, true, fight);
}

function dodge(attacker: Duelist, move: Attack, target: Duelist, fight: Duel): void {
  const { state } = target;
  const { hits } = move.sheet;
  state.reactions--;
  const total = makeThrow(target, target.sheet.dodge, fight);
  fight.narrate?.(say.defense("dodge", target, total, attacker, fight));
  if (total >= attacker.state.attackThrow) {
    if (state.burningTurns > 0 || state.chillTurns > 0) fight.narrate?.(say.shakenOff(target));
    state.burningTurns = state.chillTurns = 0;
    move.events.dodged += hits;
    fight.deal(move, target, 0);
  } else {
    fight.deal(move, target, plainHits(move, target, hits, fight.rules.failedDodgeCostsPosture, fight));
  }
}

/** Returns the life that they take, so that the attack is recorded once. */
function plainHits(move: Attack, target: Duelist, hits: number, takesPosture: boolean, fight: Duel): number {
  let damage = 0;
  for (let hit = 0; hit < hits; hit++) {
    const rolled = rollDamage(move, fight);
    const lost = Math.max(0, rolled - target.sheet.armor);
    fight.narrate?.(say.plainHit(move, target, rolled, lost));
    move.events.plainHits++;
    damage += lost;
    if (!takesPosture || isStaggered(target)) continue;
    takePosture(move, target, postureDamage(move.sheet, target.sheet.size, lost), fight);
    if (isStaggered(target) && fight.rules.staggerRepeatsDamage) damage += fullDamage(rolled, move, fight);
  }
  if (hits > 0 && move.sheet.inflicts !== undefined) {
    fight.narrate?.(say.condition(move, target, fight));
    if (move.sheet.inflicts === "burning") target.state.burningTurns = fight.rules.conditionTurns;
    else target.state.chillTurns = fight.rules.conditionTurns;
  }
  return damage;
}

/** What a stagger lets through, with no armor. */
function fullDamage(rolled: number, move: Attack, fight: Duel): number {
  fight.narrate?.(say.fullDamage(move, rolled));
  return rolled;
}

function takePosture(move: Attack, target: Duelist, amount: number, fight: Duel): void {
  if (amount === 0) return;
  const lost = Math.min(amount, target.state.posture);
  fight.narrate?.(say.postureLoss(target, amount));
  target.state.posture -= lost;
  move.amounts.postureDamage.add(lost);
  if (isStaggered(target)) move.events.staggers++;
}
