import { Part } from "../language/read/part.js";
import { RULES_LIMITS } from "../limits.js";
import { inputError, type Mistake } from "../text/mistake.js";
import { grouped } from "../text/wording.js";
import { nodeAt, textOf } from "../text/yaml/node.js";
import { parseYaml } from "../text/yaml/parse-yaml.js";

/** Reads the YAML of a rules file. Throws an `InputError` if it is none. */
export function rootOf(text: string, file: string): Part {
  const { characters } = RULES_LIMITS;
  if (text.length > characters)
    throw inputError(
      file,
      `${grouped(text.length)} characters is over the limit of ${grouped(characters)} for a rules file`,
    );
  const mistakes: Mistake[] = [];
  const root = new Part(parseYaml(text, file, mistakes), [], mistakes);
  if (root.isMap && !root.entries().some(([key]) => key === "ruleset" || key === "archetypes")) return root;
  throw inputError(
    file,
    `is ${root.isMap ? "a scenario, " : ""}not a rules file, which starts with "apiVersion: 1" and declares a game's stats and steps`,
  );
}

/** The built-in game whose character creation it uses. */
export function gameOfCreation({ node }: Part): string | undefined {
  return textOf(nodeAt(node, ["creation", "game"]))?.toLowerCase();
}
