import * as say from "./commentary.js";
import { type Attack, BOTCH, type Brawl, type Brawler, CRITICAL, DIFFERENCE, isHelpless } from "./game.js";

type Outcome = "plain" | "stun" | "botch";

export function initiative(fighter: Brawler, fight: Brawl): number {
  const roll = fight.dice.pair(6);
  const total = fighter.sheet.initiative + DIFFERENCE[roll] - fighter.state.penalty;
  fight.narrate?.(say.initiative(fighter, roll, total));
  return total;
}

export function turn(fighter: Brawler, fight: Brawl): void {
  const { state } = fighter;
  let actions = fighter.sheet.actions;
  if (state.held) {
    fight.narrate?.(`${fighter.name} spends an action to escape the hold`);
    state.held = false;
    actions--;
  }
  if (state.down && actions > 0) {
    fight.narrate?.(`${fighter.name} spends an action to stand`);
    state.down = false;
    actions--;
  }
  attacks(fighter, actions, undefined, fight);
}

/** One attack for each action, and a free one for each opening after those. `opening` is whom it is on. */
function attacks(fighter: Brawler, actions: number, opening: Brawler | undefined, fight: Brawl): void {
  let freeAttacks = fight.rules.freeAttacks;
  while (actions > 0 || (opening !== undefined && freeAttacks-- > 0)) {
    const target = opening ?? fight.target(fighter);
    const contested = opening === undefined && !isHelpless(target);
    fighter.state.actions = actions;
    fighter.state.opening = opening !== undefined;
    const move = fight.chooseMove(fighter, target);
    if (move === undefined) return;

    const outcome = attack(fighter, move, target, contested, fight);
    if (fight.over) return;
    if (outcome === "botch") {
      if (contested) attacks(target, 1, fighter, fight);
      else target.state.down = target.state.held = false;
      return;
    }
    opening = outcome === "stun" ? target : undefined;
    if (actions > 0) actions--;
  }
  if (opening !== undefined) fight.narrate?.(`${fighter.name} has no free attack left, so the opening is lost`);
}

function attack(attacker: Brawler, move: Attack, target: Brawler, contested: boolean, fight: Brawl): Outcome {
  const { events, sheet } = move;
  const roll = fight.dice.pair(6);
  events.attempts++;
  if (!contested) events.uncontested++;
  if (roll === BOTCH) {
    fight.narrate?.(say.botch(attacker, move, target, contested));
    events.botches++;
    fight.deal(move, target, 0);
    return "botch";
  }

  const pairing = move.against(target);
  const critical = roll === CRITICAL;
  const rolledMargin = (contested ? pairing.edge : 0) + DIFFERENCE[roll] - attacker.state.penalty;
  const landed = !contested || critical || rolledMargin >= 0;
  const margin = Math.max(0, rolledMargin);
  fight.narrate?.(say.attack(attacker, move, target, contested, roll, rolledMargin, landed));

  let damage = 0;
  if (sheet.damage !== undefined && (landed || pairing.glances)) {
    const base = fight.dice.roll(sheet.damage);
    const extra = critical ? fight.dice.roll(sheet.critical) : 0;
    const absorbed = !landed
      ? pairing.glancingAbsorption
      : isHelpless(target)
        ? pairing.helplessAbsorption
        : pairing.absorption;
    damage = Math.max(0, base + margin + extra - absorbed);
    fight.narrate?.(say.damage(move, target, landed, base, margin, critical ? extra : undefined, absorbed, damage));
  }
  fight.deal(move, target, damage);

  if (!landed) {
    events.defended++;
    return "plain";
  }
  events.landed++;
  if (critical) events.criticals++;
  if (target.isOut) return "plain";
  applyThresholds(move, target, damage, fight);
  if (damage >= target.sheet.stun) fight.narrate?.(say.stun(target, damage));
  else if (!(sheet.stunCheck && passesStunCheck(attacker, move, target, critical, margin, fight))) return "plain";
  events.stuns++;
  return "stun";
}

function applyThresholds(move: Attack, target: Brawler, damage: number, fight: Brawl): void {
  const { events, sheet } = move;
  const { state } = target;
  if (sheet.hold) {
    fight.narrate?.(say.hold(target));
    state.held = true;
    events.holds++;
  }
  if (damage >= target.sheet.knockdown || (sheet.knockdown && damage > 0)) {
    fight.narrate?.(say.knockdown(target, damage));
    state.down = true;
    events.knockdowns++;
  }
  if (damage >= target.sheet.break) {
    state.penalty += state.injuries++ === 0 ? fight.rules.firstInjury : fight.rules.furtherInjury;
    fight.narrate?.(say.injury(target, damage));
    events.injuries++;
  }
}

function passesStunCheck(
  attacker: Brawler,
  move: Attack,
  target: Brawler,
  critical: boolean,
  margin: number,
  fight: Brawl,
): boolean {
  if (critical) {
    fight.narrate?.(say.criticalStun(target));
    return true;
  }
  const roll = fight.dice.sum(2, 6);
  const total = roll + move.sheet.rank + margin - attacker.state.penalty;
  fight.narrate?.(say.stunCheck(attacker, move, target, roll, margin, total));
  return total >= target.sheet.stun;
}

export function reward(fight: Brawl): void {
  const { fighters } = fight;
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    if (fighter.isOut || fighter.side !== fight.winner) continue;
    const perfect = fighter.life === fighter.maxLife;
    const credits = perfect ? 5 : 2 * fighter.life >= fighter.maxLife ? 3 : 1;
    fight.narrate?.(say.reward(fighter, credits));
    fighter.amounts.credits.add(credits);
    if (perfect) fighter.events.perfectWins++;
  }
}
