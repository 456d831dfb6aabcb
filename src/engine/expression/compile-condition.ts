import type { Variable } from "../api/definition.js";
import type { Game } from "../api/game.js";
import type { Condition } from "../fight/prepared-matchup.js";
import { type Operand, parseCondition, type Condition as Tree } from "./parse-condition.js";

type Variables = ReadonlyMap<string, Variable<Game>>;

const compiled = new WeakMap<Variables, Map<string, Condition>>();

/** A `when` as a function that V8 can inline its variables into. Only numbers enter the code. Throws a `ParseError`. */
export function compileCondition(typed: string, variables: Variables): Condition {
  const reads: string[] = [];
  const operand = (side: Operand): string =>
    typeof side === "number" ? `(${side})` : `+v${reads.push(side) - 1}(fighter, other, fight)`;
  const code = (tree: Tree): string => {
    if (tree.kind === "compare") return `(${operand(tree.left)} ${tree.comparison} ${operand(tree.right)})`;
    return tree.kind === "not"
      ? `!${code(tree.part)}`
      : `(${tree.parts.map(code).join(tree.kind === "or" ? "||" : "&&")})`;
  };
  const source = `return (fighter, other, fight) => ${code(parseCondition(typed, [...variables.keys()]))};`;
  const known = compiled.get(variables) ?? new Map<string, Condition>();
  const key = source + reads.join();
  if (!known.has(key)) {
    const bind = new Function(...reads.map((_, i) => `v${i}`), source);
    compiled.set(variables, known.set(key, { holds: bind(...reads.map((name) => variables.get(name))), reads }));
  }
  return known.get(key) as Condition;
}
