import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "fairfight/ruleset": fileURLToPath(new URL("src/ruleset.ts", import.meta.url)) } },
  // No test is timed: the limits only stop a hang, and leave room for a busy CI machine.
  test: { include: ["test/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
