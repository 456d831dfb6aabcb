import { onceEach } from "../../once-each.js";
import { KIND, type Kind } from "../ai/menu.js";
import type { SeenFight, SeenFighter, SeenVariable } from "../ai/seen.js";
import { seenVariablesOf } from "../ai/variables.js";
import type { Ruleset } from "../api/definition.js";

const TARGET = "target.";
/** These follow from who is in and with what life, which is seen anyway. */
const DERIVED = ["life", "lifePercent", "allies", "enemies"];

const LIFE: SeenVariable = ({ life }) => life;

type Reader = (values: Float64Array, fighter: SeenFighter, other: SeenFighter, fight: SeenFight) => void;

/** The least and the greatest value seen of each variable, for each kind of choice. Null for one that only tells archetypes apart. */
export type Ranges = readonly (readonly (readonly [least: number, most: number] | null)[])[];

/** Reads what tactics can read, and nothing else: the chooser's variables, another fighter's, and those of the moment. */
export class Sight {
  /** The chooser's life and variables, then the other's, then the moment's. */
  readonly values: Float64Array;
  /** How many values each of the two fighters has. */
  readonly ofFighter: number;
  /** For each kind of choice, the name that tactics give each value. */
  readonly names: readonly (readonly string[])[];
  private readonly readers: readonly Reader[];
  private readonly otherReader: Reader;

  constructor(ruleset: Ruleset) {
    const { tactics, defense } = seenVariablesOf(ruleset);
    const shared = [...tactics.keys()]
      .filter((name) => name.startsWith(TARGET))
      .map((name) => name.slice(TARGET.length))
      .filter((name) => !DERIVED.includes(name) || Object.hasOwn(ruleset.variables ?? {}, name));
    const own = ["life", ...shared];
    const both = [...own, ...own.map((name) => TARGET + name)];
    const withMoment = (variables = {}): string[] => [...both, ...Object.keys(variables)];
    this.names = [withMoment(ruleset.tactics?.variables), withMoment(ruleset.defense?.variables), both];
    this.values = new Float64Array(Math.max(...this.names.map(({ length }) => length)));
    this.ofFighter = own.length;
    const readerOf = (kind: number, from: number): Reader => {
      const variables = kind === KIND.defense ? defense : tactics;
      const sources = this.names[kind].map((name, i) => {
        const isOthers = i >= own.length && i < both.length;
        const variable = i === 0 || i === own.length ? LIFE : variables.get(isOthers ? own[i - own.length] : name);
        return { variable: variable as SeenVariable, place: i, isOthers };
      });
      return compile(sources.slice(from));
    };
    this.readers = this.names.map((_, kind) => readerOf(kind, 0));
    this.otherReader = readerOf(KIND.target, own.length);
  }

  /** Fills `values`, and says how many there are. */
  look(kind: Kind, fighter: SeenFighter, other: SeenFighter, fight: SeenFight): number {
    this.readers[kind](this.values, fighter, other, fight);
    return this.names[kind].length;
  }

  /** Fills only the other's part of `values`. */
  glance(fighter: SeenFighter, other: SeenFighter, fight: SeenFight): void {
    this.otherReader(this.values, fighter, other, fight);
  }
}

/** Whose variables stand beside the fighter's own: those of whoever is aimed at, or if that is itself, the weakest enemy's. */
export function subjectOf(fighter: SeenFighter, aimedAt: SeenFighter): SeenFighter {
  if (aimedAt !== fighter) return aimedAt;
  const { enemies } = fighter;
  let weakest = enemies[0];
  for (let i = 1; i < enemies.length; i++) {
    if (!enemies[i].isOut && (weakest.isOut || enemies[i].life < weakest.life)) weakest = enemies[i];
  }
  return weakest;
}

/** One for each ruleset, so that its code is compiled once. */
export const sightOf = onceEach((ruleset: Ruleset): Sight => new Sight(ruleset));

/** A call of its own for each variable, which V8 can inline. Only numbers enter this code: nothing from a scenario does. */
function compile(sources: readonly { variable: SeenVariable; place: number; isOthers: boolean }[]): Reader {
  const constants = sources.map((_, i) => `const v${i} = sources[${i}].variable;`);
  const reads = sources.map(
    ({ place, isOthers }, i) => `values[${place}] = +v${i}(${isOthers ? "b, a" : "a, b"}, fight) || 0;`,
  );
  return new Function("sources", `${constants.join("")} return (values, a, b, fight) => { ${reads.join("")} };`)(
    sources,
  );
}
