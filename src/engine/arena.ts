import type { Judges } from "./ai/menu.js";
import type { SeenFight } from "./ai/seen.js";
import { type Dice, FightDice } from "./dice/dice.js";
import { FIGHTS_PER_PAGE, pageKey } from "./dice/generator.js";
import { checkArguments } from "./fight/check-arguments.js";
import { FightInPlay } from "./fight/fight.js";
import type { PreparedMatchup } from "./fight/prepared-matchup.js";
import { GaugeSchedule } from "./fight/schedules/gauge.js";
import { Gauntlet } from "./fight/schedules/gauntlet.js";
import { Rounds, type Schedule } from "./fight/schedules/schedule.js";
import { AttackTable } from "./tables/attack-table.js";
import { DuelGraph } from "./tables/duel-graph.js";
import { MatchupCounts } from "./tally/counts.js";
import { EncounterCounts } from "./tally/encounters.js";
import { isSampled } from "./tally/fate.js";
import { PickCounts } from "./tally/picks.js";
import type { Brief, Tally } from "./tally/tally.js";

/** The words of a pulse: memory that shows another thread, or a `catch`, how far an arena has got. */
export const PULSE = { round: 0, place: 1, page: 2, length: 3 } as const;

const PLACE = PULSE.place;

/** The number of the fight that a pulse shows, or 0 before the first. */
export function fightOf(pulse: Int32Array): number {
  return pulse[PULSE.page] * FIGHTS_PER_PAGE + pulse[PULSE.place];
}

/** Remembering a duel's turns costs about as much as this many fights gain from it. */
const WORTH_REMEMBERING = 150_000;

export interface ArenaOptions {
  readonly narrate?: (line: string) => void;
  readonly pulse?: Int32Array;
  /** In place of the seeded ones. */
  readonly dice?: Dice;
  readonly judges?: Judges;
}

/** Plays numbered fights of one matchup. Fight i is the same fight whatever was played before it. */
export interface AnyArena {
  /** The latest fight. */
  readonly fight: SeenFight;
  /** Starts the counts afresh for another block, keeping all that was prepared or remembered. */
  reuse(pulse?: Int32Array): this;
  /** Plays `count` fights, starting with number `first`. Fights are numbered from 1. */
  play(first: number, count: number): this;
  /** What was counted of the fights so far. */
  tally(brief?: Brief): Tally;
}

export function openArena(matchup: PreparedMatchup, options?: ArenaOptions): AnyArena {
  return matchup.ruleset.compiled?.openArena(matchup, options) ?? new Arena(matchup, options);
}

/** Cuts a run of fights where their pages end. `play` is given a page's key, its number, and places in it. */
export function eachPage(
  { seed, a, b }: PreparedMatchup,
  first: number,
  count: number,
  play: (key: Int32Array, page: number, from: number, to: number) => void,
): void {
  for (let fight = first, end = first + count; fight < end; ) {
    const page = Math.floor(fight / FIGHTS_PER_PAGE);
    const start = page * FIGHTS_PER_PAGE;
    const stop = Math.min(end, start + FIGHTS_PER_PAGE);
    play(pageKey(seed, a.name, b.name, page), page, (fight - start) | 0, (stop - start) | 0);
    fight = stop;
  }
}

/** The arena of a ruleset that plays by its own functions. */
export class Arena implements AnyArena {
  readonly fight: FightInPlay;
  private readonly seeded = new FightDice();
  private readonly counts: MatchupCounts;
  /** The schedule by the rules alone. */
  private readonly plain: Schedule;
  private readonly table: AttackTable | undefined;
  private schedule: Schedule;
  private played = 0;

  constructor(
    private readonly matchup: PreparedMatchup,
    { narrate, pulse = new Int32Array(PULSE.length), dice, judges }: ArenaOptions = {},
  ) {
    const { ruleset, maxRounds } = matchup;
    const encounters = (matchup.a.encounters ?? matchup.b.encounters)?.map(
      ({ name }) => new EncounterCounts(name, ruleset),
    );
    this.counts = new MatchupCounts(ruleset, maxRounds * (encounters?.length ?? 1));
    this.fight = new FightInPlay({ ...matchup, judges }, this.counts, dice ?? this.seeded, narrate, pulse);
    if (narrate) checkArguments(this.fight);
    const { a, b } = this.fight.sides;
    this.counts.encounters = encounters;
    this.counts.picks = (a.draft ?? b.draft) && new PickCounts(a.draft, b.draft);
    this.fight.gauges = ruleset.gauge && new GaugeSchedule(ruleset.gauge, this.fight);
    const turns = this.fight.gauges ?? new Rounds(this.fight);
    this.schedule = this.plain = encounters ? new Gauntlet(turns, a.encounters ? b : a, encounters) : turns;
    this.fight.attacks = this.table = ruleset.tabledAttack && new AttackTable(ruleset.tabledAttack, this.fight);
    matchup.onFight?.(this.fight);
  }

  reuse(pulse = this.fight.pulse): this {
    if (this.played > 0) {
      this.table?.handInCounts();
      this.counts.clear();
    }
    this.fight.pulse = pulse;
    return this;
  }

  tally(brief?: Brief): Tally {
    if (brief !== "outcomes") this.table?.handInCounts();
    return this.counts.tally(brief);
  }

  /** From now on, remembers the turns if they are of a kind that can be. Says whether they are. */
  rememberTurns(): boolean {
    const { plain, table } = this;
    table?.pool.hold();
    if (table && plain instanceof Rounds) this.schedule = DuelGraph.of(this.fight, plain, table) ?? plain;
    return this.schedule !== plain;
  }

  play(first: number, count: number): this {
    const wasWorthIt = this.played >= WORTH_REMEMBERING;
    this.played += count;
    if (!wasWorthIt && this.played >= WORTH_REMEMBERING) this.rememberTurns();
    this.table?.pool.hold();
    if (this.schedule instanceof DuelGraph) this.schedule.pool.hold();
    eachPage(this.matchup, first, count, this.playPage);
    return this;
  }

  private readonly playPage = (key: Int32Array, page: number, from: number, to: number): void => {
    const { seeded, fight } = this;
    const { pulse } = fight;
    pulse[PULSE.page] = page;
    for (let place = from; place < to; place++) {
      pulse[PLACE] = place;
      seeded.seed(key, place);
      fight.refresh();
      if (isSampled(place)) this.playSample(page, place);
      else this.playFight(this.schedule, page, place);
    }
  };

  private playFight(schedule: Schedule, page: number, place: number): void {
    const { fight, counts } = this;
    const { ruleset, sides } = fight;
    ruleset.fightStart?.(fight);
    const firstActor = schedule.play(fight);
    fight.decide();
    counts.recordEnding(fight, fight.length, firstActor, page, place);
    ruleset.fightEnd?.(fight);
    counts.a.recordFight(sides.a.roster, fight.length);
    counts.b.recordFight(sides.b.roster, fight.length);
  }

  /** Plays a fight so that its own figures can be read off the running totals. */
  private playSample(page: number, place: number): void {
    const { table } = this;
    const { a, b } = this.fight.sides;
    for (let i = 0; i < a.roster.length; i++) a.roster[i].fate.beginSample();
    for (let i = 0; i < b.roster.length; i++) b.roster[i].fate.beginSample();
    if (table !== undefined) table.isSampling = 1;
    this.playFight(this.plain, page, place);
    if (table !== undefined) table.isSampling = 0;
    for (let i = 0; i < a.roster.length; i++) a.roster[i].fate.endSample();
    for (let i = 0; i < b.roster.length; i++) b.roster[i].fate.endSample();
  }
}
