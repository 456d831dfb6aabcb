import { hint, ParseError, quoted } from "../../text/wording.js";
import { asFlag, asNumber, compile, divisor, toNumber } from "./operands.js";
import { compileChance, compilePool, compileSuccesses } from "./rolls.js";
import { type Call, type Expression, everyPart, printed } from "./syntax.js";
import { noted } from "./told-rolls.js";
import {
  DESCRIBED,
  eachOf,
  flag,
  HAIR,
  hair,
  type List,
  misplaced,
  type Quantity,
  quantity,
  type Scope,
  type Value,
  withValues,
  wordIn,
} from "./values.js";

interface Builtin {
  readonly example: string;
  readonly least: number;
  readonly most: number;
  compile(parts: readonly Expression[], scope: Scope, words: readonly string[]): Value;
}

const MANY = 1_000;

function builtin(example: string, least: number, most: number, write: Builtin["compile"]): Builtin {
  return { example, least, most, compile: write };
}

function rounding(name: string, round: (code: string) => string): Builtin {
  return builtin(`${name}(attack / 2)`, 1, 1, ([part], scope) => {
    const value = asNumber(part, scope);
    return value.isWhole ? value : quantity(`(${round(scope.program.hold(value.code))} + 0)`, true);
  });
}

/** Most numbers are small and not negative. Dropping the fraction of one is quick, and shows V8 that the rest is whole. */
const ifSmall = (x: string, raised: string, otherwise: string): string =>
  `(${x} >= 0 && ${x} < ${2 ** 29} ? (${raised}) | 0 : ${otherwise})`;

const floored = (x: string): string => ifSmall(x, `${x} + ${hair(x)}`, `Math.floor(${x} + ${hair(x)})`);

/** For a number that is not negative, whose hair is the same as `hair` gives. */
const plusHalf = (x: string): string => `${x} * ${1 + HAIR.share} + ${0.5 + HAIR.least}`;
const rounded = (x: string): string =>
  ifSmall(x, plusHalf(x), `Math.sign(${x}) * Math.floor(${plusHalf(`Math.abs(${x})`)})`);

/** The list that an expression names, if it names one. */
export function listIn(expression: Expression, scope: Scope): List | undefined {
  if (expression.kind !== "name") return undefined;
  const value =
    scope.findList?.(expression.name.toLowerCase()) ?? scope.program.apart(() => compile(expression, scope)).result;
  return value.type === "list" ? value : undefined;
}

function requireList(expression: Expression, scope: Scope): List {
  const list = listIn(expression, scope);
  if (list) return list;
  throw misplaced(printed(expression), compile(expression, scope), "a list or a group such as enemies");
}

/** Writes `body` for each item of a list, which `part` calls `it`. */
function over(list: List, part: Expression, scope: Scope, body: (inner: Scope) => void): void {
  if (!everyPart(part).some((each) => each.kind === "name" && /^it(?:\.|$)/i.test(each.name))) {
    throw new ParseError(`${quoted(printed(part))} is the same for each; call each one "it", as in it.life`);
  }
  eachOf(list, scope.program, (item) => body(withValues(scope, [["it", item]])));
}

function count([of, test]: readonly Expression[], scope: Scope): Quantity {
  const { program } = scope;
  const pool = test || listIn(of, scope) ? undefined : compile(of, scope);
  if (pool?.type === "pool") return quantity(`${pool.code}.size`, true);
  const list = requireList(of, scope);
  const total = program.hold("0");
  if (test) over(list, test, scope, (inner) => program.add(`if (${asFlag(test, inner)}) ${total}++;`));
  else eachOf(list, program, () => program.add(`${total}++;`));
  return quantity(total, true);
}

/** Joins a number of each item of a list. `join` is given the result so far, the next number and how many came before. */
function folded([of, part]: readonly Expression[], scope: Scope, start: number, join: (...codes: string[]) => string) {
  const { program } = scope;
  const [result, seen] = [program.hold(String(start)), program.hold("0")];
  let isWhole = true;
  over(requireList(of, scope), part, scope, (inner) => {
    const value = asNumber(part, inner);
    isWhole = value.isWhole;
    program.add(`${result} = ${join(result, program.hold(value.code), seen)}; ${seen}++;`);
  });
  return { ...quantity(result, isWhole), seen };
}

function extreme(name: "min" | "max"): Builtin {
  return builtin(`${name}(1, attack - armor) or ${name}(enemies, it.life)`, 2, MANY, (parts, scope) => {
    const hasIt = everyPart(parts[1]).some((each) => each.kind === "name" && /^it(?:\.|$)/i.test(each.name));
    if (parts.length === 2 && hasIt && listIn(parts[0], scope))
      return folded(parts, scope, 0, (best, next, seen) => `${seen} === 0 ? ${next} : Math.${name}(${best}, ${next})`);
    const values = parts.map((part) => asNumber(part, scope));
    const isWhole = values.every((value) => value.isWhole);
    return quantity(`Math.${name}(${values.map(({ code }) => code).join(", ")})`, isWhole);
  });
}

/** `if(test, value, test, value, ..., otherwise)`. Only the value that is chosen is worked out. */
function choice(parts: readonly Expression[], scope: Scope, words: readonly string[]): Value {
  if (parts.length % 2 === 0) throw new ParseError("if() needs a last value, for when no test holds: if(test, 2, 1)");
  const { program } = scope;
  const [result, label] = [program.name(), program.name()];
  const isValue = (i: number): boolean => i % 2 === 1 || i === parts.length - 1;
  const branches = parts.map((part, i) =>
    program.apart(() => {
      const value = isValue(i) ? compile(part, scope, words) : flag(asFlag(part, scope));
      return ["flag", "word", "fighter"].includes(value.type) ? value : toNumber(value, part, scope);
    }),
  );
  const values = branches.filter((_, i) => isValue(i)).map((branch) => branch.result);
  const [first] = values;
  const isAlike = values.every(({ type }) => type === first.type);
  program.add(`let ${result};`);
  program.block(`${label}:`, () => {
    for (const [i, { lines, result: value }] of branches.entries()) {
      program.addAll(lines);
      if (isValue(i)) program.add(`${result} = ${isAlike ? value.code : toNumber(value, parts[i], scope).code};`);
      else program.add(`if (${value.code}) {`);
      if (i % 2 === 1) program.add(`break ${label}; }`);
    }
  });
  if (isAlike && first.type === "flag") return flag(result);
  if (isAlike && first.type === "word")
    return { type: "word", code: result, words: values.flatMap((value) => ("words" in value ? value.words : [])) };
  if (isAlike && first.type === "fighter")
    return (requireList({ kind: "name", name: "team" }, scope) as List).item(result);
  return quantity(
    result,
    values.every((value) => value.type !== "number" || value.isWhole),
  );
}

function diceField(part: Expression, scope: Scope): string {
  const value = compile(part, scope);
  if (value.type !== "dice") throw misplaced(printed(part), value, "a field of the type dice");
  return value.code;
}

const FUNCTIONS = new Map<string, Builtin>(
  Object.entries({
    if: builtin("if(critical, 2, 1)", 3, MANY, choice),
    min: extreme("min"),
    max: extreme("max"),
    floor: rounding("floor", floored),
    ceil: rounding("ceil", (x) => `Math.ceil(${x} - ${hair(x)})`),
    round: rounding("round", rounded),
    abs: builtin("abs(level - target.level)", 1, 1, ([part], scope) => {
      const { code, isWhole } = asNumber(part, scope);
      return quantity(`Math.abs(${code})`, isWhole);
    }),
    sqrt: builtin("sqrt(level)", 1, 1, ([part], scope) => {
      const x = scope.program.hold(asNumber(part, scope).code);
      scope.program.failIf(`${x} < -1e-9`, (value) => `${printed(part)} is ${value}, which has no square root`, x);
      return quantity(`Math.sqrt(Math.max(0, ${x}))`, false);
    }),
    clamp: builtin("clamp(accuracy, 5%, 95%)", 3, 3, (parts, scope) => {
      const [x, least, most] = parts.map((part) => asNumber(part, scope));
      const code = `Math.max(${least.code}, Math.min(${most.code}, ${x.code}))`;
      return quantity(code, x.isWhole && least.isWhole && most.isWhole);
    }),
    mod: builtin("mod(round, 3)", 2, 2, (parts, scope) => {
      const [x, y] = parts.map((part) => asNumber(part, scope));
      const [held, by] = [scope.program.hold(x.code), divisor(y, parts[1], scope)];
      const times = floored(scope.program.hold(`${held} / ${by}`));
      return quantity(`(${held} - ${by} * ${times})`, x.isWhole && y.isWhole);
    }),

    count: builtin("count(enemies, it.life < 10)", 1, 2, count),
    any: builtin("any(allies, it.life < 10)", 2, 2, (parts, scope) => flag(`(${count(parts, scope).code} > 0)`)),
    all: builtin("all(enemies, it.life < 10)", 2, 2, ([of, test], scope) =>
      flag(`(${count([of, { kind: "not", parts: [test] }], scope).code} === 0)`),
    ),
    sum: builtin("sum(enemies, it.life)", 2, 2, (parts, scope) => folded(parts, scope, 0, (x, y) => `${x} + ${y}`)),
    product: builtin("product(target.types, chart[move.type][it])", 2, 2, (parts, scope) =>
      folded(parts, scope, 1, (x, y) => `${x} * ${y}`),
    ),
    average: builtin("average(move.damage) or average(team, it.life)", 1, 2, (parts, scope) => {
      if (parts.length === 1) return quantity(`${diceField(parts[0], scope)}.mean`, false);
      const { code, seen } = folded(parts, scope, 0, (x, y) => `${x} + ${y}`);
      return quantity(`(${code} / Math.max(1, ${seen}))`, false);
    }),
    has: builtin("has(move.tags, fire)", 2, 2, ([of, part], scope) => {
      const list = requireList(of, scope);
      const item = list.item("0");
      if (item.type !== "word") throw new ParseError(`has() looks in a list of words, and ${printed(of)} is not one`);
      const word = compile(part, scope, item.words);
      if (word.type !== "word") throw misplaced(printed(part), word, DESCRIBED.word);
      if (!word.words.some((each) => wordIn(item.words, each) !== undefined))
        throw new ParseError(`${printed(of)} never has ${quoted(word.words[0])}; ${hint(word.words[0], item.words)}`);
      return flag(`${list.code}.includes(${word.code})`);
    }),

    chance: builtin("chance(25%)", 1, 1, ([part], scope) => compileChance(part, scope)),
    pool: builtin("pool(5d6)", 1, 1, ([part], scope) => compilePool(part, scope)),
    successes: builtin("successes(5d10 >= 8)", 1, 1, ([part], scope) => compileSuccesses(part, scope)),
    dice: builtin("dice(move.damage)", 1, 1, ([part], scope) => {
      const code = diceField(part, scope);
      const call: Call = { kind: "call", name: "dice", parts: [part] };
      return noted(call, scope, (dice) => `${dice}.roll(${code}.diceAlone())`);
    }),
    most: builtin("most(move.damage)", 1, 1, ([part], scope) => quantity(`${diceField(part, scope)}.most`, true)),
  }),
);

export const FUNCTION_NAMES: readonly string[] = [...FUNCTIONS.keys()];

export function compileCall({ name, parts }: Call, scope: Scope, words: readonly string[]): Value {
  const known = FUNCTIONS.get(name.toLowerCase());
  if (known === undefined)
    throw new ParseError(`unknown function ${quoted(name)}; ${hint(name, scope.functions ?? [], FUNCTIONS.keys())}`);
  if (parts.length < known.least || parts.length > known.most)
    throw new ParseError(`${name}() cannot take ${parts.length} values; write it like ${known.example}`);
  return known.compile(parts, scope, words);
}
