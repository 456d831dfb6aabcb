import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_IN } from "../../rulesets/index.js";
import { editorSchema } from "../../scenario/editor-schema.js";
import { openScenario } from "../../scenario/load.js";
import { fileProblem, InputError, inputError } from "../../text/mistake.js";
import { quoted, suggestion } from "../../text/wording.js";

const STARTERS = fileURLToPath(new URL("../../../starters", import.meta.url));

/** The paths of the files that `init` wrote. */
export interface Starter {
  readonly scenario: string;
  readonly schema: string;
  /** Only for a custom ruleset. */
  readonly plugin?: string;
}

/** Writes a starter for a built-in ruleset or for "custom": all of its files, or else none. */
export async function init(folder: string, ruleset: string): Promise<Starter> {
  const name = ruleset.toLowerCase();
  const known = [...BUILT_IN.keys(), "custom"];
  if (!known.includes(name)) {
    throw inputError(`--ruleset ${ruleset}`, `unknown ruleset ${quoted(ruleset)}; ${suggestion(ruleset, known)}`);
  }
  const template = join(STARTERS, `${name}.yaml`);
  const { loaded } = await openScenario(template);
  const [scenario, schema, plugin] = ["scenario.yaml", "scenario.schema.json", "my-game.ts"].map((file) =>
    join(folder, file),
  );
  const files = new Map([
    [scenario, readFileSync(template, "utf8")],
    [schema, `${JSON.stringify(editorSchema(loaded.ruleset), null, 2)}\n`],
  ]);
  if (loaded.source.plugin) files.set(plugin, readFileSync(loaded.source.plugin.path, "utf8"));
  create(folder, files);
  return files.has(plugin) ? { scenario, schema, plugin } : { scenario, schema };
}

function create(folder: string, files: ReadonlyMap<string, string>): void {
  const written: string[] = [];
  try {
    mkdirSync(folder || ".", { recursive: true });
    const taken = [...files.keys()].filter((file) => lstatSync(file, { throwIfNoEntry: false }));
    const message = "is there already, so nothing was written; name another folder, as in: fairfight init balance";
    if (taken.length > 0) throw new InputError(taken.map((source) => ({ source, message })));
    for (const [file, text] of files) {
      writeFileSync(file, text, { flag: "wx" });
      written.push(file);
    }
  } catch (error) {
    for (const file of written) rmSync(file);
    throw error instanceof InputError ? error : inputError(folder, `cannot write the starter: ${fileProblem(error)}`);
  }
}
