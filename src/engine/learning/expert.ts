import type { Judge, Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import { subjectOf } from "../situations/sight.js";
import { HASH_MASK, PARTS } from "../situations/tiles.js";
import { TILING } from "../situations/tiling.js";
import { CELL, ROW } from "../situations/weights.js";
import { Appraisal } from "./appraisal.js";
import { type Lesson, recall } from "./lesson.js";

/** A duel's latest answers are remembered: two words of hash, and the pick or, if negative, the row of a habit. */
const REMEMBERED = 1 << 15;
const ANSWER_WORDS = 3;

/** Plays what was learned, and learns no more. */
export class Expert implements Judge {
  readonly appraisal: Appraisal;
  private readonly hasHabits: boolean;
  private readonly readsRound: boolean;
  private readonly answers: Int32Array | undefined;

  constructor(fight: SeenFight, lesson: Lesson) {
    this.appraisal = new Appraisal(fight, lesson.ranges);
    recall(lesson, this.appraisal);
    const { list } = this.appraisal.tiles;
    this.hasHabits = lesson.hasHabits;
    this.readsRound = list.lays(TILING.flagsAndRound) || list.lays(TILING.exactAndRound);
    this.answers = fight.sides.isDuel ? new Int32Array(REMEMBERED * ANSWER_WORDS) : undefined;
  }

  pick(menu: Menu, fighter: SeenFighter, fight: SeenFight): number {
    const { answers } = this;
    if (answers === undefined) return this.workOut(menu, fighter, fight);
    const { sight } = this.appraisal.tiles;
    const { values } = sight;
    const count = sight.look(menu.kind, fighter, subjectOf(fighter, fighter), fight);
    let one = (menu.scripted << 16) + 4 * (this.readsRound ? fight.round : 0) + menu.kind + 1;
    let two = one;
    let isAtSelf = false;
    for (let i = 0; i < count + menu.count; i++) {
      if (i >= count && menu.others[i - count] === fighter) isAtSelf = true;
      const code =
        i < count ? (values[i] * PARTS) & HASH_MASK : 2 * menu.choices[i - count] + menu.others[i - count].place;
      one = Math.imul(one ^ (one >>> 15) ^ code, 0x2c1b3c6d);
      two = Math.imul((two ^ (two >>> 13)) + code, 0x297a2d39);
    }
    const at = ((one >>> 16) & (REMEMBERED - 1)) * ANSWER_WORDS;
    if (answers[at] === one && answers[at + 1] === two) {
      const answer = answers[at + 2];
      return answer >= 0 ? answer : this.byHabit(menu, -answer, fight);
    }
    // A habit that lies in two rows is not remembered.
    const best = this.appraisal.appraise(menu, fighter, fight, false);
    const mixes = this.mixes(menu, best);
    if (!(mixes && isAtSelf)) {
      answers[at] = one;
      answers[at + 1] = two;
      answers[at + 2] = mixes ? -this.habitOf(menu, 0) : best;
    }
    return mixes ? this.byHabit(menu, 0, fight) : best;
  }

  private workOut(menu: Menu, fighter: SeenFighter, fight: SeenFight): number {
    const best = this.appraisal.appraise(menu, fighter, fight, false);
    return this.mixes(menu, best) ? this.byHabit(menu, 0, fight) : best;
  }

  /** Where two experts outguess each other, the best choice keeps changing, and what settles is how often each is best. */
  private mixes(menu: Menu, best: number): boolean {
    if (!this.hasHabits) return false;
    for (let i = 0; i < menu.count; i++) if (i !== best && this.timesBest(menu, i, 0) > 0) return true;
    return false;
  }

  /** `row` is that of the whole menu's habit, or 0 to go by the latest appraisal. */
  private byHabit(menu: Menu, row: number, { dice }: SeenFight): number {
    let total = 0;
    for (let i = 0; i < menu.count; i++) total += this.timesBest(menu, i, row);
    for (let i = 0, left = dice.die(total); ; i++) {
      left -= this.timesBest(menu, i, row);
      if (left <= 0) return i;
    }
  }

  private timesBest(menu: Menu, choice: number, row: number): number {
    const cell = ROW.choices + CELL.length * menu.choices[choice];
    return this.appraisal.weights.numbers[(row || this.habitOf(menu, choice)) + cell] | 0;
  }

  private habitOf({ width }: Menu, choice: number): number {
    return this.appraisal.weights.find(this.appraisal.habits[choice], width);
  }
}
