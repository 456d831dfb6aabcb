import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { notices } from "./notices.js";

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
    const { inputs } = metafile.outputs[`${OUT}/${basename(path)}`];
    const code = notices(Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0)) + text;
    if (/<!--|<\/(script|style)/i.test(code)) throw new Error(`${path} holds text that would end its element`);
    writeFileSync(path, code);
  }
}
