import type { Level } from "../../engine/fight/prepared-matchup.js";
import type { Choosers } from "../../results/choosers.js";
import type { Provenance } from "../../results/results.js";
import type { ArchetypeData } from "../../scenario/format.js";
import type { Estimate } from "../../statistics/intervals.js";

/** A side's score when everyone plays at each level, and when it alone is an expert among scripts. */
export interface LevelScores extends Readonly<Record<Level, Estimate>> {
  readonly name: string;
  readonly learnsAlone: Estimate;
  /** It meets only itself, and is scored as side A. */
  readonly isMirror?: true;
  /** Its goal for its score, or 40% to 60% where even fights are the aim. */
  readonly band?: readonly [low: number, high: number];
}

/** The score of a hero or an item at each level, in a draft that meets itself. */
export type PickScores = Omit<LevelScores, "learnsAlone">;

export type Lists = Partial<Pick<ArchetypeData, "target" | "tactics" | "defense">>;

/** Lists as text: lines under the archetype's name, fields within its braces, or for a spreadsheet's, flags. */
export interface Paste {
  readonly form: "lines" | "braces" | "flags";
  readonly text: string;
}

/** What an archetype could be told to do instead. */
export interface Advice {
  readonly archetype: string;
  /** The sides whose scores these are: its own, or those of its teams. */
  readonly sides: readonly string[];
  readonly scripted: Estimate;
  /** With every member of those sides an expert. */
  readonly learnsAlone: Estimate;
  /** The fields to replace. Absent where no short list does better than the script. */
  readonly lists?: Lists;
  readonly paste?: Paste;
  /** With `lists`, on dice that had no part in finding them. */
  readonly score?: Estimate;
}

/** The share of an archetype's moves, or of its defenses, that one takes. */
export interface Use {
  readonly archetype: string;
  readonly list: "tactics" | "defense";
  readonly choice: string;
  readonly scripted: number;
  readonly expert: number;
}

export interface LearnFinding {
  readonly kind: "unbalanced" | "balanced" | "too-few-fights" | "weak-script" | "leaned-on" | "never-used";
  readonly text: string;
}

export interface LearnResults extends Provenance {
  readonly formatVersion: 1;
  /** For each matchup at each level. */
  readonly fights: number;
  /** The best among experts first. */
  readonly standings: readonly LevelScores[];
  readonly picks: readonly PickScores[];
  readonly advice: readonly Advice[];
  readonly uses: readonly Use[];
  /** At the level `scripted`. */
  readonly choosers: Choosers;
  readonly findings: readonly LearnFinding[];
  readonly warnings: readonly string[];
}
