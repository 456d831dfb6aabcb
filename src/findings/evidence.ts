import type { SideTally, Tally } from "../engine/tally/tally.js";
import type { MatchupResult } from "../results/matchup-result.js";
import { matchupKey } from "../scenario/matchups.js";
import { countAt, type MoveUse, moveUses, type SideSummary, summarizeSide } from "./side-summary.js";

/** A matchup with as much of its tally as the findings need. */
export interface Examined extends MatchupResult {
  /** A short mirror match, which is in no table. */
  readonly probe: boolean;
  /** Fights that were still undecided at the round limit. */
  readonly stalemates: number;
  readonly firstRoundEndings: number;
  readonly aConduct: SideSummary;
  readonly bConduct: SideSummary;
}

/** What an archetype did in all of a run's matchups, its teams' included. */
export interface Usage {
  fights: number;
  readonly moves: Set<string>;
  /** The entries of each decision list that fired. */
  readonly tactics: Set<number | "default">;
  readonly defense: Set<number | "default">;
}

/** Gathers what the findings are drawn from, so that each tally can be freed. */
export class Evidence {
  readonly matchups: Examined[] = [];
  readonly usage = new Map<string, Usage>();
  /** For each matchup with a draft, by `matchupKey`: what the heroes of both sides did with their moves. */
  readonly drafted = new Map<string, MoveUse[]>();

  /** For each event, whether so far it has come exactly once with every attack, as "attempts" does. */
  private readonly echoes = new Map<string, boolean>();

  constructor(private readonly maxRounds: number) {}

  add(result: MatchupResult, tally: Tally, probe: boolean): void {
    if (!probe) this.addFights(tally);
    if (tally.picks)
      this.drafted.set(
        matchupKey(result),
        [tally.a, tally.b].flatMap((side) => moveUses(side)),
      );
    const [aConduct, bConduct] = [tally.a, tally.b].map((side) => {
      const moves = moveUses(side);
      if (!probe) this.addUsage(side, moves);
      this.addEchoes(side, moves);
      return summarizeSide(side, moves, (event) => this.echoes.get(event) ?? false);
    });
    this.matchups.push({
      probe,
      // Older shards do not count them. A draw before the limit is both sides going out at once.
      stalemates: tally.stalemates ?? Math.min(tally.draws, countAt(tally.rounds, this.maxRounds)),
      firstRoundEndings: countAt(tally.rounds, 1),
      aConduct,
      bConduct,
      ...result,
    });
  }

  private addEchoes({ events }: SideTally, moves: readonly MoveUse[]): void {
    const used = moves.filter(({ attacks }) => attacks > 0);
    for (const { archetype, move, event, count } of events) {
      if (this.echoes.get(event) === false) continue;
      const use = used.find((each) => each.move === move && each.archetype === archetype);
      if (use) this.echoes.set(event, count === use.attacks);
    }
  }

  /** A fight counts once for an archetype, even one that is on both sides. */
  private addFights({ a, b, fights }: Tally): void {
    for (const archetype of new Set([...a.damage, ...b.damage].map((move) => move.archetype))) {
      const usage = this.usage.get(archetype) ?? {
        fights: 0,
        moves: new Set(),
        tactics: new Set(),
        defense: new Set(),
      };
      // A hero of a draft is in only some of the fights.
      const own = [...(a.fates ?? []), ...(b.fates ?? [])].filter((fate) => fate.archetype === archetype);
      usage.fights += own.length > 0 ? Math.max(...own.map((fate) => fate.fights)) : fights;
      this.usage.set(archetype, usage);
    }
  }

  private addUsage({ events, choices }: SideTally, moves: readonly MoveUse[]): void {
    for (const { archetype, move, uses, attacks } of moves)
      if (uses + attacks > 0) this.usage.get(archetype)?.moves.add(move);
    // A ruleset may play a move that neither attacks nor is chosen by the tactics, and only count it.
    for (const { archetype, move, count } of events) if (count > 0) this.usage.get(archetype)?.moves.add(move);
    for (const { archetype, list, entry, count } of choices)
      if (count > 0) this.usage.get(archetype)?.[list].add(entry);
  }
}
