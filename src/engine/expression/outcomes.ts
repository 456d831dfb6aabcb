import {
  type Expression,
  everyPart,
  isRolled,
  printed,
  type Roll,
  withTestOfTotal,
} from "../../language/read/syntax.js";
import { LIMITS } from "../../limits.js";
import { SeededDice } from "../dice/dice.js";
import { compacted, type Distribution } from "./distribution.js";
import { evaluator } from "./evaluate.js";
import { type DiceTerm, rollOf, sumOf } from "./terms.js";

/** Each value, with its chance. */
type Odds = Map<number, number>;

const MOST_STEPS = 3_000_000;
/** Fewer rolls are sampled of so many dice that they would take more steps than this. */
const [SAMPLED_ROLLS, MOST_SAMPLING_STEPS] = [200_000, 30_000_000];
const MOST_KEPT = 200;
/** Explosions that are rarer than this are left out. */
const NEGLIGIBLE = 1e-12;
const [X, Y] = ["x", "y"].map((name): Expression => ({ kind: "name", name }));

class TooHard extends Error {}

/** The totals of `rest` plus some plain dice: exact where that is quick, and otherwise from rolls of fixed dice. */
export function outcomesOf(rest: Expression, dice: readonly DiceTerm[]): Distribution {
  const expression = sumOf([rest, ...dice.map(rollOf)]) as Expression;
  const reckoner = new Reckoner();
  let odds: Odds;
  try {
    odds = reckoner.oddsOf(expression);
  } catch (error) {
    if (!(error instanceof TooHard)) throw error;
    odds = reckoner.sampled(expression);
  }
  const totals = [...odds.keys()].sort((x, y) => x - y);
  const chances = totals.map((total) => odds.get(total) as number);
  return {
    ...compacted({ totals, chances, least: totals[0], most: totals[totals.length - 1] }),
    steps: reckoner.steps,
  };
}

function add(odds: Odds, value: number, chance: number): void {
  if (chance > 0) odds.set(value, (odds.get(value) ?? 0) + chance);
}

const surely = (value: number): Odds => new Map([[value, 1]]);

class CountedDice extends SeededDice {
  /** Those that are rolled one by one are a pool's, and are sorted. */
  sorted = 0;
  summed = 0;

  override die(sides: number): number {
    this.sorted++;
    return super.die(sides);
  }

  override sum(count: number, sides: number): number {
    this.summed += count;
    return super.sum(count, sides);
  }
}

/** A formula that reads a stat asks for the same roll again and again. */
const keptRolls = new Map<string, { readonly odds: Odds; readonly steps: number }>();

/** Every roll in an expression is its own, so the odds of the whole follow from those of its parts. */
class Reckoner {
  steps = 0;

  sampled(expression: Expression): Odds {
    const [roll, fixed] = [evaluator(expression), new CountedDice()];
    fixed.seed(Int32Array.of(1, 2, 3, 4), 1);
    const counts: Odds = new Map();
    const size = everyPart(expression).length;
    let [rolls, steps] = [0, 0];
    for (; rolls < SAMPLED_ROLLS && steps < MOST_SAMPLING_STEPS; rolls++) {
      fixed.sorted = fixed.summed = 0;
      add(counts, roll(fixed), 1);
      steps += size + fixed.summed + fixed.sorted + Math.floor(fixed.sorted ** 2 / 16);
    }
    this.steps = Math.min(this.steps, MOST_STEPS) + steps;
    return new Map([...counts].map(([total, count]) => [total, count / rolls]));
  }

  oddsOf(expression: Expression): Odds {
    if (!("parts" in expression) || !everyPart(expression).some(isRolled)) return surely(evaluator(expression)());
    const { parts } = expression;
    if (expression.kind === "dice") return this.ofDice(expression);
    if (expression.kind === "chain") {
      return parts.slice(1).reduce((odds, part, i) => {
        const join = evaluator({ kind: "chain", operators: [expression.operators[i]], parts: [X, Y] });
        return this.joined(odds, this.oddsOf(part), (x, y) => join(undefined, x, y));
      }, this.oddsOf(parts[0]));
    }
    const name = expression.kind === "call" ? expression.name.toLowerCase() : expression.kind;
    if (name === "if") {
      const otherwise = parts.length > 3 ? { ...expression, parts: parts.slice(2) } : parts[2];
      return this.mixed(this.oddsOf(withTestOfTotal(parts[0])), (test) => this.oddsOf(test ? parts[1] : otherwise));
    }
    if (name === "chance") {
      return this.mixed(
        this.oddsOf(parts[0]),
        (rate) => new Map([0, 1].map((x) => [x, Math.min(1, x ? rate : 1 - rate)])),
      );
    }
    if (name === "successes") return this.ofSuccesses(parts[0]);
    if (name === "index" || name === "pool" || name === "count" || parts.length > 2) throw new TooHard();
    const apply = evaluator({ ...expression, parts: [X, Y].slice(0, parts.length) });
    return this.joined(this.oddsOf(parts[0]), parts[1] ? this.oddsOf(parts[1]) : surely(0), (x, y) =>
      apply(undefined, x, y),
    );
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw new TooHard();
  }

  private joined(left: Odds, right: Odds, join: (x: number, y: number) => number): Odds {
    this.spend(left.size * right.size);
    const odds: Odds = new Map();
    for (const [x, p] of left) for (const [y, q] of right) add(odds, join(x, y), p * q);
    return odds;
  }

  private mixed(first: Odds, then: (value: number) => Odds): Odds {
    const odds: Odds = new Map();
    for (const [x, p] of first) {
      this.spend(1_000);
      for (const [y, q] of then(x)) add(odds, y, p * q);
    }
    return odds;
  }

  private ofSuccesses(written: Expression): Odds {
    const test = withTestOfTotal(written);
    const [roll, bound] = "parts" in test ? test.parts : [];
    if (roll?.kind !== "dice" || everyPart(bound).some(isRolled)) throw new TooHard();
    const passes = evaluator({ ...test, parts: [X, bound] } as Expression);
    return this.ofRoll(roll, (face) => passes(undefined, face));
  }

  private ofDice(roll: Roll): Odds {
    const [key, before] = [printed(roll), this.steps];
    const kept = keptRolls.get(key);
    if (kept) this.spend(kept.steps);
    const odds = kept?.odds ?? this.ofRoll(roll, (face) => face);
    if (keptRolls.size > MOST_KEPT) keptRolls.clear();
    keptRolls.set(key, { odds, steps: this.steps - before });
    return odds;
  }

  /** The sum of the `worth` of each die that is kept. */
  private ofRoll({ parts, explode, keep, die: own = {} }: Roll, worthOf: (face: number) => number): Odds {
    const { reroll, explodesFrom, faces: labels } = own;
    if ((explode || reroll || labels) && keep) throw new TooHard();
    if (explode && (reroll || explodesFrom)) throw new TooHard();
    const worth = labels ? (face: number): number => worthOf(labels[face - 1]) : worthOf;
    /** Beside that of a plain die. */
    const weight = (face: number, sides: number): number =>
      !reroll
        ? 1
        : reroll.isOnce
          ? +(face > reroll.upTo) + reroll.upTo / sides
          : (+(face > reroll.upTo) * sides) / (sides - reroll.upTo);
    const [counts, sizes, keeps = surely(0)] = parts.map((part) => this.oddsOf(part));
    return this.mixed(counts, (count) =>
      this.mixed(sizes, (sides) => {
        this.spend(sides);
        if (keep) {
          const isHigh = keep === "kh" || keep === "dl";
          const faces = Array.from({ length: sides }, (_, i) => worth(isHigh ? sides - i : i + 1));
          return this.mixed(keeps, (kept) =>
            this.ofKept(Math.max(0, count), faces, keep[0] === "k" ? kept : count - kept),
          );
        }
        const die: Odds = new Map();
        for (
          let times = 0, chance = 1 / sides;
          times <= LIMITS.explosions && chance > NEGLIGIBLE;
          times++, chance /= sides
        ) {
          for (let face = reroll?.isOnce === false ? reroll.upTo + 1 : 1; face <= (explode ? sides - 1 : sides); face++)
            add(
              die,
              explode === "!" ? times * worth(sides) + worth(face) : worth(times * sides + face),
              chance * weight(face, sides),
            );
          if (!explode) break;
        }
        let odds = surely(0);
        for (let i = 0; i < count; i++) odds = this.joined(odds, die, (x, y) => x + y);
        return odds;
      }),
    );
  }

  /** Goes through the faces from the best, and settles for each how many of the dice that are left show it. */
  private ofKept(count: number, faces: readonly number[], kept: number): Odds {
    if (count > 100) throw new TooHard();
    let placed = [surely(0)];
    faces.forEach((worth, i) => {
      const next = Array.from({ length: count + 1 }, (): Odds => new Map());
      const share = 1 / (faces.length - i);
      placed.forEach((odds, before) => {
        const left = count - before;
        this.spend(1 + odds.size * left);
        for (let showing = 0, ways = 1; showing <= left; ways *= (left - showing) / ++showing) {
          const chance = ways * share ** showing * (1 - share) ** (left - showing);
          const gained = worth * Math.max(0, Math.min(showing, kept - before));
          for (const [total, p] of odds) add(next[before + showing], total + gained, p * chance);
        }
      });
      placed = next;
    });
    return placed[count];
  }
}
