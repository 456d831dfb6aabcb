import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti";
import jsTokens from "js-tokens";
import type { Ruleset } from "../../engine/api/definition.js";
import * as rulesetEntry from "../../ruleset.js";
import { noteInput } from "../read/inputs.js";
import { checkedRuleset } from "./check-ruleset.js";

/** Runs a user's ruleset file, which may be TypeScript and need not have this package installed beside it. */
export async function loadPlugin(path: string): Promise<Ruleset> {
  const filename = realpathSync(path);
  const jiti = createJiti(filename, {
    // With the interop proxy, every use of an import in a hot loop is many times slower.
    interopDefault: false,
    moduleCache: false,
    virtualModules: { "fairfight/ruleset": rulesetEntry },
  });
  // Left to Node, an ES module would be cached for good, and would import whichever fairfight is installed beside it.
  const exported = await jiti.evalModule(textOf(filename), { filename, async: true, forceTranspile: true });
  const module = Object(exported) as { default?: unknown; apiVersion?: unknown };
  // CommonJS assigns the ruleset to module.exports itself.
  return checkedRuleset(module.default ?? (module.apiVersion === undefined ? undefined : module));
}

function textOf(file: string): string {
  return new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
}

/** The files of its own that a file imports, found as the loader finds them. Packages are left out. */
function localImports(file: string, text: string): string[] {
  const tokens = [...jsTokens(text)].filter(({ type, value }) => value !== "(" && !/Comment|Space|LineTerm/.test(type));
  const jiti = createJiti(file, { fsCache: false });
  return tokens.flatMap(({ value }, i) => {
    if (!["from", "import", "require"].includes(tokens[i - 1]?.value) || !/^["'`][.#/]/.test(value)) return [];
    const url = jiti.esmResolve(value.slice(1, -1), { try: true });
    return url?.startsWith("file:") && !(value[1] === "#" && url.includes("/node_modules/"))
      ? [fileURLToPath(url)]
      : [];
  });
}

/** A hash of the plug-in and of each local file that it imports, whatever their line endings. */
export function pluginFiles(path: string): Record<string, string> {
  const hashes = new Map<string, string>();
  const entry = realpathSync(path);
  const pending = new Set([entry]);
  for (const file of pending) {
    noteInput(file);
    const text = textOf(file);
    const name = file === entry ? basename(path) : relative(dirname(entry), file).replaceAll("\\", "/");
    hashes.set(name, createHash("sha256").update(text).digest("hex").slice(0, 16));
    for (const imported of localImports(file, text)) pending.add(imported);
  }
  return Object.fromEntries([...hashes].sort(([x], [y]) => (x < y ? -1 : 1)));
}
