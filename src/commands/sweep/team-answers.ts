import { versus, withInterval } from "../../results/phrases.js";
import { membersInWords } from "../../results/side-words.js";
import { opponentOf } from "../../scenario/matchups.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, wilson } from "../../statistics/intervals.js";
import { exactPercent } from "../../text/wording.js";
import type { Combination } from "./results.js";

/** Unless a goal gives one, the win rates for which the largest team is named. */
const MARKS = [0.9, 0.5];
const MOST_MATCHUPS = 3;
const MOST_CELLS = 200;

interface Lineup {
  readonly members: readonly string[];
  readonly cell: Combination;
}

/** Follows a sweep that changes how many are in one team, to say how many its opponents can take on. */
export class CountAnswer {
  private readonly lineups: Lineup[] = [];
  private readonly changed = new Set<string>();

  constructor(private readonly base: Scenario) {}

  add(cell: Combination): void {
    if (cell.error !== undefined || cell.values.length > 1 || this.lineups.length > MOST_CELLS) return;
    for (const name of Object.keys(cell.teams ?? {})) this.changed.add(name);
    // Only the figures that the answer needs are kept.
    if (cell.matchups.length <= 50) this.lineups.push({ members: Object.values(cell.teams ?? {})[0] ?? [], cell });
  }

  /** A sentence for each matchup of that team. */
  sentences(): string[] {
    const { base } = this;
    const [team, another] = this.changed;
    if (team === undefined || another !== undefined) return [];
    const lineups = this.lineups
      .map(({ members, cell }) => ({ members: members.length > 0 ? members : (base.sides.get(team) ?? []), cell }))
      .sort((x, y) => x.members.length - y.members.length);
    if (lineups.length < 2 || new Set(lineups.map(({ members }) => members.length)).size < lineups.length) return [];
    const hasIt = (side: string): boolean => side === team || (base.gauntlets.get(side)?.includes(team) ?? false);

    return base.matchups
      .filter(({ a, b }) => hasIt(a) !== hasIt(b))
      .slice(0, MOST_MATCHUPS)
      .map((matchup) => {
        const side = hasIt(matchup.a) ? matchup.b : matchup.a;
        const rates = lineups.map(({ cell }): Estimate => {
          const {
            aWins = 0,
            bWins = 0,
            fights = 1,
          } = cell.matchups.find((each) => versus(each) === versus(matchup)) ?? {};
          return wilson((side === matchup.a ? aWins : bWins) / fights, fights);
        });
        const goal = base.goals.find(
          (each) =>
            each.measure === "winRate" &&
            each.side === side &&
            each.low > 0 &&
            each.matchup &&
            versus(each.matchup) === versus(matchup),
        );
        const opponent = opponentOf(side, matchup);
        const marks = [...new Set([...(goal ? [goal.low] : []), ...MARKS])].sort((x, y) => y - x);
        // Of the marks that are never crossed, the nearest says it all.
        const least = Math.min(...rates.map(({ value }) => value));
        const clauses = marks
          .filter((_, i) => !(marks[i - 1] <= least) && !(marks[i + 1] > rates[0].value))
          .map((mark) => reach(mark, lineups, rates));
        return `${opponent === team ? "" : `In ${opponent}, as ${team} grows, `}${side} wins ${clauses.join("; ")}.`;
      });
  }
}

function reach(mark: number, lineups: readonly Lineup[], rates: readonly Estimate[]): string {
  const first = rates.findIndex(({ value }) => value < mark);
  const at = (i: number): string => `${membersInWords(lineups[i].members)}, at ${withInterval("winRate", rates[i])}`;
  if (first === 0) return `under ${exactPercent(mark)} even against ${at(0)}`;
  if (first < 0) return `${exactPercent(mark)} or more even against ${at(lineups.length - 1)}`;
  const isClose = rates[first - 1].low < mark || rates[first].high > mark;
  return `${exactPercent(mark)} or more against up to ${at(first - 1)}${isClose ? ", though more fights might move that by one" : ""}`;
}
