import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";

/** Compiles every function of these chunks, and saves the result for src/cli/chunks.ts to load. */
export function saveBytecode(names) {
  const { bytecodeFile, compile } = createRequire(import.meta.url)("../dist/bundle/chunks.js");
  setFlagsFromString("--no-lazy");
  const scripts = names.map(compile);
  // V8 takes bytecode only under the flags that it was saved with.
  setFlagsFromString("--lazy");
  for (const [i, name] of names.entries()) writeFileSync(bytecodeFile(name), scripts[i].createCachedData());
}
