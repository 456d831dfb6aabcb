import { grouped, ParseError } from "../../text/wording.js";

/** A rule that could not be carried out, such as a division by zero. */
export class RuleError extends Error {
  constructor(
    message: string,
    /** The line of a rules file. */
    readonly line?: number,
  ) {
    super(message);
  }
}

/** V8 tunes each copy of the code to its use, so that neither a replay nor a rehearsal slows the fights. */
export type Copy = "playing" | "telling" | "rehearsing";

/** Marks a line that only the narrating copy of the code has. */
const TOLD = "/*told*/";

/**
 * JavaScript in the making. Only numbers and identifiers made here enter it: each name, word and message of the user's
 * is handed over as a constant, so that no text of theirs can run.
 */
export class Program {
  /** The line of the rules file that is being compiled. */
  line: number | undefined = undefined;
  /** How many rolls have been compiled. */
  rolls = 0;
  /** Each word by its number. `none` is 0, so that it fails as a condition. */
  readonly words: string[] = ["none"];
  private readonly wordNumbers = new Map([["none", 0]]);
  private readonly constants = new Map<unknown, string>();
  private readonly functions: string[] = [];
  private readonly labelled = new Map<string, string>();
  private lines: string[] = [];
  private names = 0;
  private size = 0;

  constructor(private readonly mostSize: number = Number.POSITIVE_INFINITY) {}

  constant(value: unknown): string {
    // V8 looks a property up quickly only by a string that has been a key itself.
    const kept = typeof value === "string" ? Object.keys({ [value]: 0 })[0] : value;
    if (!this.constants.has(value)) this.constants.set(kept, `k${this.constants.size}`);
    return this.constants.get(value) as string;
  }

  /** A constant that `code` makes, once for each `label`. */
  shared(label: string, code: string): string {
    if (!this.labelled.has(label)) {
      this.labelled.set(label, this.name());
      this.functions.push(`const ${this.labelled.get(label)} = ${code};`);
    }
    return this.labelled.get(label) as string;
  }

  /** A constant of which each copy of the code has its own. */
  made(make: () => unknown): string {
    const name = this.name();
    this.functions.push(`const ${name} = ${this.constant(make)}();`);
    return name;
  }

  word(word: string): number {
    const key = word.toLowerCase();
    if (!this.wordNumbers.has(key)) this.wordNumbers.set(key, this.words.push(word) - 1);
    return this.wordNumbers.get(key) as number;
  }

  name(): string {
    return `v${this.names++}`;
  }

  /** Counts a piece of work against the limit, since formulas that use each other can unfold without end. */
  grow(): void {
    if (++this.size <= this.mostSize) return;
    throw new ParseError(
      `with formulas and procedures spelled out, the rules are over the limit of ${grouped(this.mostSize)} parts`,
    );
  }

  get isOvergrown(): boolean {
    return this.size > this.mostSize;
  }

  add(line: string): void {
    this.lines.push(line);
  }

  tell(line: string): void {
    this.lines.push(`${TOLD}${line}`);
  }

  /** Works `code` out now, and gives the variable that holds it. */
  hold(code: string): string {
    const name = this.name();
    this.add(`let ${name} = ${code};`);
    return name;
  }

  /** `head { ... }` */
  block(head: string, body: () => void): void {
    this.add(`${head} {`);
    body();
    this.add("}");
  }

  /** Gives the lines that `body` writes, to be added later or not at all. */
  apart<Result>(body: () => Result): { lines: string[]; result: Result } {
    const outer = this.lines;
    const lines: string[] = [];
    this.lines = lines;
    try {
      return { lines, result: body() };
    } finally {
      this.lines = outer;
    }
  }

  addAll(lines: readonly string[]): void {
    for (const line of lines) this.add(line);
  }

  /** Writes a function, which may be called from anywhere. */
  define(parameters: string, body: () => void, name: string = this.name()): string {
    const { lines } = this.apart(() => this.block(`function ${name}(${parameters})`, body));
    for (const line of lines) this.functions.push(line);
    return name;
  }

  /** Stops the run if `test` holds. `message` is given the value of `shown`. */
  failIf(test: string, message: (value: unknown) => string, shown = "0"): void {
    const { line } = this;
    const fail = (value: unknown): never => {
      throw new RuleError(message(value), line);
    };
    this.add(`if (${test}) ${this.constant(fail)}(${shown});`);
  }

  /** `depth` counts the triggers under way, so that each has dice pools of its own. */
  source(result: string, copy: Copy = "playing"): string {
    const isTold = copy === "telling";
    const constants = [...this.constants.values()].map((name, i) => `const ${name} = constants[${i}];`);
    const lines = this.functions.filter((line) => isTold || !line.startsWith(TOLD));
    const head = `"use strict"; /* ${copy} */ const isTold = ${isTold}; var depth = 0;`;
    return [head, ...constants, ...lines, `return ${result};`].join("\n");
  }

  /** Gives what the code `result` comes to. */
  build<Result>(result: string, copy?: Copy): Result {
    return new Function("constants", this.source(result, copy))([...this.constants.keys()]);
  }
}
