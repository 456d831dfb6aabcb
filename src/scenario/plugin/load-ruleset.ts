import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { Ruleset } from "../../engine/api/definition.js";
import { BUILT_IN, rulesFileOf } from "../../rulesets/index.js";
import type { Mistake } from "../../text/mistake.js";
import { faultIn } from "./plugin-fault.js";

/** Says which ruleset to load. It is plain JSON, and holds no code. */
export interface RulesetSource {
  /** A built-in ruleset's name, or the path of a plug-in or a rules file relative to the scenario. */
  readonly name: string;
  readonly plugin?: {
    /** Its absolute path on this machine. */
    readonly path: string;
    /** A hash of the plug-in and of each local file that it imports, by path relative to the plug-in's folder. */
    readonly files: Readonly<Record<string, string>>;
  };
  /** The text of a rules file. It is data, and so travels with each job. */
  readonly rules?: string;
}

export interface LoadedRuleset {
  readonly source: RulesetSource;
  /** Where the plug-in or the rules file is, for a scenario that was read on this machine. */
  readonly path?: string;
  readonly ruleset: Ruleset;
  /** What is doubtful in a rules file. */
  readonly warnings?: readonly Mistake[];
}

export async function loadRuleset(source: RulesetSource): Promise<LoadedRuleset> {
  if (source.plugin) {
    const [{ loadPlugin }, { pluginFiles }] = await Promise.all([import("./plugin.js"), import("./plugin-files.js")]);
    try {
      const { path } = source.plugin;
      const asked = new Set<string>();
      const ruleset = await loadPlugin(path, asked);
      return { source: { ...source, plugin: { path, files: pluginFiles(path, asked) } }, ruleset };
    } catch (error) {
      const { place, message } = faultIn(source, error);
      throw new Error(place ? `${place}: ${message}` : message);
    }
  }
  if (source.rules === undefined && !BUILT_IN.has(source.name))
    throw new Error(`there is no built-in ruleset ${source.name}`);
  const { rulesOfText } = await import("./rules-file.js");
  return {
    source,
    ...(await rulesOfText(source.rules ?? readFileSync(rulesFileOf(source.name), "utf8"), source.name)),
  };
}

/** A hash of each of the user's own files that the ruleset is made of. */
export function filesOf({ name, plugin, rules }: RulesetSource): Readonly<Record<string, string>> | undefined {
  if (rules === undefined) return plugin?.files;
  return { [posix.basename(name)]: createHash("sha256").update(rules).digest("hex").slice(0, 16) };
}

/** What a ruleset threw, with the line of the plug-in that it came through. */
export function explainFailure(source: RulesetSource, error: unknown): string {
  const { place, message } = faultIn(source, error);
  return `the ruleset ${source.name} failed${place ? ` at ${place}` : ""}: ${message}`;
}
