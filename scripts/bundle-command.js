import { readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "rolldown";
import { notices } from "./notices.js";

const OUT = "dist/bundle";
/** Every run loads these, and they come in many small files. */
const BUNDLED_PACKAGES = ["zod", "yaml", "csv-stringify"];

/** A bundled file finds the package's other files from where it stood before. */
const keepPlaces = {
  name: "keep-places",
  transform: {
    filter: { code: "import.meta.url" },
    handler(code, file) {
      const place = JSON.stringify(relative(resolve(OUT), file).replaceAll("\\", "/"));
      return code.replaceAll("import.meta.url", `new URL(${place}, import.meta.url).href`);
    },
  },
};

/**
 * Joins the built files of the command and its workers into a few, since finding and opening hundreds took half of a
 * short run. Rolldown keeps a `const` a `const`, which V8 compiles into the fights; esbuild would make it a `var`.
 */
export async function bundleCommand() {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const packages = Object.keys({ ...dependencies, ...peerDependencies });
  await build({
    tsconfig: false,
    input: { main: "dist/cli/main.js", worker: "dist/runner/threads/worker.js" },
    platform: "node",
    external: packages.filter((name) => !BUNDLED_PACKAGES.includes(name)).map((name) => new RegExp(`^${name}(/|$)`)),
    resolve: { alias: { "fairfight/ruleset": resolve("dist/ruleset.js") } },
    plugins: [keepPlaces],
    output: { dir: OUT, format: "esm", postFooter: ({ moduleIds }) => notices(moduleIds), comments: false },
  });
  writeFileSync("dist/cli/main.js", '#!/usr/bin/env node\nimport "../bundle/main.js";\n');
  writeFileSync("dist/runner/threads/worker.js", 'export { default } from "../../bundle/worker.js";\n');
}
