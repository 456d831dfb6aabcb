import { outlineText } from "../../output/outline/terminal.js";
import type { Verdict } from "./judge/verdict.js";
import { outlineOf } from "./report/outline.js";

export function verdictText(verdict: Verdict): string {
  return outlineText(outlineOf(verdict));
}
