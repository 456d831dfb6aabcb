import { LIMITS } from "../../limits.js";
import type { Side } from "../api/game.js";
import { Histogram } from "../tally/histogram.js";
import { ownerlessLast, type SideTally } from "../tally/tally.js";
import { ArchetypeInPlay } from "./archetype.js";
import { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";

/** One side of a matchup: its fighters, and what it did over all fights. */
export class SideInPlay {
  readonly fighters: FighterInPlay[] = [];
  readonly roles: ArchetypeInPlay[] = [];
  /** How many are still in. */
  standing = 0;
  /** Damage dealt in this fight. */
  dealt = 0;
  private wins = 0;
  private readonly fightDamage = new Histogram("a side's damage in a fight");
  private readonly lifeLeft = new Histogram("the winner's life left");
  private readonly ownerless = new Map<string, Histogram>();

  /** Roles are numbered across both sides, from `firstRole`. */
  constructor(
    readonly side: Side,
    matchup: PreparedMatchup,
    firstRole: number,
  ) {
    const everyone = [...matchup.a.members, ...matchup.b.members].map(({ name }) => name);
    const offset = side === "a" ? 0 : matchup.a.members.length;
    matchup[side].members.forEach((archetype, place) => {
      const { name } = archetype;
      let role = this.roles.find((other) => other.archetype.name === name);
      if (role === undefined) {
        role = new ArchetypeInPlay(archetype, firstRole + this.roles.length, this, matchup.ruleset);
        this.roles.push(role);
      }
      const repeats = everyone.indexOf(name) !== everyone.lastIndexOf(name);
      const number = everyone.slice(0, offset + place + 1).filter((other) => other === name).length;
      this.fighters.push(new FighterInPlay(repeats ? `${name} #${number}` : name, this, role, matchup));
    });
  }

  face(enemies: SideInPlay): void {
    for (const fighter of this.fighters) {
      fighter.enemies = enemies.fighters;
      fighter.loneEnemy = enemies.fighters.length === 1 ? enemies.fighters[0] : undefined;
    }
  }

  refresh(): void {
    const fighters = this.fighters;
    for (let i = 0; i < fighters.length; i++) fighters[i].refresh();
    this.standing = fighters.length;
    this.dealt = 0;
  }

  /** The same for a lone fighter whose state a `DuelGraph` keeps. */
  revive(): void {
    this.fighters[0].revive();
    this.standing = 1;
    this.dealt = 0;
  }

  /** Where the damage from `source` that this side's enemies suffer is counted. */
  ownerlessDamage(source: string): Histogram {
    let histogram = this.ownerless.get(source);
    if (histogram === undefined) {
      histogram = new Histogram(`the damage of ${source}`, LIMITS.damage);
      this.ownerless.set(source, histogram);
    }
    return histogram;
  }

  recordFight(): void {
    this.fightDamage.add(this.dealt);
  }

  recordWin(): void {
    const fighters = this.fighters;
    let life = 0;
    for (let i = 0; i < fighters.length; i++) life += fighters[i].life;
    this.lifeLeft.add(life);
    this.wins++;
  }

  clear(): void {
    this.wins = 0;
    this.fightDamage.clear();
    this.lifeLeft.clear();
    this.ownerless.clear();
    for (const role of this.roles) role.clear();
  }

  tally(brief: boolean): SideTally {
    if (brief) return { wins: this.wins, fightDamage: [], lifeLeft: [], damage: [], events: [], choices: [] };
    const ownerless = [...this.ownerless].map(([move, damage]) => ({ archetype: "", move, counts: damage.counts() }));
    return {
      wins: this.wins,
      fightDamage: this.fightDamage.counts(),
      lifeLeft: this.lifeLeft.counts(),
      damage: [...this.roles.flatMap((role) => role.damageTallies()), ...ownerless.sort(ownerlessLast)],
      events: this.roles.flatMap((role) => role.eventTallies()),
      choices: this.roles.flatMap((role) => role.choiceTallies()),
    };
  }
}
