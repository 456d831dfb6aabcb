import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "rolldown";
import { notices } from "./notices.js";
import { saveBytecode } from "./save-bytecode.js";

const OUT = "dist/bundle";
const require = createRequire(import.meta.url);

/** Most runs load these. */
const BUNDLED_PACKAGES = [
  ...["cli-table3", "csv-stringify", "fastest-levenshtein", "lru-cache", "piscina", "simple-statistics"],
  ...["strip-json-comments", "yalps", "yaml", "yargs", "zod"],
];

/** The chunks that every run loads. Each holds these files and all that they import, unless an earlier one does. */
const CHUNKS = {
  fights: ["runner/threads/worker.js", "engine/api/fields.js"],
  start: ["runner/open-workers.js"],
  reports: ["commands/run/run.js", "commands/run/report.js", "commands/run/view.js"],
};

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

const OUTPUT = {
  dir: OUT,
  format: "cjs",
  strict: true,
  dynamicImportInCjs: false,
  comments: false,
  postFooter: ({ moduleIds }) => notices(moduleIds),
};

/**
 * Joins the built files of the command and its workers into a few, since finding, opening and compiling hundreds took
 * half of a short run. They are CommonJS, because Node.js 20 cannot load the bytecode of an ES module. Rolldown keeps a
 * `const` a `const`, which V8 compiles into the fights; esbuild would make it a `var`.
 */
export async function bundleCommand() {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const packages = Object.keys({ ...dependencies, ...peerDependencies });
  await build({
    tsconfig: false,
    input: { main: "dist/cli/main.js", thread: "dist/runner/threads/thread-entry.js" },
    platform: "node",
    external: packages.filter((name) => !BUNDLED_PACKAGES.includes(name)).map((name) => new RegExp(`^${name}(/|$)`)),
    resolve: {
      alias: {
        "fairfight/ruleset": resolve("dist/ruleset.js"),
        // Yargs brings three later copies, which load Unicode's tables to lay out help that is all ASCII.
        "string-width": createRequire(require.resolve("cli-table3")).resolve("string-width"),
      },
    },
    // So that only a plug-in loads the parts of zod that we do not use.
    treeshake: { moduleSideEffects: (file) => (file === resolve("dist/ruleset.js") ? false : undefined) },
    plugins: [keepPlaces],
    // Yargs has one other use of import.meta, for config files, which we do not read.
    checks: { emptyImportMeta: false },
    output: {
      ...OUTPUT,
      chunkFileNames: ({ name }) => (name in CHUNKS ? "[name].js" : "[name]-[hash].js"),
      codeSplitting: {
        groups: Object.entries(CHUNKS).map(([name, files]) => ({
          name,
          test: (file) => files.some((each) => file === resolve("dist", each)),
        })),
      },
    },
  });
  // Piscina starts each thread from the worker.js beside its own code.
  await build({
    tsconfig: false,
    input: { worker: join(dirname(require.resolve("piscina")), "worker.js") },
    platform: "node",
    external: "@napi-rs/nice",
    output: OUTPUT,
  });
  writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(
    "dist/cli/main.js",
    '#!/usr/bin/env node\nimport chunks from "./chunks.cjs";\nawait chunks.load("main.js").finished;\n',
  );
  writeFileSync(
    "dist/runner/threads/thread-entry.cjs",
    'module.exports = require("../../cli/chunks.cjs").load("thread.js");\n',
  );
  saveBytecode(["main", ...Object.keys(CHUNKS)].map((name) => `${name}.js`));
}
