import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notices } from "./notices.js";

const OUT = "dist/bundle";
const require = createRequire(import.meta.url);

/** Jiti loads files of its own, saxes has no licence file to quote, and the rest are optional. */
const UNBUNDLED_PACKAGES = ["jiti", "saxes", "bullmq", "ioredis", "@napi-rs/nice"];

/** A bundled file finds the package's other files from where it stood before. */
const keepPlaces = {
  name: "keep-places",
  setup({ onLoad }) {
    onLoad({ filter: /\.m?js$/ }, ({ path }) => {
      const place = JSON.stringify(relative(resolve(OUT), path).replaceAll("\\", "/"));
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", `__urlOf(${place})`) };
    });
  },
};

const HEAD = `"use strict";const __urlOf = (place) => new URL(place, require("node:url").pathToFileURL(__filename)).href;`;

/** Only a plug-in can reach all of zod, which is mostly translations. It gets a copy of its own. */
const zodApart = {
  name: "zod-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^zod$/ }, ({ importer }) =>
      importer === resolve("dist/ruleset.js") ? { path: "./zod.js", external: true } : undefined,
    );
  },
};

async function bundle(name, entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outfile: join(OUT, `${name}.js`),
    bundle: true,
    platform: "node",
    format: "cjs",
    external: UNBUNDLED_PACKAGES,
    alias: {
      // Yargs brings three later copies, which load Unicode's tables to lay out help that is all ASCII.
      "string-width": createRequire(require.resolve("cli-table3")).resolve("string-width"),
    },
    plugins: [keepPlaces, zodApart],
    tsconfigRaw: {},
    minifyWhitespace: true,
    lineLimit: 160,
    legalComments: "none",
    // Yargs has one other use of import.meta, for config files, which we do not read.
    logOverride: { "empty-import-meta": "silent" },
    metafile: true,
    write: false,
  });
  const modules = Object.keys(metafile.inputs).map((file) => resolve(file));
  writeFileSync(outputFiles[0].path, `${HEAD}${outputFiles[0].text}${notices(modules)}`);
}

/** Joins the built files of the command and its workers into a few, since finding and opening hundreds took half of a short run. */
export async function bundleCommand() {
  mkdirSync(OUT);
  await Promise.all([
    bundle("main", "dist/cli/main.js"),
    bundle("thread", "dist/runner/threads/thread-entry.js"),
    bundle("zod", fileURLToPath(import.meta.resolve("zod"))),
    // Piscina starts each thread from the worker.js beside its own code.
    bundle("worker", join(dirname(require.resolve("piscina")), "worker.js")),
  ]);
  writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(
    "dist/cli/main.js",
    [
      "#!/usr/bin/env node",
      'import module from "node:module";',
      "module.enableCompileCache?.();",
      'await module.createRequire(import.meta.url)("../bundle/main.js").finished;',
      "",
    ].join("\n"),
  );
}
