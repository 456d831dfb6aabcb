import type { DecisionList } from "../ai/decision-list.js";
import type { Amount, Fighter, Side } from "../api/game.js";
import type { ArchetypeInPlay, MoveInPlay } from "./archetype.js";
import type { PreparedMatchup, TargetPolicy } from "./prepared-matchup.js";
import { blankStates, type Restore, restorerFor } from "./restore-state.js";
import type { SideInPlay } from "./side.js";

/** A fighter as the frame sees it. It is made once a matchup, and refreshed for every fight. */
export class FighterInPlay implements Fighter {
  life: number;
  isOut = false;
  /** Its latest result for turn order. */
  initiative = 0;
  readonly state: object;
  readonly sheet: unknown;
  readonly maxLife: number;
  readonly side: Side;
  readonly roleIndex: number;
  readonly policy: TargetPolicy;
  readonly moves: readonly MoveInPlay[];
  readonly tactics: DecisionList<MoveInPlay>;
  readonly defense: DecisionList<string>;
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Amount>>;
  readonly team: readonly FighterInPlay[];
  enemies: readonly FighterInPlay[];
  /** The enemy, if there is just one. */
  loneEnemy: FighterInPlay | undefined = undefined;
  private readonly start: object;
  private readonly restore: Restore;
  private readonly blankState: () => object;

  constructor(
    readonly name: string,
    readonly squad: SideInPlay,
    role: ArchetypeInPlay,
    { ruleset, rules }: PreparedMatchup,
  ) {
    const { sheet, life, target } = role.archetype;
    this.start = ruleset.state?.(sheet, rules) ?? {};
    this.restore = restorerFor(this.start);
    this.blankState = blankStates(this.start);
    this.state = this.blankState();
    this.restore(this.state, this.start);
    this.sheet = sheet;
    this.life = life;
    this.maxLife = life;
    this.side = squad.side;
    this.roleIndex = role.index;
    this.policy = target;
    this.moves = role.moves;
    this.tactics = role.tactics;
    this.defense = role.defense;
    this.events = role.counters.events;
    this.amounts = role.counters.amounts;
    this.team = squad.fighters;
    this.enemies = squad.fighters;
  }

  saveState(): object {
    const saved = this.blankState();
    this.restore(saved, this.state);
    return saved;
  }

  loadState(saved: object): void {
    this.restore(this.state, saved);
  }

  revive(): void {
    this.life = this.maxLife;
    this.isOut = false;
  }

  refresh(): void {
    this.revive();
    this.restore(this.state, this.start);
  }
}
