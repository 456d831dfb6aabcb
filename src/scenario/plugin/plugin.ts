import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { createJiti } from "jiti";
import type { Ruleset } from "../../engine/api/definition.js";
import * as rulesetEntry from "../../ruleset.js";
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

const LOCAL_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]*)["']/g;
const ENDINGS = ["", ".ts", ".js", ".mjs", ".mts", ".cjs", ".json", "/index.ts", "/index.js"];

/** A hash of the plug-in and of each local file that it imports, whatever their line endings. */
export function pluginFiles(path: string): Record<string, string> {
  const hashes = new Map<string, string>();
  const entry = realpathSync(path);
  const pending = new Set([entry]);
  for (const file of pending) {
    const text = textOf(file);
    const name = file === entry ? basename(path) : relative(dirname(entry), file).replaceAll("\\", "/");
    hashes.set(name, createHash("sha256").update(text).digest("hex").slice(0, 16));
    for (const [, specifier] of text.matchAll(LOCAL_IMPORT)) {
      const base = resolve(dirname(file), specifier);
      const found = [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, "ts")].find(isFile);
      if (found) pending.add(found);
    }
  }
  return Object.fromEntries([...hashes].sort(([x], [y]) => (x < y ? -1 : 1)));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
