import { type Attack, chillOf, type Duel, type Duelist, isStaggered } from "./game.js";

/** The sum behind a throw's total. */
function theThrow(fighter: Duelist, bonus: number, total: number, { rules }: Duel): string {
  const chill = chillOf(fighter, rules);
  const parts = [
    `${total - bonus + chill} (${rules.throw.formula})`,
    bonus !== 0 && `${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`,
    chill > 0 && `- chill ${chill}`,
  ];
  const terms = parts.filter(Boolean);
  return `${terms.join(" ")}${terms.length > 1 ? ` = ${total}` : ""}`;
}

function theDamage({ sheet }: Attack, rolled: number): string {
  return sheet.damage.diceCount > 0 ? `${rolled} (${sheet.damage})` : `${rolled}`;
}

export function initiative(fighter: Duelist, total: number, fight: Duel): string {
  return `${fighter.name}: initiative ${theThrow(fighter, fighter.sheet.initiative, total, fight)}`;
}

export function recovery(fighter: Duelist, posture: number): string {
  const { name, state } = fighter;
  return isStaggered(fighter)
    ? `${name} recovers from the stagger, with full posture (0 -> ${posture})`
    : `${name} regains ${posture - state.posture} posture (${state.posture} -> ${posture})`;
}

export function attack(attacker: Duelist, move: Attack, target: Duelist, fight: Duel): string {
  const { counter, attackThrow } = attacker.state;
  const { armorClass } = target.sheet;
  const declaration = counter
    ? `${attacker.name} counterattacks ${target.name} with ${move.name}`
    : `${attacker.name} uses ${move.name} on ${target.name}`;
  const note = isStaggered(target) ? " (target staggered)" : target.state.bracing ? " (target bracing)" : "";
  const sum = theThrow(attacker, move.sheet.attack, attackThrow, fight);
  const result = attackThrow < armorClass ? "a miss" : "would hit";
  return `${declaration}${note}\n  attack ${sum} against armor class ${armorClass}: ${result}`;
}

export function block({ sheet }: Attack, { name }: Duelist): string {
  const { diceCount } = sheet.damage;
  const dice = `${diceCount} ${diceCount === 1 ? "die" : "dice"}`;
  return `  ${name} blocks: weight ${sheet.weight ?? 1} x ${dice} = ${sheet.blockCost} posture`;
}

export function defense(
  kind: "parry" | "dodge",
  defender: Duelist,
  total: number,
  attacker: Duelist,
  fight: Duel,
): string {
  const { attackThrow } = attacker.state;
  const [success, failure] = kind === "parry" ? ["parried", "a soft fail"] : ["dodged", "too slow"];
  const sum = theThrow(defender, defender.sheet[kind], total, fight);
  return `  ${defender.name}: ${kind} ${sum} against ${attackThrow}: ${total >= attackThrow ? success : failure}`;
}

export function shakenOff({ name, state }: Duelist): string {
  const conditions = [state.burningTurns > 0 && "Burning", state.chillTurns > 0 && "Chill"];
  return `  ${name} shakes off ${conditions.filter(Boolean).join(" and ")}`;
}

export function plainHit(move: Attack, { sheet }: Duelist, rolled: number, lost: number): string {
  const armor = sheet.armor > 0 ? ` - armor ${sheet.armor} = ${lost}` : "";
  return `  a plain hit: damage ${theDamage(move, rolled)}${armor}`;
}

export function fullDamage(move: Attack, rolled: number): string {
  return `  the stagger lets the full damage through: ${theDamage(move, rolled)}, with no armor`;
}

export function postureLoss({ name, state }: Duelist, amount: number): string {
  const left = Math.max(0, state.posture - amount);
  return `  ${name} loses ${amount} posture (${state.posture} -> ${left})${left === 0 ? " and is staggered" : ""}`;
}

export function condition({ sheet }: Attack, { name }: Duelist, { rules }: Duel): string {
  const turns = `${rules.conditionTurns} turn${rules.conditionTurns === 1 ? "" : "s"}`;
  return `  ${name} is ${sheet.inflicts === "burning" ? "burning" : "chilled"} for ${turns}`;
}
