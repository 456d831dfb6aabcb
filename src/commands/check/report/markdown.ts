import { appendFileSync, statSync } from "node:fs";
import { outlineMarkdown } from "../../../output/outline/markdown.js";
import type { Verdict } from "../judge/verdict.js";
import { outlineOf } from "./outline.js";

/** GitHub drops the whole summary of a step that writes more. */
const STEP_SUMMARY_BYTES = 1024 * 1024;

export function verdictMarkdown(verdict: Verdict): string {
  return outlineMarkdown(outlineOf(verdict));
}

/** Adds the verdict to the summary of a step of GitHub Actions; only its headline, if no more fits. */
export function appendToStepSummary(path: string, verdict: Verdict): void {
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const whole = `${used > 0 ? "\n\n" : ""}${verdictMarkdown(verdict)}`;
  const text = [whole, whole.split("\n\n", 3).join("\n\n")].find(
    (each) => used + Buffer.byteLength(each) <= STEP_SUMMARY_BYTES,
  );
  if (text === undefined) throw new Error("it is at GitHub's limit of 1 MiB");
  appendFileSync(path, text);
}
