import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

const SOURCE = "src/report/browser";
const OUT = "dist/report/browser";

/** Bundles each file in pages/ into one script, and each style sheet, to be written into the pages. */
export function bundlePages() {
  const filesIn = (folder, extension) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith(extension))
      .map((name) => ({ in: join(folder, name), out: basename(name, extension) }));
  const { outputFiles, metafile } = buildSync({
    entryPoints: [...filesIn(join(SOURCE, "pages"), ".ts"), ...filesIn(SOURCE, ".css")],
    outdir: OUT,
    bundle: true,
    minify: true,
    target: "es2022",
    legalComments: "none",
    metafile: true,
    write: false,
  });
  mkdirSync(OUT, { recursive: true });
  for (const { path, text } of outputFiles) {
    const code = notices(metafile.outputs[`${OUT}/${basename(path)}`].inputs) + text;
    if (/<!--|<\/(script|style)/i.test(code)) throw new Error(`${path} holds text that would end its element`);
    writeFileSync(path, code);
  }
}

/** The licence of each package that has code in the bundle. Packages with the same terms share one copy of them. */
function notices(inputs) {
  const folders = Object.entries(inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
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
