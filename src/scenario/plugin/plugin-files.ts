import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti";
import jsTokens from "js-tokens";
import { noteInput } from "../read/inputs.js";

export function sourceTextOf(file: string): string {
  return new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
}

/**
 * A hash of the plug-in and of each local file that it imports, whatever their line endings. `asked` is all that the
 * loader was asked for, which shows where an import with a computed name led.
 */
export function pluginFiles(path: string, asked: Iterable<string> = []): Record<string, string> {
  const hashes = new Map<string, string>();
  const entry = realpathSync(path);
  const pending = new Set([entry]);
  for (const file of pending) {
    noteInput(file);
    const text = sourceTextOf(file);
    const name = file === entry ? basename(path) : relative(dirname(entry), file).replaceAll("\\", "/");
    hashes.set(name, createHash("sha256").update(text).digest("hex").slice(0, 16));
    for (const imported of localImports(file, text, asked)) pending.add(imported);
  }
  return Object.fromEntries([...hashes].sort(([x], [y]) => (x < y ? -1 : 1)));
}

/** The files that a file imports, found by the loader's own resolver. Packages are left out. */
function* localImports(file: string, text: string, asked: Iterable<string>): Generator<string> {
  const tokens = [...jsTokens(text)].filter(({ type }) => !/Comment|WhiteSpace|LineTerminator/.test(type));
  const jiti = createJiti(file, { fsCache: false });
  for (const [i, { value: word }] of tokens.entries()) {
    if (word !== "from" && word !== "import" && word !== "require") continue;
    const isCall = word !== "from" && tokens[i + 1]?.value === "(";
    const [name, after] = tokens.slice(i + (isCall ? 2 : 1), i + 4);
    const isLiteral =
      /^(StringLiteral|NoSubstitutionTemplate)$/.test(name?.type) && (!isCall || /[),]/.test(after?.value));
    for (const specifier of isLiteral ? [name.value.slice(1, -1)] : isCall ? asked : []) {
      if (!/^([.#]|file:)/.test(specifier) && !isAbsolute(specifier)) continue;
      const url = jiti.esmResolve(specifier, { try: true, conditions: ["node", word === "require" ? word : "import"] });
      const found = url?.startsWith("file:") && fileURLToPath(url);
      if (found && !(specifier[0] === "#" && relative(file, found).includes("node_modules"))) yield found;
    }
  }
}
