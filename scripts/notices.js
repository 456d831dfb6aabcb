import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that has code among these files. Packages with the same terms share one copy of them. */
export function notices(files) {
  const folders = files.flatMap(
    (path) => path.replaceAll("\\", "/").match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const packagesByTerms = new Map();
  for (const folder of [...new Set(folders)].sort()) {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (file === undefined) throw new Error(`${name} is bundled, but has no licence file`);
    const terms = readFileSync(join(folder, file), "utf8").replaceAll("\r", "").replaceAll("*/", "* /").trim();
    packagesByTerms.set(terms, [...(packagesByTerms.get(terms) ?? []), name]);
  }
  return [...packagesByTerms].map(([terms, names]) => `/*! ${names.join(", ")}\n\n${terms}\n*/\n`).join("");
}
