import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SLOW = "test/**/*.slow.test.ts";
/** The cores are busy with other tests, so more threads for the garbage collector would only wait for each other. */
const LESS_COLLECTING = ["--single-threaded-gc", "--min-semi-space-size=32", "--max-semi-space-size=32"];
const DIST = fileURLToPath(new URL("dist/", import.meta.url)).replaceAll("\\", "/");

export default defineConfig(({ mode }) => ({
  // An import of `src` gets the built file, which Node.js loads by itself. Vitest's own loader reads every imported
  // name through a getter, which makes fights half again as slow. Only a page's code has no built file.
  resolve: {
    alias: [
      { find: "fairfight/ruleset", replacement: `${DIST}ruleset.js` },
      { find: /^(?:\.\.\/)+src\/(?!.*\/browser\/)/, replacement: DIST },
    ],
  },
  test: {
    ...(mode === "slow" ? { include: [SLOW] } : { include: ["test/**/*.test.ts"], exclude: [SLOW] }),
    server: { deps: { external: [new RegExp(DIST.replace(/\W/g, "\\$&"))] } },
    // Test files share their modules, so the source is loaded once a core. A test must undo what it changes. The slow
    // ones get a process each, since an engine that has met many rulesets plays all of them slowly.
    isolate: mode === "slow",
    // V8 would spend a third of the time on optimizing code that a test is about to drop. Later versions lack the flag.
    execArgv: [...(process.versions.v8.startsWith("11.") ? ["--interrupt-budget=1500000"] : []), ...LESS_COLLECTING],
    // No test uses the network, and reading a bundle of certificates takes longer than the rest of starting Node.js.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Many slow tests wait for a time limit or another process, which leaves room for more of them.
    maxWorkers: availableParallelism() + (mode === "slow" ? 1 : 0),
    globalSetup: ["test/support/build.ts", "test/support/scratch.ts"],
    setupFiles: ["test/support/each-file.ts"],
    // No test is timed: the limits only stop a hang, and leave room for a busy CI machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000 } },
  },
}));
