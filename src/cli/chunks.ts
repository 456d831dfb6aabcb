// Loads the bundled command as `require` would, but with the bytecode that the build has saved for it.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const FOLDER = fileURLToPath(new URL("../bundle", import.meta.url));
const requirePackage = createRequire(import.meta.url);
const loaded = new Map<string, { exports: unknown }>();

/** Bytecode suits only the Node.js that made it. Any other finds none, and compiles the source. */
export function bytecodeFile(name: string): string {
  return join(FOLDER, `${name}.${process.version}-${process.platform}-${process.arch}.bytecode`);
}

export function compile(name: string): Script {
  const [filename, saved] = [join(FOLDER, name), bytecodeFile(name)];
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  return new Script(source, { filename, cachedData: existsSync(saved) ? readFileSync(saved) : undefined });
}

export function load(name: string): unknown {
  const known = loaded.get(name);
  if (known) return known.exports;
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  compile(name).runInThisContext()(chunk.exports, requireAny, chunk, join(FOLDER, name), FOLDER);
  return chunk.exports;
}

function requireAny(id: string): unknown {
  return id.startsWith("./") ? load(id.slice(2)) : requirePackage(id);
}
