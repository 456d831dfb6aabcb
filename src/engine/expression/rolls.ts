import { LIMITS } from "../../limits.js";
import { grouped, ParseError } from "../../text/wording.js";
import { Pools } from "../dice/pool.js";
import { asNumber, asWhole, compared, compile, toNumber } from "./operands.js";
import { DOUBTFUL_RATE } from "./slips.js";
import { type Expression, everyPart, isComparison, isSum, partsOf, printed, type Roll } from "./syntax.js";
import { diceFor, note, noteChance, noted } from "./told-rolls.js";
import { flag, misplaced, quantity, type Scope, type Value } from "./values.js";

/** The code for a chance. One that is counted out of 100 would always hold, and so is refused. */
function rateOf(part: Expression, scope: Scope): string {
  const { program } = scope;
  const { code, isWhole, isGiven, isPercent, isShare } = asNumber(part, scope);
  const advice = (text: string): string =>
    `a chance runs from 0 to 1; write it as a percentage such as 25%, or write chance(${text} / 100)`;
  const terms = isSum(part) ? partsOf(part) : [part];
  for (const term of terms.filter(({ kind }) => kind === "name")) {
    const field = program.apart(() => compile(term, scope)).result;
    if (field.type === "number" && field.isWhole && field.isGiven)
      throw new ParseError(`${printed(term)} is a whole number, but ${advice(printed(term))}`);
  }
  const rate = program.hold(code);
  // A ratio or a percentage may well pass 100%.
  const parts = everyPart(part);
  if (
    part.kind === "number" ||
    isPercent ||
    parts.some((each) => each.kind === "chain" && each.operators.includes("/"))
  )
    return rate;
  const isCount = (isWhole || (isGiven && !isShare)) && !parts.some((each) => each.kind === "number" && each.isPercent);
  const text = part.kind === "chain" ? `(${printed(part)})` : printed(part);
  const message = (shown: unknown): string => `${printed(part)} is ${shown}, but ${advice(text)}`;
  program.failIf(isCount ? `${rate} > 1` : `${rate} >= ${DOUBTFUL_RATE}`, message, rate);
  return rate;
}

export function compileChance(part: Expression, scope: Scope): Value {
  const { program } = scope;
  if (part.kind === "number" && part.value > 1 && !part.isPercent)
    throw new ParseError(`a chance of ${part.value} is over 1; did you mean ${part.value}%?`);
  const dice = diceFor({ kind: "call", name: "chance", parts: [part] }, scope);
  const rate = rateOf(part, scope);
  const holds = program.hold(`${rate} > 1e-9 && (${rate} > 1 - 1e-9 || ${dice}.chance(${rate}))`);
  program.tell(`${program.constant(noteChance)}(${rate}, ${holds});`);
  return flag(holds);
}

/** The code for how many dice there are, and for their sides. A number that is written out is checked now. */
function sizesOf({ parts: [count, sides], explode }: Roll, scope: Scope): string[] {
  const { program } = scope;
  const fewest = explode ? 2 : 1;
  const tooMany = (value: unknown): string =>
    `${grouped(Number(value))} dice is over the limit of ${grouped(LIMITS.formulaDice)} in a formula`;
  const wrongSides = (value: unknown): string => {
    if (Number(value) < fewest)
      return explode ? "a die that explodes needs at least 2 sides" : "a die needs at least 1 side";
    return `${grouped(Number(value))} is over the limit of ${grouped(LIMITS.formulaValue)} for a value in a formula`;
  };
  const checked = (part: Expression, least: number, most: number, message: (value: unknown) => string): string => {
    const code = asWhole(part, scope);
    if (part.kind === "number" && (part.value < least || part.value > most)) throw new ParseError(message(part.value));
    if (part.kind === "number") return String(Math.max(0, part.value));
    const held = program.hold(code);
    program.failIf(`!(${held} >= ${least} && ${held} <= ${most})`, message, held);
    return program.hold(`Math.max(0, ${held}) | 0`);
  };
  return [
    checked(count, Number.NEGATIVE_INFINITY, LIMITS.formulaDice, tooMany),
    checked(sides, fewest, LIMITS.formulaValue, wrongSides),
  ];
}

/** The code for the dice as a player would write them, now that their number is known. */
function labelOf(roll: Roll, [count, sides, kept]: readonly string[], { program }: Scope): string {
  const label = (n: number, faces: number, keeps = ""): string => `${n}d${faces}${roll.explode}${roll.keep}${keeps}`;
  return `${program.constant(label)}(${count}, ${sides}, ${kept})`;
}

export function compileRoll(roll: Roll, scope: Scope): Value {
  if (roll.explode || roll.keep) return toNumber(compilePool(roll, scope), roll, scope);
  const [count, sides] = sizesOf(roll, scope);
  const code = (dice: string): string => (count === "1" ? `${dice}.die(${sides})` : `${dice}.sum(${count}, ${sides})`);
  return noted(roll, scope, code, labelOf(roll, [count, sides], scope));
}

export function compilePool(roll: Expression, scope: Scope): Value {
  if (roll.kind !== "dice") throw misplaced(printed(roll), compile(roll, scope), "a roll such as 5d6 or (skill)d10");
  const { program } = scope;
  const dice = diceFor(roll, scope);
  const sizes = sizesOf(roll, scope);
  if (roll.keep) sizes.push(program.hold(asWhole(roll.parts[2], scope)));
  const [count, sides, kept] = sizes;
  const pool = program.hold(`${program.made(() => new Pools())}.at(depth)`);
  program.add(`${pool}.roll(${dice}, ${count}, ${sides}, ${roll.explode.length});`);
  program.tell(`${program.constant(note)}(${labelOf(roll, sizes, scope)}, ${pool});`);
  const keep = roll.keep === "kh" || roll.keep === "dl" ? "keepHighest" : "keepLowest";
  if (roll.keep) program.add(`${pool}.${keep}(${roll.keep[0] === "k" ? kept : `${pool}.size - ${kept}`});`);
  return { type: "pool", code: pool };
}

/** Counts the dice of a pool that pass a test against a number, or against another pool's dice, paired from the top. */
export function compileSuccesses(test: Expression, scope: Scope): Value {
  if (test.kind !== "chain" || !isComparison(test))
    throw new ParseError("successes() takes a test of each die; write it like successes(5d10 >= 8)");
  const { program } = scope;
  const [left, right] = test.parts;
  const pool = left.kind === "dice" ? compilePool(left, scope) : compile(left, scope);
  if (pool.type !== "pool") throw misplaced(printed(left), pool, "a roll such as (skill)d10, or a pool()");
  const other = right.kind === "dice" ? compilePool(right, scope) : compile(right, scope);
  const [total, i] = [program.hold("0"), program.name()];
  const bound = other.type === "pool" ? quantity(`${other.code}.face(${i})`, true) : toNumber(other, right, scope);
  const size = other.type === "pool" ? `Math.min(${pool.code}.size, ${other.code}.size)` : `${pool.code}.size`;
  program.block(`for (let ${i} = ${size}; ${i} > 0; ${i}--)`, () => {
    const face = quantity(`${pool.code}.face(${i})`, true);
    program.add(`if (${compared(face, test.operators[0], bound, scope)}) ${total}++;`);
  });
  return quantity(total, true);
}
