import { withInterval } from "../results/phrases.js";
import { strataBySide } from "../results/standings.js";
import { cyclesIn } from "../statistics/cycles.js";
import { type Estimate, stratifiedScore } from "../statistics/intervals.js";
import { counted, grouped, listed, percent } from "../text/wording.js";
import { edgeOf, mainWeaponOf, sentences, viewpoint, weaponOf, whyItWins } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding, type Rivalry } from "./context.js";

/** How far from a half a standing must be; less will do for a side that beats, or loses to, each of several opponents. */
const STANDING_GAP = 0.1;
const SWEEP_GAP = 0.05;
const LEAST_SWEEP = 3;
const LOPSIDED_SCORE = 0.7;
const COUNTER_SCORE = 0.6;
const MOST_CYCLES = 3;

/** A side that is far from even, with how many opponents it has, and how many of them it clearly beats or loses to. */
interface Outlier {
  readonly name: string;
  readonly score: Estimate;
  readonly opponents: number;
  readonly clear: number;
}

/** The sides that stand out as that end of their rivalries, the furthest from even first. */
function outliers(context: FindingContext, end: "winner" | "loser"): Outlier[] {
  const { setup, results, rivalries, z } = context;
  // Under --only the others meet just the named sides, which says little of their standing.
  const subjects = new Set(setup.subjects);
  // One matchup makes no standing, unless it is the only one: then it is told once, as the winner's.
  const leastOpponents = rivalries.length === 1 && end === "winner" ? 1 : 2;
  return [...strataBySide(results.matchups)]
    .filter(([name]) => subjects.has(name))
    .flatMap(([name, strata]) => {
      const own = context.rivalriesOf(name);
      const score = stratifiedScore(strata, z);
      const clear = own.filter((rivalry) => rivalry[end] === name && rivalry.score.low > 0.5).length;
      const gap = end === "winner" ? score.low - 0.5 : 0.5 - score.high;
      if (
        own.length < leastOpponents ||
        gap <= (clear === own.length && clear >= LEAST_SWEEP ? SWEEP_GAP : STANDING_GAP)
      )
        return [];
      const isIntended =
        context.isIntended(name, "score", "winRate") ||
        own.every(({ matchup }) => context.isIntended(matchup, "score", "winRate"));
      return isIntended ? [] : { name, score, opponents: own.length, clear };
    })
    .sort((x, y) => Math.abs(y.score.value - 0.5) - Math.abs(x.score.value - 0.5));
}

function record({ score, opponents, clear }: Outlier, verb: string): string {
  const whom =
    clear < opponents
      ? `${grouped(clear)} of ${counted(opponents, "opponent")}`
      : (["its opponent", "both opponents"][opponents - 1] ?? `all ${grouped(opponents)} opponents`);
  return `scores ${withInterval("score", score)} and ${clear < opponents ? "clearly " : ""}${verb} ${whom}`;
}

function alsoTrue(others: readonly Outlier[], verdict: string): string | false {
  const names = others.map(({ name, score }) => `${name} (${percent(score.value)})`);
  return others.length > 0 && `Also ${verdict}: ${listed(names, 3)}.`;
}

export function dominant(context: FindingContext): RawFinding | undefined {
  const found = outliers(context, "winner");
  if (found.length === 0) return undefined;
  const [{ name }, ...others] = found;
  const [best] = context.rivalriesOf(name);
  const winner = viewpoint(best.matchup, name);
  const edge = edgeOf(winner);
  return {
    kind: "dominant",
    severity: "high",
    summary: sentences(`${name} is dominant: it ${record(found[0], "beats")}.`, alsoTrue(others, "dominant")),
    causes: [
      found[0].opponents > 1 && `It does best against ${best.loser}, scoring ${percent(best.score.value)}.`,
      ...whyItWins(winner),
    ],
    advice: `Weaken ${name}${edge ? `, starting with ${edge}` : ""}. The weights command shows what each stat and move is worth.`,
    ...casesOf(found, (outlier) => ({
      sides: [outlier.name],
      text: `${outlier.name} ${record(outlier, "beats")}`,
      estimate: outlier.score,
      matchup: namesOf(context.rivalriesOf(outlier.name)[0].matchup),
    })),
  };
}

export function dominated(context: FindingContext): RawFinding | undefined {
  const found = outliers(context, "loser");
  if (found.length === 0) return undefined;
  const [{ name }, ...others] = found;
  const worstOf = (side: string): Rivalry => context.rivalriesOf(side).at(-1) as Rivalry;
  const { winner, score, matchup } = worstOf(name);
  return {
    kind: "dominated",
    severity: "high",
    summary: sentences(`${name} is dominated: it ${record(found[0], "loses to")}.`, alsoTrue(others, "dominated")),
    causes: [
      `It does worst against ${winner}, scoring ${percent(1 - score.value)}.`,
      ...whyItWins(viewpoint(matchup, winner)),
    ],
    advice: `Check that ${name}'s tactics play it well, then strengthen it. The weights command shows which stat would help most.`,
    ...casesOf(found, (outlier) => ({
      sides: [outlier.name],
      text: `${outlier.name} ${record(outlier, "loses to")}`,
      estimate: outlier.score,
      matchup: namesOf(worstOf(outlier.name).matchup),
    })),
  };
}

function through({ matchup, winner }: Rivalry): string {
  const weapon = mainWeaponOf(viewpoint(matchup, winner));
  return weapon ? `, mostly through ${weapon}` : "";
}

export function lopsided(context: FindingContext): RawFinding | undefined {
  const found = context.rivalries.filter(
    ({ score, matchup }) => score.low > LOPSIDED_SCORE && !context.isIntended(matchup, "score", "winRate"),
  );
  if (found.length === 0) return undefined;
  const [worst] = found;
  const winner = viewpoint(worst.matchup, worst.winner);
  const result = ({ winner, loser, score }: Rivalry): string =>
    `${winner} scores ${withInterval("score", score)} against ${loser}`;
  return {
    kind: "lopsided",
    severity: "medium",
    summary: `${found.length > 1 ? `${grouped(found.length)} matchups are lopsided. At worst,` : "One matchup is lopsided:"} ${result(worst)}.`,
    causes: whyItWins(winner),
    advice: `Give ${worst.loser} an answer to ${edgeOf(winner) ?? worst.winner}. If the matchup is meant to be uneven, say so with a goal.`,
    ...casesOf(found, (rivalry) => ({
      sides: [rivalry.winner, rivalry.loser],
      text: `${result(rivalry)}${through(rivalry)}`,
      estimate: rivalry.score,
      matchup: namesOf(rivalry.matchup),
    })),
  };
}

export function counterCycles({ rivalries }: FindingContext): RawFinding | undefined {
  const counters = rivalries.filter(({ score }) => score.low > COUNTER_SCORE);
  const cycles = cyclesIn(counters, MOST_CYCLES);
  if (cycles.length === 0) return undefined;
  const chain = (cycle: readonly Rivalry[]): string =>
    `${cycle[0].winner} ${cycle.map(({ loser, score }) => `beats ${loser} (${percent(score.value)})`).join(", which ")}`;
  const weapons = cycles[0].flatMap(({ matchup, winner }) => {
    const weapon = weaponOf(viewpoint(matchup, winner));
    return weapon ? `${weapon} for ${winner}` : [];
  });
  return {
    kind: "counter-cycle",
    severity: "low",
    summary: `There is a counter cycle: ${chain(cycles[0])}.`,
    causes: [weapons.length > 0 && `The moves that deal most are ${listed(weapons)}.`],
    advice: "Keep it if the pick of fighter should matter. If not, even out its weakest link.",
    ...casesOf(cycles, (cycle) => {
      const weakest = cycle.reduce((least, link) => (link.score.value < least.score.value ? link : least));
      return {
        sides: cycle.map(({ winner }) => winner),
        text: chain(cycle),
        estimate: weakest.score,
        matchup: namesOf(weakest.matchup),
      };
    }),
  };
}
