import type { Chooser } from "../ai/chooser.js";
import type { Amount, Fighter, Side } from "../api/game.js";
import type { Flag } from "../flag.js";
import type { Fate } from "../tally/fate.js";
import type { FatedFighter } from "../tally/side-counts.js";
import type { ArchetypeInPlay, MoveInPlay } from "./archetype.js";
import { refuseAssignments } from "./assignments.js";
import type { PreparedMatchup } from "./prepared-matchup.js";
import { blankStates, type Restore, restorerFor } from "./restore-state.js";
import { TurnGauge } from "./schedules/turn-gauge.js";
import type { SideInPlay } from "./side.js";

/** A fighter as the engine sees it. It is made once a matchup, and refreshed for every fight. */
export class FighterInPlay implements FatedFighter {
  name: string;
  /** The engine writes the raw fields. A ruleset that assigns to their getters gets an error. */
  rawLife: number;
  readonly rawMaxLife: number;
  rawIsOut: Flag = 0;
  rawIsGone: Flag = 0;
  readonly turnGauge: TurnGauge;
  rawAimedAt: Fighter = this;
  /** Its latest result for turn order. */
  initiative = 0;
  /** Its place in `fight.fighters`. */
  place = 0;
  hasEntered: Flag = 0;
  hasFallen: Flag = 0;
  hasPlaceInOrder: Flag = 0;
  /** It was summoned in this round, and so does not act in it. */
  isArriving: Flag = 0;
  /** The fighters that it can summon, which wait on its side. */
  readonly summons: FighterInPlay[] = [];
  readonly state: object;
  readonly sheet: unknown;
  readonly side: Side;
  readonly archetypeIndex: number;
  readonly moves: readonly MoveInPlay[];
  readonly chooser: Chooser<MoveInPlay>;
  readonly fate: Fate;
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Amount>>;
  team: readonly FighterInPlay[] = [];
  enemies: readonly FighterInPlay[] = [];
  /** The enemy, if there is just one. */
  loneEnemy: FighterInPlay | undefined = undefined;
  private readonly start: object;
  private readonly ownLists: object;
  private readonly restore: Restore;
  private readonly blankState: () => object;

  constructor(
    readonly ownSide: SideInPlay,
    readonly archetype: ArchetypeInPlay,
    { ruleset, rules }: PreparedMatchup,
    readonly summoner: FighterInPlay | undefined = undefined,
    readonly keepsSideIn = true,
  ) {
    const { prepared, index, moves, chooser, counts } = archetype;
    this.start = ruleset.state?.(prepared.sheet, rules) ?? {};
    this.restore = restorerFor(this.start);
    this.blankState = blankStates(this.start);
    this.state = this.blankState();
    this.ownLists = this.blankState();
    this.restore(this.state, this.start, this.ownLists);
    this.turnGauge = new TurnGauge(this, ownSide.clock);
    this.name = prepared.name;
    this.sheet = prepared.sheet;
    this.rawLife = this.rawMaxLife = prepared.life;
    this.side = ownSide.letter;
    this.archetypeIndex = index;
    this.moves = moves;
    this.chooser = chooser;
    this.fate = counts.fate;
    this.events = counts.own.events;
    this.amounts = counts.own.amounts;
  }

  get life(): number {
    return this.rawLife;
  }

  get maxLife(): number {
    return this.rawMaxLife;
  }

  get isOut(): boolean {
    return this.rawIsOut !== 0;
  }

  get isGone(): boolean {
    return this.rawIsGone !== 0;
  }

  get gauge(): number {
    return this.turnGauge.level;
  }

  get aimedAt(): Fighter {
    return this.rawAimedAt;
  }

  saveState(): object {
    const saved = this.blankState();
    this.restore(saved, this.state, saved);
    return saved;
  }

  loadState(saved: object): void {
    this.restore(this.state, saved, this.ownLists);
  }

  refresh(): void {
    this.rawLife = this.rawMaxLife;
    this.rawIsOut = this.rawIsGone = 0;
    this.restore(this.state, this.start, this.ownLists);
  }

  /** Is refreshed for a new fight, which it has not entered yet. */
  muster(): void {
    this.refresh();
    this.hasEntered = this.hasFallen = 0;
  }

  /** Comes into an encounter as it stands, unless it is a summon. Gives 1 if it is in. */
  enter(): number {
    this.turnGauge.empty();
    if (this.summoner === undefined) this.hasEntered = 1;
    else this.dismiss();
    return 1 - this.rawIsOut;
  }

  /** Has a summon wait out of the fight. */
  private dismiss(): void {
    this.rawLife = 0;
    this.rawIsOut = this.rawIsGone = 1;
  }
}

refuseAssignments("fighter", FighterInPlay.prototype);
