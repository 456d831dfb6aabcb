import { type Kind, Menu } from "../../engine/ai/menu.js";
import { type AnyArena, type ArenaOptions, PULSE } from "../../engine/arena.js";
import type { Dice } from "../../engine/dice/dice.js";
import { FIGHTS_PER_PAGE, pageKey } from "../../engine/dice/generator.js";
import { fail } from "../../engine/expression/evaluate.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Brief, Tally } from "../../engine/tally/tally.js";
import { RuleError } from "../../language/tree/terms.js";
import { RULES_LIMITS } from "../../limits.js";
import { onceEach } from "../../once-each.js";
import { grouped } from "../../text/wording.js";
import { LIMIT } from "../codes.js";
import type { Host, Narrator } from "../kernel/host.js";
import type { Playable } from "../lower/program.js";
import type { Sheet } from "../sheet.js";
import type { SheetOf } from "./archetypes.js";
import type { ArchetypeCounts } from "./counts.js";
import type { Address, FieldOf, RecordName } from "./heap.js";
import { knownOfKind, knownOfMatchup } from "./known.js";
import { type Exported, type InNumbers, type Machine, machineOf, type Tenant } from "./machine.js";
import { MatchupInMemory } from "./matchup.js";
import { narratorOf } from "./narrator.js";
import { Rehearsals } from "./rehearsals.js";
import { FightView } from "./view.js";

/** V8 replaces a routine by a faster one only between calls. */
const FIGHTS_AT_ONCE = 256;
/** A module that knows a matchup's numbers pays if the fights would take so many times as long as compiling it. */
const WORTH_KNOWING = 10;
/** The first fights are slowed by V8's own compiling. */
const LEAST_TIMINGS = 8;

const OVER_LIMIT = {
  [LIMIT.steps]: `these rules go on without end: more than ${grouped(RULES_LIMITS.steps)} steps in one round`,
  [LIMIT.triggers]: `triggers or procedures set each other off without end: more than ${RULES_LIMITS.triggers} deep`,
  [LIMIT.circle]:
    "a formula goes in a circle: it names a stat that is worked out from that formula; name it with base()",
  [LIMIT.memory]: `the steps under way need more memory than the limit of ${RULES_LIMITS.memoryBytes / 1e6} MB`,
  [LIMIT.list]: `a list would hold more than the limit of ${RULES_LIMITS.listed} numbers`,
} as Readonly<Record<number, string>>;

/** Where the fields that are touched for every fight or choice lie: the desk's among all words, and others in their record. */
const wordsOf = onceEach(({ heap, program }: Machine) => {
  const of = <Name extends RecordName, Field extends FieldOf<Name>>(name: Name, address: Address, fields: Field[]) =>
    Object.fromEntries(fields.map((field) => [field, heap.within(name, field, address) >> 2])) as Record<Field, number>;
  const { desk } = program.addresses;
  return {
    ...of("Desk", desk, ["key", "pageStart", "place", "scratch", "endOfScratch"]),
    ...of("Desk", desk, ["isCounting", "hasScript", "weighing", "rehearsal"]),
    ...of("Menu", 0, ["kind", "width", "count", "scripted", "items"]),
    ...of("Item", 0, ["choice", "other"]),
    wordsOfItem: heap.layout.sizeOf("Item") >> 2,
  };
});

export interface KernelOptions extends ArenaOptions {
  /** A judge may call `tryChoice`. */
  readonly triesChoices?: boolean;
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
  private readonly menu = new Menu();
  protected pulse: Int32Array;
  private ofKind: Exported | undefined = undefined;
  private readonly gainsByKnowing: boolean;
  private knowing: Exported | undefined = undefined;
  /** The fights that have been played or asked for, and the fewest milliseconds that one has been seen to take. */
  private fights = 0;
  private quickest = Number.POSITIVE_INFINITY;
  private timings = 0;
  private hasPlayed = false;

  constructor(
    game: Playable,
    private readonly matchup: PreparedMatchup,
    private readonly options: KernelOptions = {},
    players?: Players,
  ) {
    const { narrate, dice, judges, triesChoices = false, pulse = new Int32Array(PULSE.length) } = options;
    const machine = machineOf(game, narrate !== undefined || dice !== undefined);
    const sheetOf = players?.sheetOf ?? (({ sheet }) => sheet as Sheet);
    machine.admit(this);
    this.machine = machine;
    this.at = wordsOf(machine);
    // Most of a plug-in's time is spent in JavaScript.
    this.gainsByKnowing = players === undefined;
    this.pulse = pulse;
    this.inMemory = new MatchupInMemory(machine, matchup, { hasJudges: judges !== undefined, triesChoices, sheetOf });
    this.view = players?.viewOf(machine, this.inMemory) ?? new FightView(machine, this.inMemory, matchup);
    this.host = this.hostWith(dice as Dice);
    this.narrator = machine.program.isTold
      ? narratorOf(machine, this.inMemory, this.view, matchup, narrate ?? (() => {}))
      : undefined;
  }

  private hostWith(script: Dice): InNumbers<Host> {
    const { machine, inMemory } = this;
    const { counts, phrases, texts } = inMemory;
    const { heap, program } = machine;
    const rehearsals = new Rehearsals(machine);
    return {
      fail: (failure, shown) =>
        fail(program.failures[failure] ?? phrases.failures[failure - program.failures.length], shown),
      exceed(limit, line) {
        throw new RuleError(OVER_LIMIT[limit], line || undefined);
      },
      power: Math.pow,
      scriptedDie: (sides) => script.die(sides),
      scriptedChance: (rate) => Number(script.chance(rate)),
      measure: (formula, measure) => phrases.measure(formula, measure),
      rehearse: (estimate, user) => rehearsals.fillIn(estimate, user),
      forecast: (...given) => machine.routine("forecast")(...given),
      judge: (menu, fighter) => this.judge(menu, fighter),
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

  private judge(given: Address, address: Address): number {
    const { menu, at } = this;
    const view = this.view.look();
    const { ints } = this.machine.heap;
    const first = given >> 2;
    const scripted = ints[first + at.scripted];
    menu.open(ints[first + at.kind] as Kind, ints[first + at.width]);
    for (let i = 0, item = first + at.items; i < ints[first + at.count]; i++, item += at.wordsOfItem)
      menu.add(ints[item + at.choice], view.fighterAt(ints[item + at.other]), i === scripted);
    const fighter = view.fighterAt(address);
    return this.options.judges?.[fighter.side].pick(menu, fighter, view) ?? scripted;
  }

  get fight(): FightView {
    this.machine.admit(this);
    return this.view.look();
  }

  /**
   * For a judge, while it picks: plays a copy of the fight to the end of the turn with one choice of the menu, and gives
   * what `look` makes of that. Nothing is counted or told. Later choices follow the scripts, on dice seeded from `luck`.
   */
  tryChoice<Result>(choice: number, luck: number, look: (fight: FightView) => Result): Result {
    const { machine, view } = this;
    const { heap, program } = machine;
    const { desk } = program.addresses;
    if (!this.options.triesChoices) throw new TypeError("this arena keeps no copies to try a choice on");
    const scratch = heap.read("Desk", "scratch", desk);
    machine.routine("beginTrial")(choice, luck);
    heap.write("Desk", desk, { isCounting: false });
    try {
      machine.routine("advance")();
      return look(view.look());
    } finally {
      machine.routine("endTrial")();
      heap.write("Desk", desk, { isCounting: true, scratch });
      view.look();
    }
  }

  /** From now on, plays with a module that has this matchup's numbers folded in. That changes nothing but speed. */
  knowNumbers(): this {
    const { machine } = this;
    if (!this.gainsByKnowing) return this;
    machine.admit(this);
    this.knowing ??= machine.knowing(
      knownOfMatchup(machine, this.inMemory, this.matchup),
      this.inMemory.fighters.length,
    );
    return this;
  }

  reuse(pulse = this.pulse): this {
    this.machine.admit(this);
    if (this.hasPlayed) this.inMemory.counts.clear();
    this.hasPlayed = false;
    this.pulse = pulse;
    return this;
  }

  tally(brief?: Brief): Tally {
    this.machine.admit(this);
    return this.inMemory.counts.tally(brief);
  }

  /** Experts play one fight at a call, so this allocates nothing. */
  play(first: number, count: number): this {
    const { machine, at } = this;
    const { desk, scratch } = machine.program.addresses;
    machine.admit(this);
    this.hasPlayed = true;
    this.fights += count;
    const { ints } = machine.heap;
    ints[at.scratch] = scratch;
    ints[at.endOfScratch] = desk;
    ints[at.isCounting] = 1;
    ints[at.hasScript] = this.options.dice === undefined ? 0 : 1;
    ints[at.weighing] = ints[at.rehearsal] = 0;
    for (let fight = first, end = first + count; fight < end; ) {
      const page = Math.floor(fight / FIGHTS_PER_PAGE);
      const start = page * FIGHTS_PER_PAGE;
      const stop = Math.min(end, start + FIGHTS_PER_PAGE);
      this.playInPage(page | 0, (fight - start) | 0, (stop - start) | 0);
      fight = stop;
    }
    return this;
  }

  private playInPage(page: number, from: number, to: number): void {
    const { at, matchup } = this;
    const { heap } = this.machine;
    const key = pageKey(matchup.seed, matchup.a.name, matchup.b.name, page);
    for (let i = 0; i < key.length; i++) heap.ints[at.key + i] = key[i];
    heap.reals[at.pageStart >> 1] = page * FIGHTS_PER_PAGE;
    this.view.forget();
    this.inMemory.phrases.forget();
    this.pulse[PULSE.page] = page;
    try {
      for (let place = from; place < to; place += FIGHTS_AT_ONCE)
        this.playFights(place, Math.min(to, place + FIGHTS_AT_ONCE));
    } finally {
      this.pulse[PULSE.place] = heap.ints[at.place];
    }
  }

  private playFights(from: number, to: number): void {
    this.ofKind ??= this.knowing ?? this.machine.playing(knownOfKind(this.machine, this.inMemory));
    const playFights = this.knowing ?? this.ofKind;
    if (this.knowing || !this.gainsByKnowing || to - from < FIGHTS_AT_ONCE) {
      playFights(from, to);
      return;
    }
    const start = performance.now();
    playFights(from, to);
    this.quickest = Math.min(this.quickest, (performance.now() - start) / FIGHTS_AT_ONCE);
    const cost = this.machine.costOfKnowing * this.inMemory.fighters.length;
    if (++this.timings >= LEAST_TIMINGS && this.fights * this.quickest > WORTH_KNOWING * cost) this.knowNumbers();
  }
}
