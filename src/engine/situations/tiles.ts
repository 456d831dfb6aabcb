import type { Kind, Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import { hashOf, mix } from "./hash.js";
import { type Ranges, type Sight, sightOf, subjectOf } from "./sight.js";
import { LEADING, TILING, TILINGS, TileList } from "./tiling.js";

const WIDEST_FLAG = 3;
const FINEST = 128;
/** So many of the leading quantities are also taken two at a time. */
const PAIRED = 3;
/** A quantity may come to this many times the range that was seen. */
const FURTHEST = 4;
/** Variables may be fractions; they are told apart to this part of 1. */
export const PARTS = 256;
export const HASH_MASK = 0x3fffffff;

/** How the variables of one kind of choice are cut up. */
class Scales {
  readonly least: Float64Array;
  /** 1 / the range of a quantity, 0 for a flag, and -1 for a variable that is passed over. */
  readonly scale: Float64Array;
  /** Each variable's place among the widest quantities, or -1. */
  readonly lead: Int32Array;
  readonly leading: number;

  constructor(seen: Ranges[number], ofFighter: number) {
    const ranges = seen.map((range) => range ?? [0, 0]);
    const widths = ranges.map(([least, most]) => most - least);
    const isQuantity = (i: number): boolean =>
      widths[i] > WIDEST_FLAG || (widths[i] > 0 && (i === 0 || i === ofFighter || !Number.isInteger(widths[i])));
    const widest = [...widths.keys()].filter(isQuantity).sort((i, j) => widths[j] - widths[i] || i - j);
    this.least = Float64Array.from(ranges, ([least]) => least);
    this.scale = Float64Array.from(widths, (width, i) => (isQuantity(i) ? 0.999 / width : seen[i] ? 0 : -1));
    this.leading = Math.min(LEADING, widest.length);
    this.lead = Int32Array.from(widths, (_, i) => widest.slice(0, LEADING).indexOf(i));
  }
}

/** A hash of each archetype, which stays the same when only its numbers change. */
export function castOf({ sides }: SeenFight): Int32Array {
  return Int32Array.from(sides.archetypes, ({ side, prepared: { name, moves, without } }) =>
    hashOf(JSON.stringify([side, name, moves.map((move) => move.name), without])),
  );
}

/** Turns what a fighter sees into tiles. */
export class Tiles {
  readonly list = new TileList();
  readonly sight: Sight;
  /** The hash of the exact situation that was laid last. */
  exact = 0;
  private readonly scales: readonly Scales[];
  private readonly archetypes: Int32Array;
  private readonly leaders = new Float64Array(LEADING);
  /** Hashes of the scene: who chooses what, what is legal, everyone's variables, who is in, and each side's life. */
  private chooser = 0;
  private legal = 0;
  private everyone = 0;
  private standing = 0;
  private sides = 0;
  private isDuel = true;

  constructor(fight: SeenFight, ranges: Ranges) {
    this.sight = sightOf(fight.ruleset);
    this.scales = ranges.map((each) => new Scales(each, this.sight.ofFighter));
    this.archetypes = castOf(fight);
  }

  reserve(fighters: number): void {
    this.list.reserve((2 * this.sight.values.length + 4 * LEADING + 2 * TILINGS) * (fighters + 1));
  }

  /** Starts on a menu. With `bystanders`, every fighter's variables get tiles, which tell only how the fight stands. */
  open(menu: Menu, fighter: SeenFighter, fight: SeenFight, bystanders: boolean): void {
    this.list.count = 0;
    this.chooser = mix(this.archetypes[fighter.archetypeIndex], menu.kind);
    let legal = 0;
    for (let i = 0; i < menu.count; i++) legal |= 1 << (menu.choices[i] % 30);
    this.legal = legal;
    this.isDuel = fight.fighters.length === 2;
    if (!this.isDuel) this.lookAround(menu.kind, fighter, fight, bystanders);
  }

  private lookAround(kind: Kind, fighter: SeenFighter, fight: SeenFight, bystanders: boolean): void {
    const { list, sight } = this;
    const { values, ofFighter } = sight;
    const { least, scale } = this.scales[kind];
    const fighters = fight.fighters;
    let everyone = fighter.place;
    let standing = fight.encounter;
    let ours = 0;
    let theirs = 0;
    for (let place = 0; place < fighters.length; place++) {
      const other = fighters[place];
      if (other.isOut) continue;
      const archetype = this.archetypes[other.archetypeIndex];
      const share = other.life / other.maxLife;
      if (other.side === fighter.side) ours += share;
      else theirs += share;
      standing = (standing + archetype) & HASH_MASK;
      everyone = mix(mix(everyone + place, archetype), other.life);
      if (bystanders) {
        list.point[0] = share;
        list.addGrid(TILING.bystander, archetype, 3, 1);
      }
      sight.glance(other === fighter ? subjectOf(fighter, fighter) : fighter, other, fight);
      for (let i = ofFighter + 1; i < 2 * ofFighter; i++) {
        if (values[i] === least[i] || scale[i] < 0) continue;
        const code = (values[i] * PARTS) & HASH_MASK;
        everyone = mix(everyone + i, code);
        if (bystanders)
          list.add(
            TILING.bystander,
            mix(archetype + i, scale[i] > 0 ? ((values[i] - least[i]) * scale[i] * 5) | 0 : code),
          );
      }
    }
    if (bystanders) list.add(TILING.bystander, mix(fight.encounter, 0));
    this.everyone = mix(everyone, standing);
    this.standing = standing;
    this.sides = mix(mix((ours * 3) | 0, (theirs * 3) | 0), fight.encounter);
  }

  /** Adds the tiles of the choices that concern `other`. `script` stands for what the script would do. */
  lay(kind: Kind, fighter: SeenFighter, other: SeenFighter, script: number, fight: SeenFight): void {
    const { list, sight, leaders, isDuel } = this;
    const { values, ofFighter } = sight;
    const { least, scale, lead, leading } = this.scales[kind];
    const count = sight.look(kind, fighter, other, fight);
    const pair = mix(this.chooser + fight.encounter, this.archetypes[other.archetypeIndex]);
    const toward = mix(this.chooser, other.side === fighter.side ? 1 : 0);
    let flags = mix(isDuel ? pair : toward, this.legal);
    let exact = isDuel ? 0 : mix(this.everyone, other.place);
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (scale[i] <= 0) {
        if (value === least[i] || scale[i] < 0) continue;
        flags = mix(flags + i, (value * PARTS) & HASH_MASK);
        list.add(TILING.flag, mix(toward + i, (value * PARTS) & HASH_MASK));
        continue;
      }
      const isLife = i === 0 || i === ofFighter;
      const share = isLife ? value / ((i === 0 ? fighter : other).maxLife + 1) : (value - least[i]) * scale[i];
      exact = mix(exact, (value * PARTS) & HASH_MASK);
      if (lead[i] < 0) list.add(TILING.quantity, mix(toward + i, (share * 6) | 0));
      else {
        leaders[lead[i]] = value;
        list.point[lead[i]] = Math.max(0, Math.min(FURTHEST, share));
      }
    }
    this.exact = mix(exact, flags);
    list.add(TILING.script, mix(toward, script));
    list.add(TILING.flags, mix(flags + pair, script));
    list.add(TILING.flagsAndRound, mix(flags, fight.round));
    list.add(TILING.exact, this.exact);
    list.add(TILING.exactAndRound, mix(this.exact, fight.round));
    this.layQuantities(pair, isDuel ? pair : toward, flags, leading);
    if (isDuel) return;
    list.add(TILING.pair, pair);
    list.add(TILING.standing, mix(pair, this.standing));
    list.add(TILING.sides, mix(toward, this.sides));
  }

  private layQuantities(pair: number, broad: number, flags: number, leading: number): void {
    const { list, leaders } = this;
    const { point } = list;
    list.addGrid(TILING.flagsAndCorners, flags, 1, leading);
    list.addGrid(TILING.roughGrid, broad, 3, leading);
    list.addGrid(TILING.flagsAndGrid, mix(flags, pair), 5, leading);
    list.addGrid(TILING.fineGrid, pair, 12, leading);
    for (let i = 1; i < leading && i < PAIRED; i++) {
      for (let j = 0; j < i; j++) {
        list.add(TILING.twoQuantities, mix(mix(pair + i + j, (point[i] * FINEST) | 0), (point[j] * FINEST) | 0));
        list.add(TILING.diagonal, mix(pair + i + j, (leaders[i] - leaders[j]) & HASH_MASK));
        list.add(TILING.diagonal, mix(pair - i - j, (leaders[i] + leaders[j]) & HASH_MASK));
      }
    }
  }
}
