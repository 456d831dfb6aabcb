import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fingerprintOf } from "../scripts/fingerprint.js";
import { folderWith } from "./support/files.js";

test("the build's fingerprint moves when a file is edited, renamed, added or removed, and not when it is only saved", () => {
  const folder = folderWith({ "src/deep/a.ts": "1" });
  const [a, b, config] = ["src/deep/a.ts", "src/deep/b.ts", "config.json"].map((name) => join(folder, name));
  const after = (change) => {
    change();
    return fingerprintOf([join(folder, "src"), config]);
  };
  const first = after(() => {});
  expect(after(() => writeFileSync(a, "1"))).toBe(first);
  const changes = [
    () => writeFileSync(a, "2"),
    () => renameSync(a, b),
    () => writeFileSync(config, ""),
    () => rmSync(b),
  ];
  expect(new Set([first, ...changes.map(after)]).size).toBe(changes.length + 1);
});
