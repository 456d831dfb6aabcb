import { readingFor } from "../../results/figures/figure.js";
import { estimateFor } from "../../results/goals.js";
import { figureName, goalSubject } from "../../results/phrases.js";
import { type Played, stratumOf } from "../../results/standings.js";
import type { FigureIn } from "../../scenario/figure-goals.js";
import { type Matchup, matchupKey, opponentOf } from "../../scenario/matchups.js";
import { type FigureName, isOutcome, nameOf, rangeOf } from "../../scenario/measures.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, type Outcomes, stratifiedScore } from "../../statistics/intervals.js";
import { BLOCKS, pairedChange } from "../../statistics/paired.js";
import { inputError } from "../../text/mistake.js";
import { listed, quoted } from "../../text/wording.js";
import { figuresNamed, parseFigure } from "../../variants/figure-option.js";
import { opponentsIn, ownMatchupsOf } from "../../variants/opponents.js";

/** What the changes to an archetype are judged by: a figure, averaged over some matchups. */
export interface Yardstick {
  /** Absent for the score of the archetype's own side. */
  readonly figure?: FigureName;
  /** The teams whose score it is, where the archetype does not fight alone. */
  readonly teams?: readonly string[];
  readonly matchups: readonly Matchup[];
  readonly opponents: readonly string[];
  readonly wanted: readonly FigureIn[];
  /** The figure, and each block's part in its sum over all fights. `played` has each matchup's blocks in a row. */
  measure(played: readonly Played[], fights: number): { score: Estimate; points: number[] };
}

/** The figure that was asked for; or else damage a second against dummies; or else a hero's score in its drafts; or else the score of the archetype's side. */
export function yardstickOf(scenario: Scenario, name: string, typed?: string): Yardstick {
  if (typed === undefined) {
    const isTimed = ({ a, b }: Matchup): boolean => [a, b].some((side) => scenario.cast.isOfDummies(side));
    const dealt = scenario.loaded.ruleset.compiled?.hasClock ? parseFigure("damagePerSecond", scenario, name) : [];
    const timed = dealt.filter(({ matchup }) => isTimed(matchup));
    if (timed.length > 0)
      return scenario.archetypes.get(name)?.summons?.length ? bySide(scenario, timed) : byFigure(timed);
    const picks = figuresNamed(scenario, [{ archetype: name, score: [0, 1] }]);
    return picks.length > 0 ? byFigure(picks) : byOwnScore(scenario, name);
  }
  const isOn = (side: string): boolean => scenario.sides.get(side)?.includes(name) ?? false;
  const sides = [...new Set(scenario.matchups.flatMap(({ a, b }) => [a, b]))].filter(isOn);
  const figures = parseFigure(typed, scenario, name, sides).filter(({ matchup }) => isOn(matchup.a) || isOn(matchup.b));
  const names = [...new Set(figures.map(figureName))];
  if (names.length === 1) return byFigure(figures);
  const problem =
    names.length === 0
      ? `${quoted(name)} is in no matchup that has this figure`
      : `names several figures (${listed(names, 3)}); weights takes one`;
  throw inputError(`--figure ${typed}`, problem);
}

function byOwnScore(scenario: Scenario, name: string): Yardstick {
  const matchups = ownMatchupsOf(scenario, name);
  const measure: Yardstick["measure"] = (played) => {
    const points = new Array<number>(BLOCKS).fill(0);
    const strata = matchups.map(({ side }, i): Outcomes => {
      const total = { fights: 0, wins: 0, draws: 0 };
      for (let block = 0; block < BLOCKS; block++) {
        const { fights, wins, draws } = stratumOf(played[i * BLOCKS + block], side);
        points[block] += wins + draws / 2;
        total.fights += fights;
        total.wins += wins;
        total.draws += draws;
      }
      return total;
    });
    return { score: stratifiedScore(strata), points };
  };
  const sides = [...new Set(matchups.map(({ side }) => side))];
  const teams = sides.some((side) => side !== name) ? sides : undefined;
  return { teams, matchups, opponents: opponentsIn(matchups), wanted: [], measure };
}

/** A summoner's damage a second is all that the dummies take, so that its summons count. */
function bySide({ sides, resolved }: Scenario, dealt: readonly FigureIn[]): Yardstick {
  const taken = ({ side, matchup }: FigureIn): FigureIn[] => {
    const dummies = opponentOf(side, matchup);
    return (sides.get(dummies) ?? []).map((of) => ({ matchup, side: dummies, of, measure: "damageTaken" }));
  };
  const inAll: Reader = (figure, { fights, figures }) => ({
    fights,
    value: taken(figure).reduce((sum, each) => sum + readingFor(each, figures).value, 0) / resolved.maxRounds,
  });
  return { ...byFigure(dealt, inAll), wanted: dealt.flatMap(taken) };
}

type Reader = (figure: FigureIn, block: Played) => { fights: number; value: number };

const asPlayed: Reader = (figure, block) =>
  isOutcome(figure)
    ? { fights: block.fights, value: estimateFor(figure, block).value }
    : readingFor(figure, block.figures);

function byFigure(all: readonly FigureIn[], read = asPlayed): Yardstick {
  const wanted = [
    ...new Map(all.toReversed().map((figure) => [matchupKey(figure.matchup), figure])).values(),
  ].reverse();
  const measure: Yardstick["measure"] = (played, fights) => {
    const points = new Array<number>(BLOCKS).fill(0);
    for (const [i, figure] of wanted.entries()) {
      const blocks = played.slice(i * BLOCKS, (i + 1) * BLOCKS).map((block) => read(figure, block));
      const seen = blocks.reduce((sum, block) => sum + block.fights, 0);
      if (seen === 0)
        throw inputError("--fights", `no fight bore on ${goalSubject(figure)}; raise it, or weigh another figure`);
      const mean = blocks.reduce((sum, block) => sum + block.fights * block.value, 0) / seen;
      // Blocks differ in how many of their fights bear on the figure, so each counts by how far it pulls the mean.
      for (const [at, block] of blocks.entries())
        points[at] += (fights / wanted.length) * (mean / BLOCKS + (block.fights * (block.value - mean)) / seen);
    }
    const { value, low, high } = pairedChange(new Array(BLOCKS).fill(0), points, fights);
    const [least, most] = rangeOf(wanted[0].measure);
    return { score: { value, low: Math.max(least, low), high: Math.min(most, high) }, points };
  };
  const opponents = [...new Set(wanted.map(({ side, matchup }) => opponentOf(side, matchup)))];
  return { figure: nameOf(wanted[0]), matchups: wanted.map(({ matchup }) => matchup), opponents, wanted, measure };
}
