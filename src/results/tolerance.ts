import { inputError } from "../text/mistake.js";
import { parsePercentOrNumber } from "../text/numbers.js";
import { suggestion } from "../text/wording.js";

/** The tolerance of a mean is the larger of a share of it and a floor. */
export interface MeanTolerance {
  readonly share: number;
  readonly floor: number;
}

/** The largest shift in each figure that does not matter. Those of rates are fractions: 0.01 is one point. */
export interface Tolerances {
  readonly winRate: number;
  readonly drawRate: number;
  /** For goals alone. */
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

export function toleranceAt(tolerances: Tolerances, measure: keyof Tolerances, value: number): number {
  const tolerance = tolerances[measure];
  return typeof tolerance === "number" ? tolerance : Math.max(tolerance.floor, tolerance.share * value);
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
    if (!Object.hasOwn(DEFAULT_TOLERANCES, name))
      throw refusal(`there is no such tolerance; ${suggestion(name, Object.keys(DEFAULT_TOLERANCES))}`);
    const value = parsePercentOrNumber(text);
    if (value === undefined || value < 0) throw refusal("expected a percentage or a number from 0 up, as in 1.5%");
    const isPercentage = text.endsWith("%");
    const isRate = typeof DEFAULT_TOLERANCES[name as keyof Tolerances] === "number";
    // A plain 1 is far more likely to mean one point than to mean that nothing matters.
    if (isRate && !isPercentage && value >= 0.5) throw refusal(`for a tolerance in points, write ${text}%`);
    if (isRate && value > 1) throw refusal("a rate cannot shift by more than 100%");
    (isRate ? rates : isPercentage ? shares : floors).set(name, value);
  }
  const mean = (name: "meanRounds" | "meanDamage"): MeanTolerance => ({
    share: shares.get(name) ?? (floors.has(name) ? 0 : DEFAULT_TOLERANCES[name].share),
    floor: floors.get(name) ?? DEFAULT_TOLERANCES[name].floor,
  });
  const winRate = rates.get("winRate") ?? DEFAULT_TOLERANCES.winRate;
  return {
    winRate,
    drawRate: rates.get("drawRate") ?? DEFAULT_TOLERANCES.drawRate,
    score: rates.get("score") ?? winRate,
    meanRounds: mean("meanRounds"),
    meanDamage: mean("meanDamage"),
  };
}
