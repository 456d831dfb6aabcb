import { LEVELS, type Level } from "../../engine/fight/prepared-matchup.js";
import { halfWidth } from "../../statistics/intervals.js";
import { exactPercent, listed, percent } from "../../text/wording.js";
import type { LearnFinding, LearnResults, PickScores, Use } from "./results.js";
import { keptShare, points } from "./wording.js";

type Found = Pick<LearnResults, "standings" | "picks" | "advice" | "uses">;

const PLAYERS: Record<Level, string> = {
  random: "novices who pick at random",
  scripted: "the scripts",
  expert: "experts",
};
/** A script is weak if learning gains this much on it. */
const LARGE_GAIN = 0.03;
const MOST_NAMED = 6;
const NEVER = 0.01;
const OFTEN = 0.25;

/** The answers in words: whether it is balanced at each level, what the scripts miss, and what experts play. */
export function findingsOf(found: Found): LearnFinding[] {
  return [
    ...LEVELS.toReversed().flatMap((level) => balanceAt(level, found)),
    ...weakScripts(found),
    ...habits(found.uses),
  ];
}

/** The sides whose whole interval is outside their band. */
function outOfBand(standings: readonly PickScores[], level: Level): PickScores[] {
  return standings.filter(({ band, [level]: score }) => band && (score.high < band[0] || score.low > band[1]));
}

function balanceAt(level: Level, { standings, picks }: Found): LearnFinding[] {
  const judged = [...standings, ...picks].filter(({ band }) => band);
  if (judged.length === 0) return [];
  const scores = judged.map((side) => side[level].value);
  const range =
    scores.length > 1
      ? `scores run from ${percent(Math.min(...scores))} to ${percent(Math.max(...scores))}`
      : `${judged[0].name} scores ${percent(scores[0])}`;
  const outside = outOfBand(judged, level).map(
    ({ name, band: [low, high] = [0, 1], [level]: { value } }) =>
      `${name} (${percent(value)}, ${value > high ? `over ${exactPercent(high)}` : `under ${exactPercent(low)}`})`,
  );
  if (outside.length > 0)
    return [{ kind: "unbalanced", text: `It is not balanced for ${PLAYERS[level]}: ${listed(outside, MOST_NAMED)}.` }];
  const close = judged.filter(({ band: [low, high] = [0, 1], [level]: score }) => score.low < low || score.high > high);
  const isBlurred = ({ band: [low, high] = [0, 1], [level]: score }: PickScores): boolean =>
    score.value < low || score.value > high || score.high - score.low > high - low;
  if (close.some(isBlurred)) {
    const reach = `give or take up to ${points(Math.max(...close.map((side) => halfWidth(side[level]))))} points`;
    const text = `There were too few fights to tell whether it is balanced for ${PLAYERS[level]}: ${range}, ${reach}.`;
    return [{ kind: "too-few-fights", text: `${text} Raise --fights${level === "expert" ? " or the effort" : ""}.` }];
  }
  const verdict = close.length > 0 ? "may be" : "is";
  const doubt = close.length > 0 ? `, and ${listed(close.map(({ name }) => name))} could be just outside the band` : "";
  return [{ kind: "balanced", text: `It ${verdict} balanced for ${PLAYERS[level]}: ${range}${doubt}.` }];
}

function weakScripts({ standings, advice }: Found): LearnFinding[] {
  return standings
    .filter(
      ({ scripted, learnsAlone }) =>
        learnsAlone.value - scripted.value >= LARGE_GAIN && learnsAlone.low > scripted.high,
    )
    .sort((x, y) => y.learnsAlone.value - y.scripted.value - (x.learnsAlone.value - x.scripted.value))
    .map(({ name, scripted, learnsAlone }): LearnFinding => {
      const own = advice.find(({ archetype }) => archetype === name);
      const list = own?.score ? ` A short list keeps ${keptShare(own)} of that.` : "";
      const gain = `${points(learnsAlone.value - scripted.value)} points by learning alone`;
      return {
        kind: "weak-script",
        text: `${name} gains ${gain}, from ${percent(scripted.value)} to ${percent(learnsAlone.value)}.${list}`,
      };
    });
}

function habits(uses: readonly Use[]): LearnFinding[] {
  const leaned = uses
    .filter(({ scripted, expert }) => expert >= OFTEN && expert >= 2 * scripted)
    .sort((x, y) => y.expert - y.scripted - (x.expert - x.scripted))
    .map(
      ({ archetype, choice, scripted, expert }) =>
        `${archetype}'s ${choice} (${percent(expert, 0)} against ${percent(scripted, 0)})`,
    );
  const unused = uses
    .filter(({ expert }) => expert < NEVER)
    .sort((x, y) => y.scripted - x.scripted)
    .map(({ archetype, choice }) => `${archetype}'s ${choice}`);
  const findings: LearnFinding[] = [];
  if (leaned.length > 0)
    findings.push({
      kind: "leaned-on",
      text: `Experts lean on choices that the scripts make far less: ${listed(leaned, MOST_NAMED)}.`,
    });
  if (unused.length > 0)
    findings.push({ kind: "never-used", text: `Experts next to never use ${listed(unused, MOST_NAMED)}.` });
  return findings;
}
