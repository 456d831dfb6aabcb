import type { Ruleset } from "../../engine/api/definition.js";
import { type CompiledRules, compileRules } from "../../rules-file/compile-rules.js";
import { OUR_SCENARIO_KEYS, ourArchetypeKeys } from "../format.js";

const MOST_KEPT = 8;

/** V8 needs time to warm new code, so the same text is compiled once in a thread. */
const compiled = new Map<string, CompiledRules>();

/** Throws every mistake in the text, placed in `file`, in one `InputError`. */
export function rulesOfText(text: string, file: string): Pick<CompiledRules, "ruleset" | "warnings"> {
  let rules = compiled.get(text);
  if (rules === undefined) {
    rules = compileRules(text, file, { tables: OUR_SCENARIO_KEYS, stats: ourArchetypeKeys({} as Ruleset) });
    if (compiled.size === MOST_KEPT) compiled.clear();
    compiled.set(text, rules);
  }
  return { ruleset: rules.ruleset, warnings: rules.warnings.map((warning) => ({ ...warning, source: file })) };
}
