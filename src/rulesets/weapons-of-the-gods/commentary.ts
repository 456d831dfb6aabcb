import { pointsOf, weaknessTo } from "./damage.js";
import { type Attack, type Battle, type Defense, FOR_GOOD, gapBetween, type Warrior, weaponInHand } from "./game.js";
import { lightfootOf, PENALTIES, type Penalties } from "./modifiers.js";
import type { Hazard, Skill } from "./schema.js";
import { latestFaces } from "./sets.js";

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The dice that were rolled last, so a line must be made before the next roll. */
function theDice(): string {
  return `[${latestFaces().join(" ")}]`;
}

function theRiver({ state }: Warrior): string {
  return `[${new Array(state.riverDice).fill(state.riverFace).join(" ")}]`;
}

function term(name: string, value: number): string {
  return value === 0 ? "" : ` ${value > 0 ? "+" : "-"} ${name} ${Math.abs(value)}`;
}

function sum(worth: number, terms: string, total: number): string {
  return terms === "" ? String(total) : `${worth}${terms} = ${total}`;
}

/** Names only the penalties that count. */
function penaltyTerms(penalties: Penalties, { rules }: Battle): string {
  const worstFirst = PENALTIES.filter((_, i) => penalties & (1 << i)).sort((x, y) => y.size - x.size);
  const counting = rules.stackPenalties ? worstFirst : worstFirst.slice(0, 1);
  return counting.map(({ name, size }) => term(name, -size)).join("");
}

function damage(worth: number, terms: string, total: number, { rules }: Battle): string {
  return `${theDice()} ${sum(worth, terms, total)}: ${counted(pointsOf(total, rules), "point")}`;
}

export function lasting(rounds: number): string {
  return rounds === FOR_GOOD ? "for the whole fight" : `for ${counted(rounds, "round")}`;
}

export function chiLeft({ sheet, state }: Warrior): string {
  return `(now chi ${state.chi}${sheet.jade > 0 ? `, jade ${state.jade}` : ""})`;
}

export function binding({ state }: Warrior): string {
  return state.stunned ? "stunned" : "entangled";
}

export function initiative(
  fighter: Warrior,
  banked: number,
  worth: number,
  penalties: Penalties,
  total: number,
  fight: Battle,
): string {
  const river = banked > 0 ? ` banks ${theRiver(fighter)} in the River, leaving` : "";
  const terms = term("speed", weaponInHand(fighter).speed) + penaltyTerms(penalties, fight);
  return `${fighter.name}: initiative ${theDice()}${river} ${sum(worth, terms, total)}`;
}

export function skillRoll(
  { name }: Warrior,
  skill: Skill,
  purpose: string,
  worth: number,
  lightfoot: number,
  penalties: Penalties,
  total: number,
  fight: Battle,
): string {
  const terms = term("lightfoot", lightfoot) + penaltyTerms(penalties, fight);
  return `${name} rolls ${skill} ${purpose}: ${theDice()} ${sum(worth, terms, total)}`;
}

export function check(total: number, difficulty: number): string {
  return total >= difficulty
    ? `  ${total} reaches ${difficulty}: succeeds`
    : `  ${total} is under ${difficulty}: fails`;
}

export function noAction(fighter: Warrior): string {
  return `${fighter.name} is ${fighter.state.bound > 0 ? binding(fighter) : "surprised"}, and has no full action`;
}

export function declaration(attacker: Warrior, move: Attack, target: Warrior): string {
  const { area, calledShot } = move.sheet;
  const gap = gapBetween(attacker, target);
  const notes = [
    weaponInHand(attacker).name,
    gap > 0 && `gap ${gap}`,
    area && "area",
    calledShot !== undefined && `called shot ${calledShot}`,
  ];
  return `${attacker.name} uses ${move.name} on ${target.name} (${notes.filter(Boolean).join(", ")})`;
}

export function attackRoll(
  attacker: Warrior,
  withRiver: boolean,
  worth: number,
  penalties: Penalties,
  total: number,
  fight: Battle,
): string {
  const { skill, strike } = weaponInHand(attacker);
  const river = withRiver ? ` with the River's ${theRiver(attacker)}` : "";
  const terms = term("strike", strike) + penaltyTerms(penalties, fight);
  return `  attack: ${skill} ${theDice()}${river} ${sum(worth, terms, total)}`;
}

export function defenseRoll(
  defense: Defense,
  defender: Warrior,
  worth: number,
  bonus: number,
  penalties: Penalties,
  total: number,
  fight: Battle,
): string {
  const action = defense === "dodge" ? "dodges:" : `blocks: ${weaponInHand(defender).skill}`;
  const terms = term(defense === "dodge" ? "lightfoot" : "strike", bonus) + penaltyTerms(penalties, fight);
  return `  ${defender.name} ${action} ${theDice()} ${sum(worth, terms, total)}`;
}

export function miss({ sheet }: Attack, attackTotal: number, margin: number): string {
  if (margin > 0) return `  ${attackTotal} is under the called shot's ${sheet.calledShot}: a miss`;
  return margin === 0 ? "  a tie: defended" : `  defended by ${-margin}`;
}

export function hit(
  attacker: Warrior,
  move: Attack,
  target: Warrior,
  margin: number,
  isCritical: boolean,
  worth: number,
  total: number,
  fight: Battle,
): string {
  const weapon = weaponInHand(attacker);
  const terms =
    term(weapon.name, weapon.damage) +
    term("weakness", weaknessTo(move.sheet, target)) +
    term("armor", -target.sheet.armor);
  return `  ${isCritical ? "a critical" : "a hit"} by ${margin}, damage ${damage(worth, terms, total, fight)}`;
}

export function converted({ name }: Warrior, points: number, condition: string, difficulty: number): string {
  return `  ${counted(points, "point")} converted: ${name} is ${condition}, difficulty ${difficulty}`;
}

export function bound(target: Warrior, points: number): string {
  const { bound: rounds, bindingDifficulty } = target.state;
  return converted(target, points, `${binding(target)} ${lasting(rounds)}`, bindingDifficulty);
}

export function knockedBack(attacker: Warrior, target: Warrior, steps: number): string {
  return `  ${target.name} is knocked back ${counted(steps, "step")} (gap ${gapBetween(attacker, target)})`;
}

export function maimed(target: Warrior): string {
  const { weapon, lightfoot } = target.sheet;
  if (weapon.twoHanded) return `  ${target.name} is maimed, and cannot use the ${weapon.name}`;
  return `  ${target.name} is maimed${lightfoot > 0 ? `: lightfoot is now ${lightfootOf(target)}` : ""}`;
}

export function hazard(
  fighter: Warrior,
  { name, modifier }: Hazard,
  worth: number,
  armor: number,
  total: number,
  fight: Battle,
): string {
  return `${fighter.name} faces ${name}: ${damage(worth, term(name, modifier) + term("armor", -armor), total, fight)}`;
}

export function burn({ name }: Warrior, worth: number, fight: Battle): string {
  return `${name} burns: ${damage(worth, "", worth, fight)}`;
}
