import { withInterval } from "../../results/phrases.js";
import { exactPercent, grouped } from "../../text/wording.js";
import { fieldName } from "../../variants/wording.js";
import type { Weight, WeightsResults } from "./results.js";

export function weightsHeadline({ archetype, score, opponents }: WeightsResults): string {
  return `${archetype} scores ${withInterval("score", score)} against ${fieldName(opponents)}.`;
}

/** One of a field's values, as the scenario writes it. */
export function valueText({ isRate }: Weight, value = ""): string {
  return isRate ? exactPercent(Number(value)) : value;
}

/** "body 5 to 6", or "without haymaker". */
export function changeName(weight: Weight): string {
  const { kind, name, from, to } = weight;
  return kind === "without" ? `without ${name}` : `${name} ${valueText(weight, from)} to ${valueText(weight, to)}`;
}

/** "80 (10%)" or "1.25 points (10%)": a step, and what share of the field's value it is. */
export function stepText({ step, stepShare, isRate }: Weight): string {
  if (step === undefined) return "";
  const size = isRate ? exactPercent(step).replace("%", step === 0.01 ? " point" : " points") : wholeOrDecimal(step);
  return stepShare === undefined ? size : `${size} (${exactPercent(Number(stepShare.toPrecision(2)))})`;
}

function wholeOrDecimal(value: number): string {
  return Number.isInteger(value) ? grouped(value) : String(value);
}
