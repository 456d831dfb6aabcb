import type { Creation } from "../../engine/api/creation.js";
import type { Ruleset } from "../../engine/api/definition.js";
import type { Part } from "../../language/read/part.js";
import { type CompiledRules, compileRules } from "../../rules-file/compile-rules.js";
import { gameOfCreation, rootOf } from "../../rules-file/root.js";
import { BUILT_IN } from "../../rulesets/index.js";
import { InputError } from "../../text/mistake.js";
import { hint, quoted } from "../../text/wording.js";
import { OUR_SCENARIO_KEYS, ourArchetypeKeys } from "../format.js";

const MOST_KEPT = 8;

/** V8 needs time to warm new code, so the same text is compiled once in a thread. */
const compiled = new Map<string, CompiledRules>();

/** Rejects with every mistake in the text, placed in `file`, in one `InputError`. */
export async function rulesOfText(text: string, file: string): Promise<Pick<CompiledRules, "ruleset" | "warnings">> {
  let rules = compiled.get(text);
  if (rules === undefined) {
    const root = rootOf(text, file);
    const creation = await creationOf(root);
    rules = compileRules(root, { tables: OUR_SCENARIO_KEYS, stats: ourArchetypeKeys({} as Ruleset) }, creation);
    if (compiled.size === MOST_KEPT) compiled.clear();
    compiled.set(text, rules);
  }
  return { ruleset: rules.ruleset, warnings: rules.warnings.map((warning) => ({ ...warning, source: file })) };
}

async function creationOf(root: Part): Promise<Creation | undefined> {
  const section = new Map(root.entries()).get("creation");
  if (section === undefined) return undefined;
  const game = gameOfCreation(root);
  const load = BUILT_IN.get(game ?? "");
  if (load) return (await load()).default;
  const known = [...BUILT_IN.keys()];
  section.reject(
    game
      ? `there is no built-in game ${quoted(game)}; ${hint(game, known)}`
      : `needs a game: one of ${known.join(", ")}`,
  );
  throw new InputError(root.mistakes);
}
