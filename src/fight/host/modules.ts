import { LRUCache } from "lru-cache";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { onceEach } from "../../once-each.js";
import { type Known, knownOfKind, knownOfMatchup } from "./known.js";
import type { Exported, Machine } from "./machine.js";
import type { MatchupInMemory } from "./matchup.js";

/** The routines that are compiled for what is known of a matchup. Only the first counts. */
type Compiled = "playFights" | "playControls" | "appraise" | "noteOutcome";
type Routines = Partial<Record<Compiled, Exported>>;

/**
 * How much a module knows: the kind of its matchup, the numbers that all its variants have had, its own numbers, or also all
 * that can happen in its fights.
 */
export type Knowledge = "kind" | "variants" | "numbers" | "fights";

/** The matchups of two sides, as a search or a designer changes their numbers. */
interface Variants {
  /** What they have in common, and the routines that know it. */
  common?: Known;
  routines: Routines;
  /** How long they have been played since that last changed. */
  milliseconds: number;
}

/**
 * A module pays if its fights would take so many times as long as compiling one that knows their numbers. Those of a draft or
 * of a learned player gain little by that.
 */
const WORTH = { numbers: 5, numbersThatGainLittle: 15, fights: 40 };
/** The first fights are slowed by V8's own compiling. */
const LEAST_TIMINGS = 8;
const MOST_VARIANTS = 256;

const variantsOn = onceEach(
  (_: Machine) =>
    new LRUCache<string, Variants>({ max: MOST_VARIANTS, memoMethod: () => ({ routines: {}, milliseconds: 0 }) }),
);

/** The modules that play one matchup. Which of them does changes nothing but speed. */
export class Modules {
  private knowledge: Knowledge = "kind";
  private routines: Routines = {};
  private readonly variants: Variants;
  /** What is known of it and of all the variants before it. */
  private common: Known | undefined = undefined;
  /** The fewest milliseconds that a fight has been seen to take. */
  private quickest = Number.POSITIVE_INFINITY;
  private timings = 0;

  constructor(
    private readonly machine: Machine,
    private readonly inMemory: MatchupInMemory,
    private readonly matchup: PreparedMatchup,
    /** Not for a plug-in, whose time is spent in JavaScript, nor for a whole roster, which has too many numbers. */
    private readonly gainsByKnowing: boolean,
    private readonly whileCompiling: (isCompiling: boolean) => void,
  ) {
    this.variants = variantsOn(machine).memo(
      JSON.stringify([matchup.a.name, matchup.b.name, inMemory.made.records.length]),
    );
  }

  get mayKnowMore(): boolean {
    return this.gainsByKnowing && (this.knowledge === "kind" || this.knowledge === "variants");
  }

  routine(name: Compiled): Exported {
    return this.routines[name] ?? this.compile(name);
  }

  know(knowledge: Knowledge): void {
    if (!this.mayKnowMore) return;
    this.knowledge = knowledge;
    if (knowledge === "variants") this.joinVariants();
    this.routines = knowledge === "variants" ? this.variants.routines : { noteOutcome: this.routines.noteOutcome };
  }

  /** Is told how long some fights have just taken, and about how many are to come. */
  timed(milliseconds: number, fights: number, toCome: number): void {
    const { matchup, variants } = this;
    const cost = this.machine.costOfKnowing * this.inMemory.fighters.length;
    const gainsLittle = matchup.a.slots || matchup.b.slots || this.routines.appraise;
    const enough = cost * (gainsLittle ? WORTH.numbersThatGainLittle : WORTH.numbers);
    this.quickest = Math.min(this.quickest, milliseconds / fights);
    // What they have in common is sought well before it is compiled, so that a number which is varied has shown itself.
    if (this.timings++ === 0 && (variants.common || variants.milliseconds > cost)) {
      this.joinVariants();
      if (variants.milliseconds > enough) this.know("variants");
    }
    variants.milliseconds += fights * this.quickest;
    if (this.timings < LEAST_TIMINGS) return;
    if (toCome * this.quickest > cost * WORTH.fights) this.know("fights");
    else if (toCome * this.quickest > enough && this.knowledge === "kind") this.know("numbers");
  }

  private joinVariants(): void {
    const { variants } = this;
    if (this.common && this.common === variants.common) return;
    const own = knownOfMatchup(this.machine, this.inMemory, this.matchup, false);
    this.common = variants.common?.sharedWith(own) ?? own;
    if (this.common !== variants.common)
      Object.assign(variants, { common: this.common, routines: {}, milliseconds: 0 });
  }

  private known(name: Compiled): Known {
    const { machine, inMemory, knowledge } = this;
    if (knowledge === "kind") return knownOfKind(machine, inMemory);
    if (knowledge === "variants") return (this.common as Known).copy();
    // Only a routine that plays whole fights is all that happens in them.
    const infers = knowledge === "fights" && (name === "playFights" || name === "playControls");
    return knownOfMatchup(machine, inMemory, this.matchup, infers);
  }

  private compile(name: Compiled): Exported {
    const { machine } = this;
    this.whileCompiling(true);
    const known = this.known(name).counting(name === "playFights");
    const routine =
      this.knowledge === "kind"
        ? machine.ofKind(name, known)
        : machine.knowing(name, known, this.inMemory.fighters.length);
    this.routines[name] = routine;
    this.whileCompiling(false);
    return routine;
  }
}
