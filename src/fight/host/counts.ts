import type { Side } from "../../engine/api/game.js";
import { ROSTER } from "../../engine/fight/prepared-matchup.js";
import type { LengthsTally } from "../../engine/tally/course.js";
import { countsOf } from "../../engine/tally/distribution.js";
import type { EncounterTally } from "../../engine/tally/encounters.js";
import type { FateTally, Figure } from "../../engine/tally/fate.js";
import type { LearnerTally } from "../../engine/tally/learning.js";
import type { PicksTally } from "../../engine/tally/picks.js";
import {
  type Brief,
  type ChoiceTally,
  type DamageTally,
  type EventTally,
  type SideTally,
  sourcesLast,
  type Tally,
} from "../../engine/tally/tally.js";
import { ExactSum, plus, type Whole } from "../../engine/tally/whole.js";
import type { Game } from "../../language/tree/game.js";
import { FIGURE } from "../codes.js";
import type { Text } from "../lower/texts.js";
import type { Charted } from "./atlas.js";
import { CardCounts } from "./card-counts.js";
import { CourseCounts, chartedRounds } from "./course-counts.js";
import type { Address, Heap, RecordName } from "./heap.js";
import { Histograms, seenIn } from "./histograms.js";
import { MapCounts } from "./map-counts.js";

const OUTCOMES_OF_PICK = 3;

interface MoveCounts {
  readonly damage: Address;
  readonly events: Address;
}

/** All that is counted of one archetype on one side, however many fighters and builds it has there. */
export interface ArchetypeCounts {
  readonly name: string;
  /** Those of a large roster count into one of these for their side, since a block is about only one of them. */
  readonly pool?: ArchetypeCounts;
  readonly fate: Address;
  readonly timeline: Address;
  readonly events: Address;
  readonly moves: Map<string, MoveCounts>;
  readonly cards: CardCounts;
  /** Of damage that is no attack, as far as they have been met. */
  readonly sources: Map<string, Address>;
  /** Each with the options that play it, one for each build. */
  readonly choices: Map<string, Omit<ChoiceTally, "count"> & { readonly options: Address[] }>;
}

interface SideCounts {
  readonly counts: Address;
  readonly fightDamage: Address;
  readonly lifeLeft: Address;
  readonly wonIn: Address;
  readonly archetypes: Map<string, ArchetypeCounts>;
  readonly nobody: ArchetypeCounts;
}

/** Makes room for what the kernel counts of a matchup, and reads that as a tally. */
export class Counts {
  readonly histograms: Histograms;
  readonly sides: Readonly<Record<Side, SideCounts>>;
  readonly outcomes: Address;
  readonly lengths: Address;
  readonly firstFights: Address;
  readonly drawnIn: Address;
  private readonly courses: CourseCounts;
  readonly encounters: { readonly name: string; readonly address: Address }[] = [];
  /** The one of a roster that the fights since the last `clear` were about. */
  subject: string | undefined = undefined;
  private readonly ofRoster = new Map<string, ArchetypeCounts>();
  private readonly learners: Address[] = [];
  private readonly maps: MapCounts[] = [];
  private picks: (Pick<PicksTally, Side> & Record<"withA" | "withB" | "against", Address>) | undefined = undefined;
  /** What is set to 0 for a new block. */
  private readonly spans: [start: Address, bytes: number][] = [];
  /** What each sum has handed over. */
  private readonly beyond = new Map<Address, ExactSum>();
  /** The places of the game's events, with the amounts last. */
  private readonly events: readonly number[];

  constructor(
    private readonly heap: Heap,
    private readonly game: Game,
    mostRounds: number,
    /** Against a whole roster. */
    private readonly sideOfSubject?: Side,
  ) {
    const { events } = game;
    this.events = [...events.keys()].sort((x, y) => Number(events[x].hasAmount) - Number(events[y].hasAmount));
    this.histograms = new Histograms(heap, game.turns.clock !== undefined);
    this.courses = new CourseCounts(heap, game, chartedRounds(mostRounds), (exact) => this.sumOf(exact));
    this.drawnIn = this.lengthsOnClock();
    this.outcomes = this.record("Outcomes");
    [this.lengths, this.firstFights] = [this.reals(mostRounds + 1), this.reals(mostRounds + 1)];
    const side = (): SideCounts => ({
      counts: this.record("SideCounts"),
      fightDamage: this.histograms.open(),
      lifeLeft: this.histograms.open(),
      wonIn: this.lengthsOnClock(),
      archetypes: new Map(),
      nobody: this.fresh(""),
    });
    this.sides = { a: side(), b: side() };
  }

  private record(name: RecordName): Address {
    const address = this.heap.record(name);
    this.spans.push([address, this.heap.layout.sizeOf(name)]);
    return address;
  }

  private lengthsOnClock(): Address {
    if (!this.game.turns.clock) return 0;
    const address = this.heap.record("Lengths", { tenths: this.histograms.open() });
    this.spans.push([address, this.heap.layout.sizeOf("Figure")]);
    return address;
  }

  private reals(length: number): Address {
    const list = this.heap.room(length, "real");
    this.spans.push([this.heap.item(list, 0), 8 * length]);
    return list;
  }

  private eventsOfOne(): Address {
    return this.heap.list(this.events.map(() => this.record("Times")));
  }

  archetype(side: Side, name: string, isOfRoster = false): ArchetypeCounts {
    const { archetypes } = this.sides[side];
    if (isOfRoster) {
      const pool = this.archetype(side, ROSTER);
      if (side !== this.sideOfSubject) return { ...pool, pool };
      const cards = new CardCounts(this.heap, (record) => this.record(record));
      return this.ofRoster
        .set(name, { ...pool, name, pool, cards, moves: new Map(), choices: new Map() })
        .get(name) as ArchetypeCounts;
    }
    if (!archetypes.has(name)) archetypes.set(name, this.fresh(name));
    return archetypes.get(name) as ArchetypeCounts;
  }

  private fresh(name: string): ArchetypeCounts {
    const [fate, events] = [this.record("Fate"), this.eventsOfOne()];
    const cards = new CardCounts(this.heap, (record) => this.record(record));
    const bytes = name === "" ? 0 : this.courses.rounds.length * this.heap.layout.sizeOf("Point");
    const timeline = this.heap.reserve(bytes);
    this.spans.push([timeline, bytes]);
    return { name, fate, timeline, events, cards, moves: new Map(), sources: new Map(), choices: new Map() };
  }

  move({ moves, pool }: ArchetypeCounts, name: string): MoveCounts {
    if (pool?.moves === moves) return this.move(pool, "any move");
    if (pool && !moves.has(name)) moves.set(name, this.move(pool, `move ${moves.size + 1}`));
    if (!moves.has(name)) moves.set(name, { damage: this.histograms.open(), events: this.eventsOfOne() });
    return moves.get(name) as MoveCounts;
  }

  /** A source that has the name of one of the moves is counted with it, unless it is kept apart. */
  source({ moves, sources }: ArchetypeCounts, { text, isApart }: Text): Address {
    const name = isApart && moves.has(text) ? `${text} (status)` : text;
    if (!moves.has(name) && !sources.has(name)) sources.set(name, this.histograms.open());
    return moves.get(name)?.damage ?? (sources.get(name) as Address);
  }

  option(
    { name, choices, pool }: ArchetypeCounts,
    choice: Omit<ChoiceTally, "count" | "archetype">,
    option: Address,
  ): void {
    if (pool?.choices === choices) return;
    const key = `${choice.list} ${choice.entry} ${choice.choice}`;
    if (!choices.has(key)) choices.set(key, { archetype: name, ...choice, options: [] });
    choices.get(key)?.options.push(option);
    if (!pool) this.spans.push([this.heap.within("Option", "played", option), 8]);
  }

  encounter(name: string): Address {
    const address = this.record("EncounterCounts");
    this.encounters.push({ name, address });
    return address;
  }

  onMap(map: Charted): Address {
    this.maps.push(
      new MapCounts(this.heap, map, { scores: () => this.record("Scores"), reals: (length) => this.reals(length) }),
    );
    return this.maps[this.maps.length - 1].ground;
  }

  ofLearners(count: number): Address {
    while (this.learners.length < count) this.learners.push(this.record("LearnerCounts"));
    return this.heap.list(this.learners);
  }

  /** For what each side may be dealt. */
  pairsOfPicks(a: readonly string[], b: readonly string[]): Record<"withA" | "withB" | "against", Address> {
    const table = (rows: readonly string[], columns: readonly string[]): Address =>
      this.heap.record("PickCounts", {
        columns: columns.length,
        outcomes: this.reals(OUTCOMES_OF_PICK * rows.length * columns.length),
      });
    const tables = { withA: table(a, a), withB: table(b, b), against: table(a, b) };
    this.picks = { a, b, ...tables };
    return tables;
  }

  addExactly(exact: Address, x: number, y: number): void {
    const { heap, beyond } = this;
    const sum = beyond.get(exact) ?? (beyond.set(exact, new ExactSum()).get(exact) as ExactSum);
    sum.add(heap.read("Exact", "sum", exact));
    sum.addProduct(x, y);
    heap.write("Exact", exact, { sum: 0 });
  }

  clear(): void {
    for (const [start, bytes] of this.spans) this.heap.clear(start, bytes);
    for (const { options } of this.ofRoster.get(this.subject as string)?.choices.values() ?? [])
      for (const option of options) this.heap.write("Option", option, { played: 0 });
    this.histograms.clear();
    this.beyond.clear();
  }

  tally(brief?: Brief): Tally {
    const { heap, outcomes } = this;
    const [fights, draws, stalemates, firstActorWins, secondActorWins] = (
      ["fights", "draws", "stalemates", "firstActorWins", "secondActorWins"] as const
    ).map((field) => heap.read("Outcomes", field, outcomes));
    const rounds = seenIn(heap.realsOf(this.lengths));
    const firstFights = rounds.map(([length]): [number, number] => [length, heap.realsOf(this.firstFights)[length]]);
    const hasFigures = brief !== "outcomes";
    return {
      ...{ fights, draws, stalemates, firstActorWins, secondActorWins, rounds, firstFights },
      ...(this.game.turns.clock && {
        lengths: {
          a: this.lengthsTally(this.sides.a.wonIn),
          b: this.lengthsTally(this.sides.b.wonIn),
          draw: this.lengthsTally(this.drawnIn),
        },
      }),
      a: this.sideTally(this.sides.a, brief),
      b: this.sideTally(this.sides.b, brief),
      ...(this.learners.length > 0 && {
        learning: { learners: this.learners.map((each) => this.learnerTally(each)), lateGain: 0 },
      }),
      ...(hasFigures && this.maps.length > 0 && { maps: this.maps.map((each) => each.tally(brief === undefined)) }),
      picks: hasFigures ? this.picksTally() : undefined,
      encounters:
        hasFigures && this.encounters.length > 0 ? this.encounters.map((each) => this.encounterTally(each)) : undefined,
    };
  }

  private lengthsTally(lengths: Address): LengthsTally {
    return {
      ...this.courses.sums(lengths),
      tenths: this.histograms.distribution(this.heap.read("Lengths", "tenths", lengths)),
    };
  }

  private learnerTally(counts: Address): LearnerTally {
    const { heap } = this;
    const [fights, aWins, draws, rounds] = (["fights", "aWins", "draws", "rounds"] as const).map((field) =>
      heap.read("LearnerCounts", field, counts),
    );
    const [aDamage, bDamage] = [0, 1].map((side) => this.sumOf(heap.within("LearnerCounts", "damage", counts, side)));
    return { fights, aWins, draws, rounds, aDamage, bDamage };
  }

  private sideTally(side: SideCounts, brief: Brief | undefined): SideTally {
    const { heap, histograms } = this;
    const wins = heap.read("SideCounts", "wins", side.counts);
    const outcomes = { wins, fightDamage: [], lifeLeft: [], damage: [], events: [], choices: [] };
    if (brief === "outcomes") return outcomes;
    const subject =
      this.sideOfSubject && side === this.sides[this.sideOfSubject] && this.ofRoster.get(this.subject as string);
    const archetypes = [...side.archetypes.values()].map((each) => (subject && each.name === ROSTER ? subject : each));
    const figures = {
      anyFalls: heap.read("SideCounts", "anyFalls", side.counts),
      fates: archetypes.map((each) => this.fateTally(each, brief)),
    };
    if (brief === "figures") return { ...outcomes, ...figures };
    const played = (sum: number, option: Address): number => sum + heap.read("Option", "played", option);
    return {
      wins,
      fightDamage: histograms.distribution(side.fightDamage),
      lifeLeft: histograms.distribution(side.lifeLeft),
      damage: [...archetypes, side.nobody].flatMap((each) => this.damageTallies(each)).sort(sourcesLast),
      events: archetypes.flatMap((each) => this.eventTallies(each)),
      choices: archetypes.flatMap(({ choices }) =>
        [...choices.values()].map(({ options, ...choice }) => ({ ...choice, count: options.reduce(played, 0) })),
      ),
      ...figures,
    };
  }

  private damageTallies({ name: archetype, moves, sources }: ArchetypeCounts): DamageTally[] {
    const tally = (move: string, damage: Address): DamageTally => ({
      archetype,
      move,
      counts: this.histograms.distribution(damage),
    });
    const indirect = [...sources].map(
      ([name, damage]): DamageTally => ({ ...tally(name, damage), ...(archetype !== "" && { indirect: true }) }),
    );
    return [
      ...[...moves].map(([name, { damage }]) => tally(name, damage)),
      ...indirect.filter(({ counts }) => countsOf(counts).length > 0),
    ];
  }

  private eventTallies({ name: archetype, moves, events }: ArchetypeCounts): EventTally[] {
    const { heap, game } = this;
    return [...moves, ["", { events }] as const].flatMap(([move, { events: list }]) =>
      this.events.map((place): EventTally => {
        const times = heap.get("int", heap.item(list, place));
        const [{ name: event, hasAmount }, total] = [game.events[place], heap.read("Times", "total", times)];
        return {
          archetype,
          move,
          event,
          ...(hasAmount ? { count: heap.read("Times", "count", times), total } : { count: total }),
        };
      }),
    );
  }

  private sumOf(exact: Address): Whole {
    return plus(this.heap.read("Exact", "sum", exact), this.beyond.get(exact)?.value ?? 0);
  }

  /** Every fight is in the sample. */
  private fateTally(
    { name, fate, timeline, cards, moves, sources }: ArchetypeCounts,
    brief: Brief | undefined,
  ): FateTally {
    const { heap, game } = this;
    const figureAt = (field: "figures" | "events", place: number): Figure => {
      const figure = heap.within("Fate", field, fate, place);
      const total = heap.read("Figure", "total", figure);
      return { total, sampled: total, squares: this.sumOf(figure) };
    };
    const fights = heap.read("Fate", "fights", fate);
    const figures = Object.entries(FIGURE).map(([figure, place]) => [figure, figureAt("figures", place)]);
    return {
      ...{ archetype: name, fights, fighters: heap.read("Fate", "fighters", fate), samples: fights },
      ...(Object.fromEntries(figures) as Record<keyof typeof FIGURE, Figure>),
      dealtByRounds: this.sumOf(fate),
      counts: this.events.map((place) => ({ event: game.events[place].name, figure: figureAt("events", place) })),
      course: this.courses.tally(fate, brief ? undefined : timeline, () => [
        ...[...moves].map(([move, { damage }]): [string, Address] => [move, damage]),
        ...sources,
      ]),
      ...cards.tally((exact) => this.sumOf(exact)),
    };
  }

  private picksTally(): PicksTally | undefined {
    const { heap, picks } = this;
    const table = (counts: Address): number[] => Array.from(heap.realsOf(heap.read("PickCounts", "outcomes", counts)));
    return (
      picks && {
        a: picks.a,
        b: picks.b,
        withA: table(picks.withA),
        withB: table(picks.withB),
        against: table(picks.against),
      }
    );
  }

  private encounterTally({ name, address }: Counts["encounters"][number]): EncounterTally {
    const { heap } = this;
    const left = (what: string, field: "life" | "fighters" | "resources", place = 0) => {
      const figure = heap.within("EncounterCounts", field, address, place);
      return [what, { name: what, sum: heap.read("Figure", "total", figure), squares: this.sumOf(figure) }] as const;
    };
    const resources = this.game.resources.flatMap(({ name: what, type }, place) =>
      type === "resource" ? [left(what, "resources", place)] : [],
    );
    return {
      name,
      reached: heap.read("EncounterCounts", "reached", address),
      passed: heap.read("EncounterCounts", "passed", address),
      left: [...new Map([left("life", "life"), left("fighters", "fighters"), ...resources]).values()],
    };
  }
}
