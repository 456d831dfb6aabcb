import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { createJiti } from "jiti";
import type { Ruleset } from "../engine/definition.js";
import * as rulesetEntry from "../ruleset.js";
import { checkedRuleset } from "./check-ruleset.js";

/** Runs a user's ruleset file, which may be TypeScript and need not have this package installed beside it. */
export async function loadPlugin(path: string): Promise<Ruleset> {
  const jiti = createJiti(path, {
    // With the interop proxy, every use of an import in a hot loop is many times slower.
    interopDefault: false,
    moduleCache: false,
    virtualModules: { "fairfight/ruleset": rulesetEntry },
  });
  const module = await jiti.import<{ default?: unknown }>(path);
  return checkedRuleset(module.default);
}

const LOCAL_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]*)["']/g;
const ENDINGS = ["", ".ts", ".js", ".mjs", ".mts", ".cjs", ".json", "/index.ts", "/index.js"];

/** A hash of the plug-in and of each local file that it imports, whatever their line endings. */
export function pluginFiles(path: string): Record<string, string> {
  const hashes = new Map<string, string>();
  const pending = new Set([path]);
  for (const file of pending) {
    const text = new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
    const name = relative(dirname(path), file).replaceAll("\\", "/");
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
