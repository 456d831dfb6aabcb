import { RULES_LIMITS } from "../../limits.js";
import { type Mistake, mistakeAt, stopIfSwamped } from "../../text/mistake.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import type { Path } from "../../text/path.js";
import { parseTime } from "../../text/times.js";
import { grouped, hint, ParseError, quoted } from "../../text/wording.js";
import { fieldsOf, isBlank, isList, isMap, type Node, nodeFrom, textOf } from "../../text/yaml/node.js";
import { refuseRange } from "../check/expressions/slips.js";
import { parseExpression } from "./parse.js";
import type { Expression } from "./syntax.js";

/** Stops work that depends on something whose mistake has been reported. */
export class Reported extends Error {}

const FLAGS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

function opened(text: string): number {
  return text.split("(").length - text.split(")").length;
}

/** A value in a rules file, which knows its place and reports its own mistakes. */
export class Part {
  #expression: Expression | undefined = undefined;

  constructor(
    readonly node: Node,
    readonly path: Path,
    readonly mistakes: Mistake[],
  ) {}

  get isMap(): boolean {
    return isMap(this.node.value) && !isBlank(this.node);
  }

  get isList(): boolean {
    return isList(this.node.value);
  }

  get isBlank(): boolean {
    return isBlank(this.node) || this.node.value === null;
  }

  get text(): string | undefined {
    return textOf(this.node);
  }

  reject(message: string): void {
    this.mistakes.push(mistakeAt(this.node.place, this.path, message));
    stopIfSwamped(this.mistakes);
  }

  /** To throw where the mistake has been reported already. */
  reported(): Reported {
    return new Reported();
  }

  /** Reports a `ParseError` of `work` here, and then throws `Reported`. */
  blame<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.reject(error.message);
      throw new Reported();
    }
  }

  /** The same, but goes on, so that every mistake is found at once. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return this.blame(work);
    } catch (error) {
      if (error instanceof Reported) return undefined;
      throw error;
    }
  }

  entries(): [string, Part][] {
    if (!isMap(this.node.value) && !this.isBlank) this.reject(`expected a map, not ${this.shown()}`);
    const fields = [...fieldsOf(this.node)];
    // In { a: max(1, x) } YAML sees a second key, which the mistake in the first value explains.
    const cut = fields.findIndex(([, node]) => opened(textOf(node) ?? "") > 0);
    const kept = fields.filter(([, node], i) => cut < 0 || i <= cut || !isBlank(node));
    if (kept.length > RULES_LIMITS.names && this.path[0] !== "charts") {
      this.reject(`${grouped(kept.length)} names is over the limit of ${RULES_LIMITS.names}`);
      kept.length = RULES_LIMITS.names;
    }
    return kept.map(([key, node]) => [key, new Part(node, [...this.path, key], this.mistakes)]);
  }

  /** A map that may have just these keys. */
  keys<Key extends string>(known: Readonly<Record<Key, unknown>>): Partial<Record<Key, Part>> {
    const found = this.entries().filter(([key, part]) => {
      if (!Object.hasOwn(known, key)) part.reject(`unknown key; ${hint(key, Object.keys(known))}`);
      return Object.hasOwn(known, key);
    });
    return Object.fromEntries(found) as Partial<Record<Key, Part>>;
  }

  /** One value is a list of one. */
  items(): Part[] {
    const { value } = this.node;
    if (!isList(value)) return this.isBlank ? [] : [this];
    const items = value.map((node, i) => new Part(node, [...this.path, i], this.mistakes));
    const cut = items.findIndex(({ node }) =>
      [node, ...fieldsOf(node).values()].some((each) => opened(textOf(each) ?? "") > 0),
    );
    return items.filter((item, i) => cut < 0 || i <= cut || item.text === undefined || /^[a-z]{3,}$/i.test(item.text));
  }

  /** Some of its text, as a value of its own at the same place. */
  piece(text: string): Part {
    return new Part(nodeFrom(text, this.node.place), this.path, this.mistakes);
  }

  /** A list of just these of its items. */
  withItems(items: readonly Part[]): Part {
    const some = new Part(this.node, this.path, this.mistakes);
    some.items = () => [...items];
    return some;
  }

  get isFlag(): boolean {
    return FLAGS.has(this.text?.toLowerCase() ?? "");
  }

  shown(): string {
    return this.isBlank ? "nothing" : quoted(this.text ?? (this.isList ? [] : {}));
  }

  /** This and the readers below throw `Reported`. */
  word(wanted = "a name"): string {
    return this.blame(() => {
      if (!this.text) throw new ParseError(`expected ${wanted}, not ${this.shown()}`);
      return this.text;
    });
  }

  oneOf<Word extends string>(words: readonly Word[], noun = "value"): Word {
    const text = this.word(`one of ${words.join(", ")}`);
    return this.blame(() => {
      const word = words.find((each) => each.toLowerCase() === text.toLowerCase());
      if (word === undefined) throw new ParseError(`unknown ${noun} ${quoted(text)}; ${hint(text, words)}`);
      return word;
    });
  }

  number(isWhole = false): number {
    return this.blame(() => {
      const number = parsePercentOrNumber(this.text ?? "");
      if (number !== undefined && (!isWhole || (Number.isInteger(number) && !this.text?.endsWith("%")))) return number;
      throw new ParseError(`expected ${isWhole ? "a whole number" : "a number"}, not ${this.shown()}`);
    });
  }

  /** In seconds. */
  time(): number {
    return this.blame(() => {
      const time = parseTime(this.text ?? "") ?? (Number(this.text) === 0 ? 0 : undefined);
      if (time === undefined) throw new ParseError(`expected a time such as 1.5s, 400ms or 2min, not ${this.shown()}`);
      return time;
    });
  }

  flag(): boolean {
    return this.blame(() => {
      const flag = FLAGS.get(this.text?.toLowerCase() ?? "");
      if (flag === undefined) throw new ParseError(`expected true or false, not ${this.shown()}`);
      return flag;
    });
  }

  expression(): Expression {
    const text = this.word("a formula");
    this.#expression ??= this.blame(() => {
      if (opened(text) > 0) {
        throw new ParseError(
          'a "(" is not closed; inside { } or [ ] a comma ends the value, so there put the formula in quotes',
        );
      }
      refuseRange(text);
      return parseExpression(text, { noun: "formula", operand: "a number, a name or dice", hasTimes: true });
    });
    return this.#expression;
  }
}

/** A flag that may be left out. */
export function isSet(part: Part | undefined): boolean {
  return part?.attempt(() => part.flag()) ?? false;
}

/** A whole number from 1 that may be left out. */
export function countIn(part: Part | undefined, most: number): number | undefined {
  return part?.attempt(() => {
    const count = part.number(true);
    if (count < 1 || count > most) throw new ParseError(`must be from 1 to ${grouped(most)}`);
    return count;
  });
}
