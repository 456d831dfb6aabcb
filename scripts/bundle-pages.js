import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

const OUT = "dist/output/page/bundles";

/** Bundles the script and the style sheet in each command's browser/ folder, to be written into its page. */
export function bundlePages() {
  const ofCommands = readdirSync("src/commands").flatMap((command) =>
    ["main.ts", "style.css"].map((file) => ({ in: join("src/commands", command, "browser", file), out: command })),
  );
  const { outputFiles, metafile } = buildSync({
    entryPoints: [
      { in: "src/output/page/browser/page.css", out: "page" },
      { in: "src/output/page/browser/main.ts", out: "page" },
      ...ofCommands.filter((file) => existsSync(file.in)),
    ],
    outdir: OUT,
    bundle: true,
    tsconfig: "tsconfig.browser.json",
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
