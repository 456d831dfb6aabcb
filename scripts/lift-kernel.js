import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { lift } from "../dist/compiler/lift/lift.js";

const KERNEL = "src/fight/kernel";
/** What the kernel shares with code that is run. */
const SHARED = ["src/limits.ts", "src/language/arithmetic.ts", "src/fight/codes.ts"];

/** Lifts the kernel's TypeScript into the intermediate form, which takes the place of its JavaScript. */
export function liftKernel() {
  const own = readdirSync(KERNEL, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const files = [...SHARED, ...own.sort().map((file) => join(KERNEL, file))].map((file) =>
    parse(readFileSync(file, "utf8"), { sourceType: "module", sourceFilename: file, plugins: ["typescript"] }),
  );
  writeFileSync("dist/fight/kernel.json", JSON.stringify(lift(files)));
  for (const file of own) rmSync(join("dist/fight/kernel", file.replace(/ts$/, "js")));
}
