import type { Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import { mix } from "../situations/hash.js";
import { type Ranges, subjectOf } from "../situations/sight.js";
import { Tiles } from "../situations/tiles.js";
import { TILING } from "../situations/tiling.js";
import { CELL, ROW, Weights } from "../situations/weights.js";

/** The script's pick starts this far ahead, as a chance of winning. */
const HEAD_START = 0.002;

/** Works out what each choice on a menu gains: the sum of its tiles' estimates. */
export class Appraisal {
  readonly tiles: Tiles;
  readonly weights: Weights;
  /** The row of each tile. */
  rows = new Int32Array(0);
  /** For each choice on the menu: its gain, where its tiles start and end, and the key of its habit. */
  gains = new Float64Array(0);
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  habits = new Int32Array(0);
  /** The tiles of the bystanders are the first so many. */
  bystanders = 0;
  /** How many fighters it has weighed choices against, which measures its work. */
  looks = 0;
  /** For each fighter, by its place, the first choice that is aimed at it. */
  private firsts = new Int32Array(0);
  private readonly widest: number;

  constructor(fight: SeenFight, ranges: Ranges) {
    const defenses = fight.ruleset.defense?.choices.length ?? 1;
    this.widest = fight.sides.archetypes.reduce(
      (most, { prepared }) => Math.max(most, prepared.moves.length),
      defenses || 1,
    );
    this.tiles = new Tiles(fight, ranges);
    this.weights = new Weights(this.widest);
  }

  /** Gives the place of the best choice. */
  appraise(menu: Menu, fighter: SeenFighter, fight: SeenFight, withBystanders: boolean): number {
    if (fight.fighters.length > this.firsts.length) this.reserve(fight.fighters.length);
    const { tiles, rows, weights, gains, starts, ends, habits, firsts } = this;
    const { list } = tiles;
    const { keys, shares } = list;
    const { numbers } = weights;
    const { choices, others, scripted, width, count } = menu;
    tiles.open(menu, fighter, fight, withBystanders);
    this.bystanders = list.count;
    this.looks += fight.fighters.length >> 2;
    for (let i = count - 1; i >= 0; i--) firsts[others[i].place] = i;
    for (let i = 0; i < count; i++) {
      const first = firsts[others[i].place];
      if (first === i) {
        const script = 2 * choices[scripted] + (others[i] === others[scripted] ? 1 : 0);
        starts[i] = list.count;
        tiles.lay(menu.kind, fighter, subjectOf(fighter, others[i]), script, fight);
        ends[i] = list.count;
        habits[i] = (mix(tiles.exact, others[i] === fighter ? 1 : 0) << 5) | TILING.habit;
        for (let tile = starts[i]; tile < list.count; tile++) rows[tile] = weights.find(keys[tile], width);
        this.looks++;
      } else {
        starts[i] = starts[first];
        ends[i] = ends[first];
        habits[i] = habits[first];
      }
      const cell = ROW.choices + CELL.length * choices[i];
      let gain = i === scripted ? HEAD_START : 0;
      for (let tile = starts[i], end = ends[i]; tile < end; tile++) gain += shares[tile] * numbers[rows[tile] + cell];
      gains[i] = gain;
    }
    let best = scripted;
    for (let i = 0; i < count; i++) if (gains[i] > gains[best]) best = i;
    return best;
  }

  private reserve(fighters: number): void {
    this.tiles.reserve(fighters);
    this.rows = new Int32Array(this.tiles.list.keys.length);
    this.firsts = new Int32Array(fighters);
    this.gains = new Float64Array(this.widest * fighters);
    this.starts = new Int32Array(this.widest * fighters);
    this.ends = new Int32Array(this.widest * fighters);
    this.habits = new Int32Array(this.widest * fighters);
  }
}
