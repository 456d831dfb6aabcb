import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "rolldown";
import { notices } from "./notices.js";
import { saveBytecode } from "./save-bytecode.js";

const OUT = "dist/bundle";
const require = createRequire(import.meta.url);

/** Jiti loads files of its own, saxes has no licence file to quote, and the rest are optional. None is an ES module. */
const UNBUNDLED_PACKAGES = ["jiti", "saxes", "bullmq", "ioredis", "@napi-rs/nice"];

/** With all that they import, these make one chunk, which holds most of what any command needs to play a scenario. */
const RUN = ["run", "report", "view"].map((name) => resolve(`dist/commands/run/${name}.js`));

const ZOD = /node_modules.zod./;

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

/** Bundles `input` as `name`.js, with what it imports only when needed in chunks of their own. */
function bundle(name, input, groups = []) {
  return build({
    tsconfig: false,
    input: { [name]: input },
    platform: "node",
    external: UNBUNDLED_PACKAGES,
    resolve: {
      alias: {
        "fairfight/ruleset": resolve("dist/ruleset.js"),
        // Yargs brings three later copies, which load Unicode's tables to lay out help that is all ASCII.
        "string-width": createRequire(require.resolve("cli-table3")).resolve("string-width"),
      },
    },
    // Or each built-in ruleset would load all of zod.
    treeshake: { moduleSideEffects: (file) => (file === resolve("dist/ruleset.js") ? false : undefined) },
    preserveEntrySignatures: "allow-extension",
    plugins: [keepPlaces],
    // Yargs has one other use of import.meta, for config files, which we do not read.
    checks: { emptyImportMeta: false },
    output: {
      dir: OUT,
      format: "cjs",
      exports: "named",
      strict: true,
      dynamicImportInCjs: false,
      chunkFileNames: `${name}-[name].js`,
      codeSplitting: { groups },
      comments: false,
      postFooter: ({ moduleIds }) => notices(moduleIds),
    },
  });
}

/**
 * Joins the built files of the command and its workers into a few, since finding, opening and compiling hundreds took
 * half of a short run. They are CommonJS, because Node.js 20 cannot load the bytecode of an ES module. Rolldown keeps a
 * `const` a `const`, which V8 compiles into the fights; esbuild would make it a `var`.
 */
export async function bundleCommand() {
  const { output } = await bundle("thread", "dist/runner/threads/thread-entry.js");
  const usedZod = output.find(({ isEntry }) => isEntry).moduleIds.filter((file) => ZOD.test(file));
  await bundle("main", "dist/cli/main.js", [
    { name: "main", test: (file) => file === resolve("dist/cli/main.js") },
    { name: "zod", test: (file) => usedZod.includes(file), includeDependenciesRecursively: false },
    // Only a plug-in can reach the rest, which is mostly translations.
    { name: "rest-of-zod", test: ZOD, includeDependenciesRecursively: false },
    { name: "playing", test: (file) => RUN.includes(file) },
  ]);
  // Piscina starts each thread from the worker.js beside its own code.
  await bundle("worker", join(dirname(require.resolve("piscina")), "worker.js"));
  await bundle("chunks", "dist/cli/chunks.js");
  writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(
    "dist/cli/main.js",
    '#!/usr/bin/env node\nimport chunks from "../bundle/chunks.js";\nawait chunks.load("main.js").finished;\n',
  );
  writeFileSync(
    "dist/runner/threads/thread-entry.cjs",
    'module.exports = require("../../bundle/chunks.js").load("thread.js");\n',
  );
  saveBytecode(["main.js", "main-zod.js", "main-playing.js", "thread.js"]);
}
