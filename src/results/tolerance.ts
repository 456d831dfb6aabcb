import {
  CARD_MEASURES,
  COURSE_MEASURES,
  ENCOUNTER_MEASURES,
  FATE_MEASURES,
  isDifference,
  isRate,
  LENGTHS,
  MAP_MEASURES,
  type Measure,
  PER_SECOND,
  RELATIONS,
} from "../scenario/measures.js";
import { inputError } from "../text/mistake.js";
import { parsePercentOrNumber } from "../text/numbers.js";
import { suggestion } from "../text/wording.js";

/** The tolerance of a mean is the larger of a share of it and a floor. */
export interface MeanTolerance {
  readonly share: number;
  readonly floor: number;
}

/** The largest shift in each figure that does not matter. Those of rates are fractions: 0.01 is one point. */
export interface Tolerances extends Partial<Record<Measure, number | MeanTolerance>> {
  readonly winRate: number;
  readonly drawRate: number;
  /** For goals, and for the picks of a draft. */
  readonly score: number;
  readonly meanRounds: MeanTolerance;
  readonly meanDamage: MeanTolerance;
}

export const DEFAULT_TOLERANCES: Tolerances = {
  winRate: 0.01,
  drawRate: 0.01,
  score: 0.01,
  meanRounds: { share: 0.05, floor: 0.1 },
  meanDamage: { share: 0.05, floor: 0.1 },
};

/** These have a tolerance of their own only if it is asked for. */
const FOLLOWERS: readonly Measure[] = [
  "anyFalls",
  ...FATE_MEASURES,
  ...ENCOUNTER_MEASURES,
  ...RELATIONS,
  ...CARD_MEASURES,
  ...MAP_MEASURES,
  ...LENGTHS,
  ...PER_SECOND,
  ...COURSE_MEASURES,
  "cannotAct",
  "count",
  "left",
];
const NAMES: readonly string[] = [...Object.keys(DEFAULT_TOLERANCES), ...FOLLOWERS];

/** By default a pair follows `score`, any other rate `winRate`, and any other mean `meanDamage`. */
export function toleranceAt(tolerances: Tolerances, measure: keyof Tolerances, value: number): number {
  const tolerance =
    tolerances[measure] ?? tolerances[isDifference(measure) ? "score" : isRate(measure) ? "winRate" : "meanDamage"];
  return typeof tolerance === "number" ? tolerance : Math.max(tolerance.floor, tolerance.share * Math.abs(value));
}

/** Reads each `--tolerance`. For a mean, a percentage is the share and a plain number the floor. */
export function parseTolerances(typed: readonly string[] = []): Tolerances {
  const rates = new Map<string, number>();
  const shares = new Map<string, number>();
  const floors = new Map<string, number>();
  for (const setting of typed.flatMap((text) => text.split(/,(?=\s*\p{L})/u))) {
    const refusal = (problem: string): Error => inputError(`--tolerance ${setting}`, problem);
    const [name, text, ...rest] = setting.split("=").map((part) => part.trim());
    if (text === undefined || rest.length > 0) throw refusal("write NAME=VALUE, as in winRate=1%");
    if (!NAMES.includes(name)) throw refusal(`there is no such tolerance; ${suggestion(name, NAMES)}`);
    const value = parsePercentOrNumber(text);
    if (value === undefined || value < 0) throw refusal("expected a percentage or a number from 0 up, as in 1.5%");
    const isPercentage = text.endsWith("%");
    // A plain 1 is far more likely to mean one point than to mean that nothing matters.
    if (isRate(name) && !isPercentage && value >= 0.5) throw refusal(`for a tolerance in points, write ${text}%`);
    if (isRate(name) && value > 1) throw refusal("a rate cannot shift by more than 100%");
    (isRate(name) ? rates : isPercentage ? shares : floors).set(name, value);
  }
  const mean = (name: string): MeanTolerance => {
    const usual = name === "meanRounds" ? DEFAULT_TOLERANCES.meanRounds : DEFAULT_TOLERANCES.meanDamage;
    return { share: shares.get(name) ?? (floors.has(name) ? 0 : usual.share), floor: floors.get(name) ?? usual.floor };
  };
  const asked = FOLLOWERS.filter((name) => rates.has(name) || shares.has(name) || floors.has(name));
  const winRate = rates.get("winRate") ?? DEFAULT_TOLERANCES.winRate;
  return {
    winRate,
    drawRate: rates.get("drawRate") ?? DEFAULT_TOLERANCES.drawRate,
    score: rates.get("score") ?? winRate,
    meanRounds: mean("meanRounds"),
    meanDamage: mean("meanDamage"),
    ...Object.fromEntries(asked.map((name) => [name, rates.get(name) ?? mean(name)])),
  };
}
