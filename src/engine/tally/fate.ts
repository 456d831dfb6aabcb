import { ExactSum, plus, type Whole } from "./whole.js";

/** Something that is counted in each fight, over all the fighters of one archetype. */
export interface Figure {
  /** Over all fights. */
  readonly total: Whole;
  /** The sum over the sampled fights, and the sum of its squares, which give the spread. */
  readonly sampled: Whole;
  readonly squares: Whole;
}

const FIGURES = [
  "falls",
  "firstFalls",
  "survivals",
  "damageDealt",
  "lifeTaken",
  "damageTaken",
  "healing",
  "rounds",
  "friendlyFire",
] as const;
type FigureName = (typeof FIGURES)[number];

const DEALT = FIGURES.indexOf("damageDealt");
const ROUNDS = FIGURES.indexOf("rounds");

/** What became of one archetype's fighters on a side. `lifeTaken` is its damage dealt without overkill. */
export interface FateTally extends Readonly<Record<Exclude<FigureName, "friendlyFire">, Figure>> {
  readonly archetype: string;
  /** Its damage to its own side. Shards of version 0.2 lack it. */
  readonly friendlyFire?: Figure;
  /** The fights that it was in, its fighters summed over those, and how many of those fights were sampled. */
  readonly fights: number;
  readonly fighters: number;
  readonly samples: number;
  /** The sampled sum of damage dealt times rounds, for the spread of their ratio. */
  readonly dealtByRounds: Whole;
  /** The ruleset's events and then its amounts, those of its moves included. */
  readonly counts: readonly { readonly event: string; readonly figure: Figure }[];
}

/**
 * Whether a fight is sampled, by its place in its page. Means come from running totals, but a spread needs each
 * fight's own figures, and taking those would double the cost of a short fight. So ever fewer fights are sampled.
 */
export function isSampled(place: number): boolean {
  return place <= 256 || (place & (place <= 4096 ? 7 : place <= 65_536 ? 63 : 511)) === 0;
}

/** The running totals of one archetype's fate. */
export class Fate implements Record<FigureName, number> {
  fights = 0;
  fighters = 0;
  /** A fighter falls once in a fight at most. The first is the first of its side. */
  falls = 0;
  firstFalls = 0;
  survivals = 0;
  damageDealt = 0;
  lifeTaken = 0;
  damageTaken = 0;
  healing = 0;
  rounds = 0;
  friendlyFire = 0;
  /** Marks the last fight that was counted, since an archetype may have several fighters in it. */
  lastFight = -1;
  private samples = 0;
  private isInSample = false;
  /** How many fights had been counted when `before` was read; -1 if it no longer holds. */
  private fightsBefore = -1;
  private readonly before: number[];
  private readonly now: number[];
  private readonly sampled: number[];
  private readonly squares: readonly ExactSum[];
  private readonly dealtByRounds = new ExactSum();

  /** `readCounts` puts the running totals of the ruleset's `events` in an array, from a place on. */
  constructor(
    private readonly events: readonly string[],
    private readonly readCounts: (totals: number[], from: number) => void,
  ) {
    // These outgrow small integers in a long block, and V8 would then compile the fights anew. A fraction readies it.
    for (const start of [0.5, 0]) this.damageDealt = this.lifeTaken = this.damageTaken = start;
    const size = FIGURES.length + events.length;
    [this.before, this.now, this.sampled] = [doubles(size), doubles(size), doubles(size)];
    this.squares = this.before.map(() => new ExactSum());
  }

  /** Both this and `endSample` may be called again for each further fighter. */
  beginSample(): void {
    if (this.fightsBefore !== this.fights) this.read(this.before);
    this.fightsBefore = this.fights;
    this.isInSample = true;
  }

  endSample(): void {
    const { before, now } = this;
    const wasIn = this.isInSample && this.fights > this.fightsBefore;
    this.isInSample = false;
    if (!wasIn) return;
    this.samples++;
    this.fightsBefore = this.fights;
    this.read(now);
    for (let i = 0; i < now.length; i++) {
      const total = now[i];
      now[i] -= before[i];
      before[i] = total;
      if (now[i] === 0) continue;
      this.sampled[i] += now[i];
      this.squares[i].addProduct(now[i], now[i]);
    }
    this.dealtByRounds.addProduct(now[DEALT], now[ROUNDS]);
  }

  private read(totals: number[]): void {
    // In the order of FIGURES. A loop over those names would be a third of the cost of a small run.
    totals[0] = this.falls;
    totals[1] = this.firstFalls;
    totals[2] = this.survivals;
    totals[3] = this.damageDealt;
    totals[4] = this.lifeTaken;
    totals[5] = this.damageTaken;
    totals[6] = this.healing;
    totals[7] = this.rounds;
    totals[8] = this.friendlyFire;
    this.readCounts(totals, FIGURES.length);
  }

  clear(): void {
    for (const figure of FIGURES) this[figure] = 0;
    this.fights = this.fighters = this.samples = 0;
    this.lastFight = this.fightsBefore = -1;
    this.sampled.fill(0);
    for (const sum of [...this.squares, this.dealtByRounds]) sum.clear();
  }

  tally(archetype: string): FateTally {
    const { fights, fighters, samples, now } = this;
    this.fightsBefore = -1;
    this.read(now);
    const figureAt = (i: number): Figure => ({
      total: now[i],
      sampled: this.sampled[i],
      squares: this.squares[i].value,
    });
    const counts = this.events.map((event, i) => ({ event, figure: figureAt(FIGURES.length + i) }));
    const dealtByRounds = this.dealtByRounds.value;
    return { archetype, fights, fighters, samples, ...eachFigure((_, i) => figureAt(i)), dealtByRounds, counts };
  }
}

/** So many zeros, kept as fractions would be. A typed array of this size takes ten times as long to make. */
function doubles(size: number): number[] {
  const zeros = [0.5];
  for (let i = 0; i < size; i++) zeros[i] = 0;
  return zeros;
}

function eachFigure(make: (name: FigureName, i: number) => Figure | undefined): Pick<FateTally, FigureName> {
  const figures: Partial<Record<FigureName, Figure>> = {};
  for (let i = 0; i < FIGURES.length; i++) figures[FIGURES[i]] = make(FIGURES[i], i);
  return figures as Pick<FateTally, FigureName>;
}

function mergeFigures(x: Figure, y: Figure): Figure {
  return { total: plus(x.total, y.total), sampled: plus(x.sampled, y.sampled), squares: plus(x.squares, y.squares) };
}

export function mergeFates(left: FateTally, right: FateTally): FateTally {
  return {
    archetype: left.archetype,
    fights: left.fights + right.fights,
    fighters: left.fighters + right.fighters,
    samples: left.samples + right.samples,
    ...eachFigure((name) => left[name] && right[name] && mergeFigures(left[name], right[name])),
    dealtByRounds: plus(left.dealtByRounds, right.dealtByRounds),
    counts: left.counts.map(({ event, figure }, i) => ({
      event,
      figure: mergeFigures(figure, right.counts[i].figure),
    })),
  };
}
