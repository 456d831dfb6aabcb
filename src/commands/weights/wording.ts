import { figureName, figureText, withInterval } from "../../results/phrases.js";
import { isRate } from "../../scenario/measures.js";
import type { Estimate } from "../../statistics/intervals.js";
import { exactPercent, grouped, listed } from "../../text/wording.js";
import { fieldName, pointsWithInterval } from "../../variants/wording.js";
import type { Weight, WeightsResults } from "./results.js";

export function weightsHeadline({ archetype, figure, teams, score, opponents }: WeightsResults): string {
  const against = `against ${fieldName(opponents)}.`;
  const scores = teams
    ? `With ${archetype}, ${listed(teams, 3)} ${teams.length > 1 ? "score" : "scores"}`
    : `${archetype} scores`;
  if (figure === undefined) return `${scores} ${withInterval("score", score)} ${against}`;
  return `${figure.of === undefined ? "The " : ""}${figureName(figure)} is ${withInterval(figure.measure, score)} ${against}`;
}

/** How to speak of the figure that was weighed, and of a change in it. */
export function unitsOf({ figure = { measure: "score" } }: WeightsResults) {
  const { measure } = figure;
  const name = measure === "score" ? "score" : figureName(figure);
  const signed = (value: number): string => figureText(measure, value).replace(/^(?=[\d.]*[1-9])/, "+");
  return {
    name,
    isRate: isRate(measure),
    unit: isRate(measure) ? `points of ${name}` : name,
    level: (estimate: Estimate): string => withInterval(measure, estimate),
    change: (change: Estimate): string =>
      isRate(measure)
        ? pointsWithInterval(change)
        : `${signed(change.value)} (${signed(change.low)} to ${signed(change.high)})`,
  };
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
