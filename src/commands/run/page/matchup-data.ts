import type { Side } from "../../../engine/api/game.js";
import { countsOf, type Distribution } from "../../../engine/tally/distribution.js";
import type { SideTally, Tally } from "../../../engine/tally/tally.js";
import { allLengths } from "../../../results/lengths.js";
import { type MatchupResult, meanLength, type SideDetail } from "../../../results/matchup-result.js";
import { entryLabel } from "../../../results/phrases.js";
import type { Summary } from "../../../statistics/summary.js";
import type { Histogram, MatchupDetail, PageMatchup, PageMove, PageSide, Word } from "./data.js";

/** A round robin of 50. */
export const MOST_DETAILED = 1_225;
/** For the detail of all matchups together. */
const MOST_CHARACTERS = 7_500_000;

/** A matchup that would overrun its share of the page is tried at each of these in turn. */
const GRAINS = [
  { bins: 50, moves: Number.POSITIVE_INFINITY },
  { bins: 25, moves: Number.POSITIVE_INFINITY },
  ...[24, 12, 6, 3, 1].map((moves) => ({ bins: 16, moves })),
];
type Grain = (typeof GRAINS)[number];

/** The matchups of report.html, each cut down as it comes to what the page shows. */
export class MatchupData {
  readonly matchups: PageMatchup[] = [];
  readonly probed: Word[] = [];
  readonly dummies = new Set<Word>();
  readonly isDetailed: boolean;
  private readonly places = new Map<string, Word>();
  private readonly room: number;

  constructor(count: number, sides: number, hasDetail = true) {
    this.isDetailed = hasDetail && count <= MOST_DETAILED;
    this.room = MOST_CHARACTERS / (count + sides);
  }

  get words(): string[] {
    return [...this.places.keys()];
  }

  word(text: string): Word {
    if (!this.places.has(text)) this.places.set(text, this.places.size);
    return this.places.get(text) as Word;
  }

  add(result: MatchupResult, detail: Record<Side, SideDetail>, tally: Tally, probe: boolean): void {
    const { a, b, fights, aWins, bWins, draws, rounds } = result;
    const figures = [this.word(a), this.word(b), fights, aWins, bWins, draws, short(meanLength(result))] as const;
    if (probe) this.probed.push(figures[0]);
    if (result.dummy) this.dummies.add(this.word(result[result.dummy]));
    if (!this.isDetailed) {
      this.matchups.push(figures);
      return;
    }
    for (const grain of GRAINS) {
      const shown: MatchupDetail = {
        ...(result.learning && { luck: result.learning.rateLuck }),
        ...(aWins + bWins > (result.turnlessWins ?? 0) && { firstActorWins: result.firstActorWins }),
        rounds: result.seconds ? inSeconds(result.seconds, tally, grain) : histogram(rounds, tally.rounds, grain),
        replays: [result.typical, result.shortest, result.longest].map((each) => [each.fight, each.rounds]),
        sides: [
          this.side(result.aDamage, detail.a, tally.a, grain),
          this.side(result.bDamage, detail.b, tally.b, grain),
        ],
      };
      if (grain !== GRAINS.at(-1) && JSON.stringify(shown).length > this.room) continue;
      this.matchups.push([...figures, shown]);
      return;
    }
  }

  private side(dealt: Summary, detail: SideDetail, tally: SideTally, grain: Grain): PageSide {
    type Row = { archetype: Word; move: Word; uses: number; events: PageMove[2][number][]; damage?: Histogram };
    const rows = new Map<string, Row>();
    const rowOf = (owner: string, name: string): Row => {
      const [archetype, move] = [this.word(owner), this.word(name)];
      const row = rows.get(`${archetype} ${move}`) ?? { archetype, move, uses: 0, events: [] };
      rows.set(`${archetype} ${move}`, row);
      return row;
    };
    const attacks = tally.damage.filter(({ counts }) => countsOf(counts).length > 0);
    detail.damage.forEach((summary, i) => {
      const damage = histogram(summary, attacks[i].counts, grain);
      Object.assign(rowOf(summary.archetype, summary.move), { uses: summary.count, damage });
    });
    for (const { archetype, move, event, count, total } of detail.events)
      rowOf(archetype, move).events.push(
        total === undefined ? [this.word(event), count] : [this.word(event), count, total],
      );
    for (const { archetype, list, entry, choice, count } of detail.choices) {
      const label = entryLabel({ list, entry });
      // A defense is no move, and is shown as something that the fighter does.
      const [move, event] = list === "tactics" ? [choice, label] : ["", `${label}: ${choice}`];
      rowOf(archetype, move).events.push([this.word(event), count]);
    }

    const kept = [...rows.values()].sort((x, y) => y.uses - x.uses).slice(0, grain.moves);
    return {
      fightDamage: histogram(dealt, tally.fightDamage, grain),
      ...(detail.lifeLeft && { lifeLeft: histogram(detail.lifeLeft, tally.lifeLeft, grain) }),
      moves: kept.map(({ archetype, move, events, damage }) =>
        damage ? [archetype, move, events, damage] : [archetype, move, events],
      ),
      ...(rows.size > kept.length && { leftOut: rows.size - kept.length }),
    };
  }
}

/** To the two decimals that the page shows. */
function short(value: number): number {
  return Number(value.toFixed(2));
}

/** A bar holds whole seconds. */
function inSeconds(seconds: Summary, { lengths }: Tally, grain: Grain): Histogram {
  const tenths = countsOf(allLengths(lengths as NonNullable<Tally["lengths"]>).tenths);
  const whole = { ...seconds, min: Math.floor(seconds.min), max: Math.floor(seconds.max) };
  return histogram(
    whole,
    tenths.map(([length, count]) => [Math.floor(length / 10), count]),
    grain,
  );
}

/** A bar holds whole bins of the tally's, since one cannot be shared out between two. */
function histogram(
  { mean, min, p50, p95, max, binWidth }: Summary,
  distribution: Distribution,
  grain: Grain,
): Histogram {
  const unit = binWidth ?? 1;
  const start = min - (min % unit);
  const width = Math.ceil((max - start + 1) / grain.bins / unit) * unit;
  const bins = new Array<number>(Math.floor((max - start) / width) + 1).fill(0);
  for (const [value, count] of countsOf(distribution)) bins[Math.floor((value - start) / width)] += count;
  // The page works out each move's share of all damage from the means.
  const figures = [Number(mean.toFixed(6)), min, p50, p95, max, width, bins] as const;
  return binWidth === undefined ? figures : [...figures, binWidth];
}
