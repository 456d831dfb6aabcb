import { type AnyArena, type ArenaOptions, PULSE } from "../../engine/arena.js";
import type { Dice } from "../../engine/dice/dice.js";
import { FIGHTS_PER_PAGE, pageKey } from "../../engine/dice/generator.js";
import { fail } from "../../engine/expression/evaluate.js";
import type { PreparedMatchup, Slot, Subject } from "../../engine/fight/prepared-matchup.js";
import type { Brief, Tally } from "../../engine/tally/tally.js";
import { RuleError } from "../../language/tree/terms.js";
import { RULES_LIMITS } from "../../limits.js";
import { onceEach } from "../../once-each.js";
import { grouped, listed } from "../../text/wording.js";
import { LATEST_CARDS, LIMIT } from "../codes.js";
import type { Host, Narrator } from "../kernel/host.js";
import { judged } from "../learned/judge.js";
import { type Seating, seatingOf } from "../learned/seating.js";
import type { Playable } from "../lower/program.js";
import type { Sheet } from "../sheet.js";
import type { SheetOf } from "./archetypes.js";
import type { ArchetypeCounts } from "./counts.js";
import type { Address } from "./heap.js";
import { type Exported, type InNumbers, type Machine, machineOf, type Tenant } from "./machine.js";
import { MatchupInMemory } from "./matchup.js";
import { type Knowledge, Modules } from "./modules.js";
import { narratorOf } from "./telling/narrator.js";
import { FightView } from "./view.js";

/** V8 replaces a routine by a faster one only between calls. */
const FIGHTS_AT_ONCE = 256;

const OVER_LIMIT = {
  [LIMIT.steps]: `these rules go on without end: more than ${grouped(RULES_LIMITS.steps)} steps in one round`,
  [LIMIT.triggers]: `triggers or procedures set each other off without end: more than ${RULES_LIMITS.triggers} deep`,
  [LIMIT.circle]:
    "a formula goes in a circle: it names a stat that is worked out from that formula; name it with base()",
  [LIMIT.memory]: `the steps under way need more memory than the limit of ${RULES_LIMITS.memoryBytes / 1e6} MB`,
  [LIMIT.list]: `a list would hold more than the limit of ${RULES_LIMITS.listed} numbers`,
  [LIMIT.delayed]: `more than the limit of ${grouped(RULES_LIMITS.delayed)} steps wait at once to be done later`,
  [LIMIT.cards]: `a pile would hold more than the limit of ${RULES_LIMITS.cards} cards beyond those of the decks`,
} as Readonly<Record<number, string>>;

const OFTEN_SET = [
  ...(["key", "subject", "pageStart", "place", "scratch", "endOfScratch"] as const),
  ...([
    "isCounting",
    "hasScript",
    "isJudged",
    "weighing",
    "forecaster",
    "isTrying",
    "omission",
    "control",
    "isCharted",
  ] as const),
];
/** Where those fields of the desk lie among all words. */
const wordsOf = onceEach(({ heap, program }: Machine) => {
  const places = OFTEN_SET.map((field) => [field, heap.within("Desk", field, program.addresses.desk) >> 2]);
  return Object.fromEntries(places) as Record<(typeof OFTEN_SET)[number], number>;
});

export interface KernelOptions extends ArenaOptions {
  /** In place of `seats`, for a network that is being learned. */
  readonly seating?: Seating;
}

/** What differs for a plug-in. */
export interface Players {
  readonly sheetOf: SheetOf;
  viewOf(machine: Machine, inMemory: MatchupInMemory): FightView;
}

/** Plays numbered fights of one matchup. Fight i is the same fight whatever was played before it. */
export class KernelArena implements AnyArena, Tenant {
  readonly host: InNumbers<Host>;
  readonly narrator: InNumbers<Narrator> | undefined;
  stored: Int32Array | undefined = undefined;
  protected readonly machine: Machine;
  private readonly inMemory: MatchupInMemory;
  protected readonly view: FightView;
  private readonly at: ReturnType<typeof wordsOf>;
  protected pulse: Int32Array;
  private readonly modules: Modules;
  /** The fights that have been asked for, and about how many are still to be played. */
  private played = 0;
  private toCome = 0;
  private hasPlayed = false;
  /** The fights beside which no controls have been played yet. That waits for a tally that has room for it. */
  private readonly unweighed: [first: number, count: number][] = [];

  constructor(
    game: Playable,
    private matchup: PreparedMatchup,
    private readonly options: KernelOptions = {},
    players?: Players,
  ) {
    const { narrate, dice, seats, pulse = new Int32Array(PULSE.length) } = options;
    const machine = machineOf(game, narrate !== undefined || dice !== undefined);
    const sheetOf = players?.sheetOf ?? (({ sheet }) => sheet as Sheet);
    const seating = (): Seating => options.seating ?? seatingOf(machine, matchup, seats);
    machine.admit(this);
    this.machine = machine;
    this.at = wordsOf(machine);
    this.pulse = pulse;
    this.inMemory = new MatchupInMemory(machine, matchup, { seating, sheetOf });
    this.modules = new Modules(machine, this.inMemory, matchup, !players && !matchup.subject, (isCompiling) => {
      // On a busy machine this can take as long as a plug-in's round is allowed.
      this.pulse[PULSE.isCompiling] = Number(isCompiling);
    });
    this.view = players?.viewOf(machine, this.inMemory) ?? new FightView(machine, this.inMemory, matchup);
    this.host = this.hostWith(dice as Dice);
    this.narrator = machine.program.isTold
      ? narratorOf(machine, this.inMemory, this.view, matchup, options)
      : undefined;
  }

  get maps(): PreparedMatchup["maps"] {
    return this.matchup.maps;
  }

  private hostWith(script: Dice): InNumbers<Host> {
    const { machine, inMemory } = this;
    const { counts, phrases, texts } = inMemory;
    const { heap, program } = machine;
    return {
      fail: (failure, shown) =>
        fail(program.failures[failure] ?? phrases.failures[failure - program.failures.length], shown),
      exceed: (limit, line) => {
        const isStill = limit === LIMIT.steps && this.view.seconds !== undefined;
        const advice = isStill ? "; look for a move with no cast and no recovery, which can be made again at once" : "";
        throw new RuleError(OVER_LIMIT[limit] + advice, line || undefined);
      },
      playsWithoutEnd: (fighter) => {
        const latest = Array.from({ length: LATEST_CARDS }, (_, i) =>
          heap.get("int", heap.within("Fighter", "latestCards", fighter, i)),
        );
        const cards = [...new Set(latest.map((card) => texts.at(card).text))].sort();
        const name = texts.at(heap.read("Archetype", "name", heap.read("Fighter", "archetype", fighter))).text;
        throw new RuleError(
          `${name} plays ${listed(cards, LATEST_CARDS)} without end: more than ${grouped(RULES_LIMITS.cardsInTurn)} cards in one turn`,
        );
      },
      power: Math.pow,
      scriptedDie: (sides) => script.die(sides),
      scriptedChance: (rate) => Number(script.chance(rate)),
      measure: (formula, measure) => phrases.measure(formula, measure),
      forecast: (...given) => this.forecast(given),
      appraise: (menu, fighter) => this.appraise(menu, fighter),
      noteOutcome: (decision, fighter) => void this.uncounted(this.modules.routine("noteOutcome"), decision, fighter),
      openSource(archetype, name) {
        const source = counts.source(inMemory.archetypes.countsAt.get(archetype) as ArchetypeCounts, texts.at(name));
        const sources = heap.read("Archetype", "sources", archetype);
        if (name < heap.lengthOf(sources)) heap.set("int", heap.item(sources, name), source);
        return source;
      },
      countLarge: (histogram, value) => counts.histograms.countLarge(histogram, value),
      addExactly: (exact, x, y) => counts.addExactly(exact, x, y),
    };
  }

  private forecast(given: readonly number[]): Address {
    const { machine, at } = this;
    const [scratch, isCounting] = [machine.heap.ints[at.scratch], machine.heap.ints[at.isCounting]];
    try {
      return machine.routine("forecast")(...given);
    } catch (error) {
      if (!(error instanceof RuleError) || error.message.startsWith(OVER_LIMIT[LIMIT.steps])) throw error;
      machine.heap.ints[at.isCounting] = isCounting;
      return machine.routine("endFailedForecast")(scratch, ...given.slice(-2));
    }
  }

  private appraise(menu: Address, fighter: Address): number {
    const pick = this.uncounted(this.modules.routine("appraise"), menu, fighter);
    const { judge } = this.options;
    return judge ? judged(judge, this.view.look(), menu, fighter, pick) : pick;
  }

  private uncounted(routine: Exported, record: Address, fighter: Address): number {
    const { heap } = this.machine;
    const wasCounting = heap.ints[this.at.isCounting];
    heap.ints[this.at.isCounting] = 0;
    const result = routine(record, fighter);
    heap.ints[this.at.isCounting] = wasCounting;
    return result;
  }

  get fight(): FightView {
    this.machine.admit(this);
    return this.view.look();
  }

  /** From now on, plays with a module that knows so much. That changes nothing but speed. */
  know(knowledge: Knowledge): this {
    this.machine.admit(this);
    this.modules.know(knowledge);
    return this;
  }

  turnTo(place: number): void {
    const { matchup } = this;
    const { side } = matchup.subject as Subject;
    const [[{ name }]] = (matchup[side].slots as Slot[])[0].from.slice(place, place + 1);
    this.reuse();
    this.matchup = { ...matchup, [side]: { ...matchup[side], name }, subject: { side, place } };
  }

  reuse(pulse = this.pulse): this {
    this.machine.admit(this);
    if (this.hasPlayed) this.inMemory.counts.clear();
    this.hasPlayed = false;
    this.unweighed.length = 0;
    this.pulse = pulse;
    return this;
  }

  tally(brief?: Brief): Tally {
    this.machine.admit(this);
    try {
      if (brief !== "outcomes")
        for (const [first, count] of this.unweighed.splice(0)) this.playAll(first, count, false);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const control = this.machine.heap.ints[this.at.control] ? "the map changed" : "a card left out";
      this.pulse.fill(0, 0, PULSE.length);
      throw new RuleError(`${error.message} (with ${control}, to find what that is worth)`, error.line);
    }
    const isDummy = ({ members, slots, encounters }: PreparedMatchup["a"]): boolean =>
      !slots && !encounters && members.every((each) => each.isDummy);
    const dummy = (["b", "a"] as const).find((side) => isDummy(this.matchup[side]));
    return Object.assign(this.inMemory.counts.tally(brief), dummy && { dummy });
  }

  /** A learner plays one fight at a call, so this allocates nothing. */
  play(first: number, count: number, later = 0): this {
    this.machine.admit(this);
    const { subject } = this.matchup;
    this.inMemory.counts.subject = subject && this.matchup[subject.side].name;
    this.hasPlayed = true;
    // Where it is not known what follows, as many again may as have been played.
    this.played += count;
    this.toCome = Math.max(this.played, count + later);
    const { seating, narrate, dice } = this.options;
    const hasControls = this.inMemory.archetypes.omissions.length > 0 || this.maps;
    if (hasControls && !(seating || narrate || dice)) this.unweighed.push([first, count]);
    this.playAll(first, count, true);
    return this;
  }

  /** Those that are not counted are the controls beside them. */
  private playAll(first: number, count: number, isCounting: boolean): void {
    const { machine, at } = this;
    const { desk, scratch } = machine.program.addresses;
    const { ints } = machine.heap;
    ints[at.scratch] = scratch;
    ints[at.endOfScratch] = desk;
    ints[at.isCounting] = Number(isCounting);
    ints[at.hasScript] = this.options.dice === undefined ? 0 : 1;
    ints[at.isJudged] = this.options.judge === undefined ? 0 : 1;
    ints[at.isCharted] = 0;
    ints[at.subject] = this.matchup.subject?.place ?? 0;
    ints[at.weighing] = ints[at.forecaster] = ints[at.isTrying] = ints[at.omission] = ints[at.control] = 0;
    for (let fight = first, end = first + count; fight < end; ) {
      const page = Math.floor(fight / FIGHTS_PER_PAGE);
      const start = page * FIGHTS_PER_PAGE;
      const stop = Math.min(end, start + FIGHTS_PER_PAGE);
      this.playInPage(page | 0, (fight - start) | 0, (stop - start) | 0, isCounting);
      fight = stop;
    }
  }

  private playInPage(page: number, from: number, to: number, isCounting: boolean): void {
    const { at, matchup } = this;
    const { heap } = this.machine;
    const key = pageKey(matchup.seed, matchup.a.name, matchup.b.name, page);
    for (let i = 0; i < key.length; i++) heap.ints[at.key + i] = key[i];
    heap.reals[at.pageStart >> 1] = page * FIGHTS_PER_PAGE;
    this.view.forget();
    this.inMemory.phrases.forget();
    this.pulse[PULSE.page] = page;
    try {
      for (let place = from; place < to; place += FIGHTS_AT_ONCE) {
        const end = Math.min(to, place + FIGHTS_AT_ONCE);
        if (isCounting) this.playFights(place, end);
        else this.modules.routine("playControls")(place, end);
      }
    } finally {
      this.pulse[PULSE.place] = heap.ints[at.place];
    }
  }

  private playFights(from: number, to: number): void {
    const { modules } = this;
    const playFights = modules.routine("playFights");
    if (!modules.mayKnowMore || to - from < FIGHTS_AT_ONCE) {
      playFights(from, to);
      return;
    }
    const start = performance.now();
    playFights(from, to);
    this.toCome -= FIGHTS_AT_ONCE;
    modules.timed(performance.now() - start, FIGHTS_AT_ONCE, this.toCome);
  }
}
