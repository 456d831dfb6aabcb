import type { Reading } from "./figure.js";

export type Name = Omit<Reading, "fights" | "value" | "sd">;

export interface Outcomes {
  readonly fights: number;
  readonly wins: number;
  readonly draws: number;
}

/** A sum of scores, each with its sign, from fights that have no dice in common. */
export function contrast(name: Name, terms: readonly (readonly [sign: number, Outcomes])[]): Reading[] {
  const fights = Math.min(...terms.map(([, each]) => each.fights));
  let [value, variance] = [0, 0];
  for (const [sign, { fights: n, wins, draws }] of terms) {
    const score = (wins + draws / 2) / n;
    value += sign * score;
    // Fights that all went one way may still hide a few that go the other.
    variance += (sign ** 2 * Math.max((wins + draws / 4) / n - score ** 2, 1 / (n + 4))) / n;
  }
  return fights > 0 ? [{ ...name, fights, value, sd: Math.sqrt(variance * fights) }] : [];
}
