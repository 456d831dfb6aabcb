import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SLOW = "test/**/*.slow.test.ts";

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "fairfight/ruleset": fileURLToPath(new URL("src/ruleset.ts", import.meta.url)) } },
  test: {
    ...(mode === "slow" ? { include: [SLOW] } : { include: ["test/**/*.test.ts"], exclude: [SLOW] }),
    // Test files share their modules, so the source is loaded once a core. A test must undo what it changes.
    isolate: false,
    maxWorkers: "100%",
    globalSetup: "test/support/scratch.ts",
    setupFiles: "test/support/each-file.ts",
    // No test is timed: the limits only stop a hang, and leave room for a busy CI machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
