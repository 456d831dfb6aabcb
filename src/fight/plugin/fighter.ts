import type { Aim } from "../../engine/api/definition.js";
import type { Amount, Counted, Fighter, Game, Move, MoveSheet } from "../../engine/api/game.js";
import type { Enlisted } from "../host/archetypes.js";
import type { Address } from "../host/heap.js";
import { FighterView } from "../host/view.js";
import { refuseAssignments } from "./assignments.js";
import type { PluginFight } from "./fight.js";
import { blankStates, type Restore, restorerFor } from "./state.js";

/** All the fighters of one archetype share their moves. */
export class PluginMove implements Move {
  readonly name: string;
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Amount>>;
  /** What the ruleset has prepared against each archetype, by its number. */
  readonly pairings: unknown[] = [];

  constructor(
    private readonly fight: PluginFight,
    readonly user: Enlisted,
    readonly address: Address,
    readonly sheet: MoveSheet,
    readonly aim: Aim,
    { events, amounts }: Counted<Game>,
  ) {
    this.name = sheet.name;
    this.events = events;
    this.amounts = amounts;
  }

  against(target: PluginFighter): unknown {
    const pairing = this.pairings[target.archetypeIndex];
    return pairing !== undefined ? pairing : this.fight.prepare(this, target);
  }
}

export class PluginFighter extends FighterView implements Fighter {
  declare readonly team: readonly PluginFighter[];
  declare readonly enemies: readonly PluginFighter[];
  declare protected readonly fight: PluginFight;
  readonly sheet: unknown;
  readonly state: object;
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Amount>>;
  latestTarget: PluginFighter = this;
  private readonly isGoneAt: number;
  private readonly start: object;
  private readonly ownLists: object;
  private readonly restore: Restore;

  constructor(
    fight: PluginFight,
    archetype: Enlisted,
    team: readonly PluginFighter[],
    enemies: readonly PluginFighter[],
    readonly moves: readonly PluginMove[],
    { events, amounts }: Counted<Game>,
  ) {
    super(fight, archetype, team, enemies);
    this.sheet = archetype.prepared.sheet;
    this.events = events;
    this.amounts = amounts;
    this.isGoneAt = this.heap.within("Fighter", "isGone", 0);
    this.start = fight.ruleset.state?.(this.sheet, fight.rules) ?? {};
    this.restore = restorerFor(this.start);
    const blankState = blankStates(this.start);
    this.state = blankState();
    this.ownLists = blankState();
    this.refresh();
  }

  get isGone(): boolean {
    return this.heap.ints[(this.address + this.isGoneAt) >> 2] !== 0;
  }

  get gauge(): number {
    return this.fight.kernel.gaugeOf(this.address);
  }

  get aimedAt(): Fighter {
    return this.latestTarget;
  }

  override kept(): object {
    return this.state;
  }

  refresh(): void {
    this.restore(this.state, this.start, this.ownLists);
  }
}

refuseAssignments("fighter", PluginFighter.prototype);
