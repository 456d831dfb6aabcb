import type { Choosers } from "../../results/choosers.js";
import type { Provenance } from "../../results/results.js";
import type { FigureName } from "../../scenario/measures.js";
import type { Estimate } from "../../statistics/intervals.js";

/** One small change to an archetype. One that could not be measured has no figures, and its `note` says why. */
export interface Weight {
  /** A step "up" or "down" in a field, or fighting "without" a move. */
  readonly kind: "up" | "down" | "without";
  /** The field's path inside the archetype, or the move's name. */
  readonly name: string;
  readonly from?: string;
  readonly to?: string;
  /** How far the field moves, in its own units. */
  readonly step?: number;
  /** The step as a share of the field's value, or of a formula's mean. A value of 0 has none. */
  readonly stepShare?: number;
  /** The scenario writes the field as a percentage. */
  readonly isRate?: true;
  readonly score?: Estimate;
  /** In score, with an interval that uses the pairing. */
  readonly change?: Estimate;
  /** Why it is illegal, or the warnings that it adds. */
  readonly note?: string;
}

/** What `weights` found. */
export interface WeightsResults extends Provenance {
  readonly formatVersion: 1;
  readonly choosers: Choosers;
  readonly archetype: string;
  /** What every `score` and `change` here is of, unless that is the score of the archetype's side. */
  readonly figure?: FigureName;
  /** The sides whose score it is, unless the archetype fights alone. */
  readonly teams?: readonly string[];
  readonly opponents: readonly string[];
  /** Of the archetype as it is, and of each change: over all its matchups. */
  readonly fights: number;
  readonly score: Estimate;
  /** The fields, and then the moves, each with the largest change first. */
  readonly weights: readonly Weight[];
}

export function inOrderOfWorth(weights: readonly Weight[]): Weight[] {
  const isMove = ({ kind }: Weight): number => Number(kind === "without");
  const worthOf = (weight: Weight): number =>
    Math.max(
      ...weights
        .filter((other) => other.name === weight.name && isMove(other) === isMove(weight))
        .map(({ change }) => Math.abs(change?.value ?? 0)),
    );
  return weights.toSorted((x, y) => isMove(x) - isMove(y) || worthOf(y) - worthOf(x));
}
