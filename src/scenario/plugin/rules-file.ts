import type { Ruleset } from "../../engine/api/definition.js";
import { compileRules } from "../../rules-file/compile-rules.js";
import { OUR_SCENARIO_KEYS, ourArchetypeKeys } from "../format.js";

const MOST_KEPT = 8;

/** V8 needs time to warm new code, so the same text is compiled once in a thread. */
const compiled = new Map<string, Ruleset>();

/** Throws every mistake in the text, placed in `file`, in one `InputError`. */
export function rulesetOfText(text: string, file: string): Ruleset {
  let ruleset = compiled.get(text);
  if (ruleset === undefined) {
    const taken = { tables: OUR_SCENARIO_KEYS, stats: ourArchetypeKeys({} as Ruleset) };
    ruleset = compileRules(text, file, taken).ruleset;
    if (compiled.size === MOST_KEPT) compiled.clear();
    compiled.set(text, ruleset);
  }
  return ruleset;
}
