import type { Ranges } from "../situations/sight.js";
import { TILING, TILING_MASK } from "../situations/tiling.js";
import { CELL, ROW } from "../situations/weights.js";
import type { Appraisal } from "./appraisal.js";

/** What one side learned, as plain JSON. */
export interface Lesson {
  readonly ranges: Ranges;
  readonly hasHabits: boolean;
  /** See `TileList.dropped`. */
  readonly dropped: number;
  /** Those of its two regressions, to learn on from. */
  readonly precisions: readonly (readonly number[])[];
  /** In base 64, as 16-bit numbers: for each tile its key, width, visits, standing, and each choice's gain. */
  readonly tiles: string;
}

const HEAD = 5;
const PARTS_OF_GAIN = 16_384;
const PARTS_OF_STANDING = 2_048;
const MOST = 32_767;
/** A tile that moves no choice by this much is left out. */
const LEAST_GAIN = 0.0003;
const LEAST_VISITS = 3;
/** A situation that was met less often than this has no habit. */
const LEAST_HABIT = 12;
/** About how much less a visit tells of the log odds than of a gain. */
const NOISIER = 32;

export function lessonOf({ weights, tiles }: Appraisal, rest: Omit<Lesson, "tiles" | "dropped">): Lesson {
  const { dropped } = tiles.list;
  const { numbers, keys } = weights;
  const words: number[] = [];
  for (let tile = 0, row = weights.firstRow; tile < keys.length; tile++, row = weights.rowAfter(row)) {
    const key = keys[tile];
    const width = weights.widthOf(row);
    const visits = numbers[row + ROW.visits];
    const isHabit = (key & TILING_MASK) === TILING.habit;
    if (visits < (isHabit ? LEAST_HABIT : LEAST_VISITS) || dropped & (1 << (key & TILING_MASK))) continue;
    const parts = isHabit ? Math.min(1, MOST / visits) : PARTS_OF_GAIN;
    const start = words.length;
    words.push(key >> 16, key, width, word(visits), word(numbers[row + ROW.standing] * PARTS_OF_STANDING));
    let matters = width === 0;
    for (let i = 0; i < width; i++) {
      const gain = numbers[row + ROW.choices + CELL.length * i];
      matters ||= Math.abs(gain) >= LEAST_GAIN;
      words.push(word(gain * parts));
    }
    if (!matters) words.length = start;
  }
  return { ...rest, dropped, tiles: Buffer.from(Int16Array.from(words).buffer).toString("base64") };
}

function word(value: number): number {
  return Math.max(-MOST, Math.min(MOST, Math.round(value)));
}

/** Fills a new appraisal. To learn on from it, give the `evidence` that each visit to a tile is to count for. */
export function recall(lesson: Lesson, { weights, tiles }: Appraisal, evidence = 0): void {
  tiles.list.dropped = lesson.dropped;
  const words = new Int16Array(new Uint8Array(Buffer.from(lesson.tiles, "base64")).buffer);
  for (let at = 0; at < words.length; at += HEAD + words[at + 2]) {
    const key = (words[at] << 16) | (words[at + 1] & 0xffff);
    const width = words[at + 2];
    const visits = words[at + 3];
    const isHabit = (key & TILING_MASK) === TILING.habit;
    const row = isHabit && evidence > 0 ? 0 : weights.make(key, width);
    if (row === 0) continue;
    const { numbers } = weights;
    numbers[row + ROW.visits] = visits;
    numbers[row + ROW.standing] = words[at + 4] / PARTS_OF_STANDING;
    numbers[row + ROW.standing + CELL.evidence] = (visits * evidence) / NOISIER;
    for (let i = 0, cell = row + ROW.choices; i < width; i++, cell += CELL.length) {
      numbers[cell] = words[at + HEAD + i] / (isHabit ? 1 : PARTS_OF_GAIN);
      numbers[cell + CELL.evidence] = (visits * evidence) / width;
    }
  }
}
