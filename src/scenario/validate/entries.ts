import type { Ruleset } from "../../engine/api/definition.js";
import { compileCondition, compilePreference } from "../../engine/expression/compile-condition.js";
import { type Entry, TARGET_POLICIES } from "../../engine/fight/prepared-matchup.js";
import type { Term } from "../../language/tree/terms.js";
import type { Path } from "../../text/path.js";
import { hint, ParseError, quoted } from "../../text/wording.js";
import type { EntryData } from "../format.js";
import type { Reviewer } from "./rulebook.js";

/** Decimals come first, then other fractions such as thirds. The scale sets the die, so the order must stay. */
const WEIGHT_SCALES = [1, 10, 100, 1000, ...Array.from({ length: 998 }, (_, i) => i + 2)];
const FINEST_DIE = 1_000_000;

/** What makes the weights whole numbers: exactly if they are simple fractions, and else to a millionth of their sum. */
function scaleOf(weights: readonly number[]): number {
  const exact = WEIGHT_SCALES.find((by) =>
    weights.every((weight) => Math.abs(Math.round(weight * by) / by - weight) <= weight * 1e-12),
  );
  return exact ?? FINEST_DIE / weights.reduce((sum, weight) => sum + weight);
}

function compiled(
  text: string | undefined,
  compile: (text: string) => Term,
  path: Path,
  reviewer: Reviewer,
): Term | undefined {
  try {
    return text === undefined ? undefined : compile(text);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    reviewer.reject(path, error.message);
    return undefined;
  }
}

export function readStand(
  text: string | undefined,
  ruleset: Ruleset,
  archetype: Path,
  reviewer: Reviewer,
): Term | undefined {
  return compiled(
    text,
    (typed) => compilePreference(typed, ruleset, "tactics", "highest"),
    [...archetype, "stand"],
    reviewer,
  );
}

/** Reads a `tactics` or `defense` list. `known` is undefined where a mistake elsewhere hides the fighter's moves. */
export function readEntries(
  data: readonly (Partial<EntryData> | undefined)[],
  list: "tactics" | "defense",
  known: readonly string[] | undefined,
  ruleset: Ruleset,
  archetype: Path,
  reviewer: Reviewer,
): Entry[] {
  const isKnown = new Set(known);
  return data.map((entry, index) => {
    const path = [...archetype, list, index];
    const {
      use = {},
      against,
      when,
      aim,
    }: Partial<Exclude<EntryData, string>> = typeof entry === "string" ? { use: entry } : (entry ?? {});
    const weights = typeof use === "string" ? [[use, 1] as const] : Object.entries(use);
    const scale = scaleOf(weights.map(([, weight]) => weight));
    if (!weights.some(([, weight]) => weight > 0) && !reviewer.isFaulty(path)) {
      reviewer.reject([...path, "use"], "needs a choice with a weight over 0");
    }

    const choices = weights.map(([typed, weight]) => {
      // A defense is a keyword, but a move is a name.
      const name =
        list === "defense" ? (known?.find((word) => word.toLowerCase() === typed.toLowerCase()) ?? typed) : typed;
      if (known && !isKnown.has(name)) {
        const problem =
          list === "tactics" ? `this fighter has no move ${quoted(name)}` : `unknown defense ${quoted(name)}`;
        reviewer.reject(typeof entry === "string" ? path : [...path, "use"], `${problem}; ${hint(name, known)}`);
      }
      return { name, weight: weight > 0 ? Math.max(1, Math.round(weight * scale)) : 0 };
    });

    const read = (within: Path, text: string | undefined, compile: (text: string) => Term): Term | undefined =>
      compiled(text, compile, [...path, ...within], reviewer);
    const condition = read(["when"], when, (text) => compileCondition(text, ruleset, list));
    if (aim === undefined) return { when: condition, against, choices };

    if (list === "defense") reviewer.reject([...path, "aim"], "a defense has nobody to aim at");
    const policy = TARGET_POLICIES.find((word) => typeof aim === "string" && word === aim.toLowerCase());
    if (policy) return { when: condition, against, choices, aim: { policy } };
    const { where, lowest, highest }: Exclude<typeof aim, string> = typeof aim === "string" ? { where: aim } : aim;
    if (lowest !== undefined && highest !== undefined)
      reviewer.reject([...path, "aim"], "give lowest or highest, not both");
    const pick = lowest === undefined ? "highest" : "lowest";
    return {
      when: condition,
      against,
      choices,
      aim: {
        where: read(["aim", "where"], where, (text) => compileCondition(text, ruleset, list, true)),
        preference: read(["aim", pick], lowest ?? highest, (text) => compilePreference(text, ruleset, list, pick)),
      },
    };
  });
}
