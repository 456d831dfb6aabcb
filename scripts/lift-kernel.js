import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { NO_LABEL } from "../dist/compiler/form.js";
import { lift } from "../dist/compiler/lift/lift.js";

const KERNEL = "src/fight/kernel";
/** What the kernel shares with code that is run. */
const SHARED = ["src/limits.ts", "src/language/arithmetic.ts", "src/fight/codes.ts"];

/** The process that reads them gives out ids from 0 again, so these are moved below `NO_LABEL`. */
function withOwnIds(key, value) {
  return (key === "id" || key === "label") && value > NO_LABEL ? NO_LABEL - 1 - value : value;
}

/** Lifts the kernel's TypeScript into the intermediate form, which takes the place of its JavaScript. */
export function liftKernel() {
  const own = readdirSync(KERNEL, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const files = [...SHARED, ...own.sort().map((file) => join(KERNEL, file))].map((file) =>
    parse(readFileSync(file, "utf8"), { sourceType: "module", sourceFilename: file, plugins: ["typescript"] }),
  );
  const lifted = lift(files);
  const head = { ...lifted, routines: lifted.routines.map(({ body, ...signature }) => signature) };
  const lines = [head, ...lifted.routines.map(({ body }) => body)].map((each) => JSON.stringify(each, withOwnIds));
  writeFileSync("dist/fight/kernel.jsonl", lines.join("\n"));
  for (const file of own) rmSync(join("dist/fight/kernel", file.replace(/ts$/, "js")));
}
