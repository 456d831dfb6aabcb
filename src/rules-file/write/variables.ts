import type { Scope, Value } from "../../engine/expression/values.js";
import { type Context, scopeOf } from "./frame.js";
import { defenderScope } from "./steps/reactions.js";
import { perMove } from "./turn-state.js";

/** The moves whose cooldowns and uses tactics can read, by their places in the fighter's list. */
const MOVES_WITH_VARIABLES = 6;

/** What tactics can read of a rules file's fighters. */
export class Variables {
  readonly types = new Map<string, "fraction" | readonly string[]>();

  constructor(private readonly context: Context) {}

  /** Each variable's name and function. */
  ofFighters(): [string, string][] {
    const { context } = this;
    const { writer, names } = context;
    const { program, declared } = writer;
    const own = [...declared.resources, ...declared.statuses].map(({ name }) => name);
    const all = [...new Set([...own, ...names.stats.names.map((name) => (name === "life" ? "maxLife" : name))])];
    const ofMoves = (["cooldown", "uses"] as const)
      .filter((name) => declared.moveField(name))
      .flatMap((name) =>
        Array.from({ length: MOVES_WITH_VARIABLES }, (_, i): [string, string] => {
          const left = perMove(writer).left(name, "self", `self.moves[${i}].sheet`);
          return [
            `${name}${i + 1}`,
            program.define("self", () => program.add(`return self.moves.length > ${i} ? ${left} : 0;`)),
          ];
        }),
      );
    const scope = scopeOf(context, { self: "self" }, false);
    return [...all.flatMap((name) => this.variables(name, () => scope.find(name.toLowerCase()))), ...ofMoves];
  }

  /** What only a `defense` list can read: the move that is coming, and what the step shows. */
  ofDefense(): [string, string][] {
    const scope: Scope = defenderScope(this.context);
    return ["move", ...this.context.shown.keys()].flatMap((name) =>
      this.variables(name, () => scope.find(name.toLowerCase())),
    );
  }

  /** One variable for a plain value, and one for each part or each word of any other. */
  private variables(name: string, read: () => Value | undefined): [string, string][] {
    const { program } = this.context.writer;
    const define = (code: (value: Value) => string): string =>
      program.define("self, target, fight", () => program.add(`return ${code(read() as Value)};`));
    const { result: value } = program.apart(read);
    const parts = (value?.members?.names() ?? []).flatMap((part) =>
      this.variables(`${name}.${part}`, () => read()?.members?.get(part.toLowerCase())),
    );
    switch (value?.type) {
      case "number":
      case "flag":
        if (value.type === "number" && !value.isWhole) this.types.set(name, "fraction");
        return [[name, define(({ code }) => code)], ...parts];
      case "word": {
        const numbers = value.words.map((word) => program.word(word));
        const places = Int32Array.from(program.words, (_, number) => numbers.indexOf(number));
        this.types.set(name, value.words);
        return [[name, define(({ code }) => `${program.constant(places)}[${code}]`)]];
      }
      case "list": {
        const item = value.item("0");
        const words = item.type === "word" ? item.words.filter((word) => word !== "none") : [];
        return words.map((word) => [
          `${name}.${word}`,
          define(({ code }) => `${code}.includes(${program.word(word)})`),
        ]);
      }
      default:
        return parts;
    }
  }
}
