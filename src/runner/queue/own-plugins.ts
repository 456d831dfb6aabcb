import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { BUILT_IN } from "../../rulesets/index.js";
import { loadRuleset } from "../../scenario/plugin/load-ruleset.js";
import { pluginFiles } from "../../scenario/plugin/plugin-files.js";
import { readInput } from "../../scenario/read/read-file.js";
import { inputError } from "../../text/mistake.js";
import { messageOf } from "../../text/wording.js";
import type { Plugin } from "./protocol.js";

/** The plug-ins that a worker's operator named. Each is loaded once now, so that a broken one is found at the start. */
export async function ownPlugins(files: readonly string[]): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const file of files.filter((name) => !BUILT_IN.has(name))) {
    readInput(file);
    const path = resolve(file);
    try {
      const { source } = await loadRuleset({ name: file, plugin: { path, files: pluginFiles(path) } });
      plugins.push(source.plugin as Plugin);
    } catch (error) {
      throw inputError(`--ruleset ${file}`, `cannot load it: ${messageOf(error)}`);
    }
  }
  return plugins;
}

/** A thread reads a plug-in when it first needs it, and so might run an edit under the name of the original. */
export function hasChanged({ path, files }: Plugin): boolean {
  try {
    const known = Object.keys(files).map((name) => resolve(dirname(realpathSync(path)), name));
    return !isDeepStrictEqual(pluginFiles(path, known), files);
  } catch {
    return true;
  }
}
