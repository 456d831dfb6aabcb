import type { Judge, Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import type { Ranges } from "../situations/sight.js";
import { TILING, TILING_MASK, TILINGS } from "../situations/tiling.js";
import { CELL, ROW } from "../situations/weights.js";
import { Appraisal } from "./appraisal.js";
import { Curiosity } from "./curiosity.js";
import { type Lesson, lessonOf, recall } from "./lesson.js";
import { type Observed, Regression } from "./regression.js";

const MOST_TILES = 1 << 17;
const MOST_STEPS = 1 << 11;
/** What a visit in an earlier lesson counts for as evidence: about a third of what it did then. */
const EVIDENCE_OF_VISIT = 10;
/** A tiling is dropped if it moves the log odds by less than this, and the gains by less than this part of their noise. */
const LEAST_STANDING = 0.05;
const LEAST_GAIN = 0.02;

/** How a learner plays one fight. While one is bold the other only watches, so as not to count on such play. */
export const MOOD = { careful: 0, bold: 1, watching: 2 } as const;
type Mood = (typeof MOOD)[keyof typeof MOOD];

/** One choice that was made, with where its tiles are kept. */
class Step {
  /** The tiles that tell how the fight stood. */
  start = 0;
  end = 0;
  /** The tiles of the choice, and its cell in their rows. */
  choiceStart = 0;
  choiceEnd = 0;
  cell = 0;
  wasBest = true;
}

/** One side at practice. It tries choices, and after each fight credits them by how the fight stood at its next choice. */
export class Learner implements Judge {
  readonly appraisal: Appraisal;
  readonly curiosity: Curiosity;
  /** The share of a choice's credit that comes from later choices than the next: λ of temporal-difference learning. */
  trace = 0.5;
  /** Whether it notes how often each choice is its best, for the expert to mix them likewise. */
  notesHabits = false;
  private mood: Mood = MOOD.careful;
  private readonly standing: Regression;
  private readonly gains: Regression;
  private readonly steps = Array.from({ length: MOST_STEPS }, () => new Step());
  private stepCount = 0;
  private readonly kept: Observed = { tiles: new Int32Array(2 * MOST_TILES), shares: new Float32Array(2 * MOST_TILES) };
  private keptCount = 0;

  constructor(
    fight: SeenFight,
    private readonly ranges: Ranges,
    seed: number,
    start?: Lesson,
  ) {
    this.appraisal = new Appraisal(fight, ranges);
    this.curiosity = new Curiosity(seed);
    this.standing = new Regression(this.appraisal.weights, "standing", 0.3, 0.5);
    this.gains = new Regression(this.appraisal.weights, "choices", 0.015, 0.05);
    if (start === undefined) return;
    recall(start, this.appraisal, EVIDENCE_OF_VISIT);
    this.standing.precisions.set(start.precisions[0]);
    this.gains.precisions.set(start.precisions[1]);
  }

  begin(mood: Mood): void {
    const { curiosity } = this;
    this.mood = mood;
    curiosity.forgetWhim();
    curiosity.reach = Math.sqrt(this.gains.noise) / (2 << curiosity.below(4));
  }

  pick(menu: Menu, fighter: SeenFighter, fight: SeenFight): number {
    const { appraisal, curiosity, mood } = this;
    const best = appraisal.appraise(menu, fighter, fight, mood !== MOOD.watching);
    if (mood === MOOD.watching) return best;
    const picked =
      mood === MOOD.bold ? curiosity.byWhim(menu, fighter, best) : curiosity.nearBest(menu, appraisal.gains);
    if (this.notesHabits) this.noteHabit(menu, best);
    this.record(menu, picked, best);
    return picked;
  }

  private noteHabit(menu: Menu, best: number): void {
    const { weights, habits } = this.appraisal;
    const row = weights.make(habits[best], menu.width);
    if (row === 0) return;
    weights.numbers[row + ROW.visits]++;
    weights.numbers[row + ROW.choices + CELL.length * menu.choices[best]]++;
  }

  private record(menu: Menu, picked: number, best: number): void {
    const { starts, ends } = this.appraisal;
    const step = this.steps[this.stepCount];
    step.start = this.keptCount;
    this.keepBystanders();
    step.choiceStart = this.keptCount;
    this.keep(starts[menu.scripted], ends[menu.scripted], menu.width);
    step.end = this.keptCount;
    if (starts[picked] !== starts[menu.scripted]) {
      step.choiceStart = this.keptCount;
      this.keep(starts[picked], ends[picked], menu.width);
    }
    step.choiceEnd = this.keptCount;
    step.cell = ROW.choices + CELL.length * menu.choices[picked];
    step.wasBest = picked === best;
    if (this.stepCount + 1 < MOST_STEPS && this.keptCount < MOST_TILES) this.stepCount++;
    // A very long fight is credited in parts.
    else this.credit(chanceOf(this.standing.predict(this.kept, step.start, step.end, ROW.standing)));
  }

  private keep(start: number, end: number, width: number): void {
    const { tiles, shares } = this.kept;
    const { weights, rows } = this.appraisal;
    const { list } = this.appraisal.tiles;
    for (let i = start; i < end; i++) {
      const row = rows[i] || weights.make(list.keys[i], width);
      if (row === 0) continue;
      weights.numbers[row + ROW.visits]++;
      shares[this.keptCount] = list.shares[i];
      tiles[this.keptCount++] = (row << 5) | (list.keys[i] & TILING_MASK);
    }
  }

  /** Fighters who are alike lie in one tile, which must be kept once for its doubt to count rightly. */
  private keepBystanders(): void {
    const { tiles, shares } = this.kept;
    const { weights, bystanders } = this.appraisal;
    const { list } = this.appraisal.tiles;
    const start = this.keptCount;
    for (let i = 0; i < bystanders; i++) {
      const row = weights.make(list.keys[i], 0);
      if (row === 0) continue;
      const tile = (row << 5) | TILING.bystander;
      let place = start;
      while (place < this.keptCount && tiles[place] !== tile) place++;
      if (place === this.keptCount) {
        weights.numbers[row + ROW.visits]++;
        tiles[place] = tile;
        shares[this.keptCount++] = 0;
      }
      shares[place] += list.shares[i];
    }
  }

  /** Learns from the choices made since it last did, which led to a score from 0 to 1. */
  credit(score: number): void {
    const { standing, gains, kept, trace } = this;
    let outcome = score;
    for (let i = this.stepCount - 1; i >= 0; i--) {
      const { start, end, choiceStart, choiceEnd, cell, wasBest } = this.steps[i];
      const chance = chanceOf(standing.predict(kept, start, end, ROW.standing));
      const surprise = outcome - chance;
      gains.error = surprise - gains.predict(kept, choiceStart, choiceEnd, cell);
      gains.weight = 1;
      gains.observe(kept, choiceStart, choiceEnd, cell);
      if (wasBest) {
        standing.error = surprise;
        standing.weight = chance * (1 - chance) + 0.02;
        standing.observe(kept, start, end, ROW.standing);
      }
      // What followed a trial says nothing of the choices before it.
      outcome = wasBest ? chance + trace * surprise : chance;
    }
    this.stepCount = this.keptCount = 0;
  }

  review(): void {
    const { dropped } = this.appraisal.tiles.list;
    this.standing.review(0.6, dropped);
    this.gains.review(0.75, dropped);
  }

  /** Stops laying the tilings that tell next to nothing, which saves their time and their noise. */
  dropIdleTilings(): void {
    const { standing, gains } = this;
    for (let tiling = 0; tiling < TILINGS; tiling++) {
      // The round splits every situation many ways, so it stays only if it has proved to matter more than was thought.
      const isOfRound = tiling === TILING.flagsAndRound || tiling === TILING.exactAndRound;
      const isIdle = isOfRound
        ? !standing.hasGrown(tiling) && !gains.hasGrown(tiling)
        : standing.precisions[tiling] * LEAST_STANDING * LEAST_STANDING > 1 &&
          gains.precisions[tiling] * LEAST_GAIN * LEAST_GAIN * gains.noise > 1;
      if (isIdle) this.appraisal.tiles.list.dropped |= 1 << tiling;
    }
  }

  lesson(): Lesson {
    const precisions = [this.standing, this.gains].map((regression) => [...regression.precisions]);
    return lessonOf(this.appraisal, { ranges: this.ranges, hasHabits: this.notesHabits, precisions });
  }
}

/** Nearly the logistic function, from arithmetic that every machine rounds alike. */
function chanceOf(logOdds: number): number {
  const small = Math.max(-0.9, Math.min(0.9, logOdds / 16));
  let odds = (1 + small) / (1 - small);
  odds *= odds;
  odds *= odds;
  odds *= odds;
  return odds / (1 + odds);
}
