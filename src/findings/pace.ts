import type { FindingCase } from "../results/finding.js";
import { meanLength, unitOf } from "../results/matchup-result.js";
import { versus, withInterval } from "../results/phrases.js";
import { type Estimate, wilson } from "../statistics/intervals.js";
import { counted, grouped, listed } from "../text/wording.js";
import {
  howItFails,
  howItHeals,
  howItHurts,
  isHealed,
  isUntouchable,
  mainWeaponOf,
  moveName,
  sentences,
  unanswered,
  type Viewpoint,
  viewpoint,
  weaponOf,
  winnersViewpoint,
} from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";
import type { Examined } from "./evidence.js";

const STALEMATE_RATE = 0.1;
const FIRST_ROUND_RATE = 0.25;
/** Of the mirror fights that somebody wins. */
const FIRST_ACTOR_RATE = 0.65;

const HEALING_ADVICE =
  "Weaken the healing, or give it a cost or a limit; if it is only slow, raise damage or maxRounds.";

interface Rated {
  readonly matchup: Examined;
  readonly rate: Estimate;
}

/** The matchups whose rate is surely over the threshold: the scenario's own before the probes, and the highest first. */
function over(threshold: number, rated: readonly Rated[]): Rated[] {
  return rated
    .filter(({ rate }) => rate.low > threshold)
    .sort((x, y) => Number(x.matchup.probe) - Number(y.matchup.probe) || y.rate.value - x.rate.value);
}

function ratesOf({ evidence, z }: FindingContext, figure: "stalemates" | "firstRoundEndings"): Rated[] {
  return evidence.matchups
    .filter(({ dummy }) => !dummy)
    .map((matchup) => ({
      matchup,
      rate: wilson(matchup[figure] / matchup.fights, matchup.fights, z),
    }));
}

function title(matchup: Examined): string {
  return matchup.a === matchup.b ? `${matchup.a}'s mirror match` : versus(matchup);
}

function share({ matchup, rate }: Rated): string {
  return `${withInterval("winRate", rate)} of the fights in ${title(matchup)}`;
}

function caseOf({ matchup, rate }: Rated, text: string): FindingCase {
  return { sides: [...new Set([matchup.a, matchup.b])], text, estimate: rate, matchup: namesOf(matchup) };
}

/** "It is also common in 3 more matchups and 2 mirror matches." */
function elsewhere([worst, ...others]: readonly Rated[]): string | false {
  const probes = others.filter(({ matchup }) => matchup.probe).length;
  const places = [
    others.length > probes && counted(others.length - probes, "more matchup"),
    probes > 0 && `${grouped(probes)} ${worst.matchup.probe ? "more " : ""}mirror ${probes > 1 ? "matches" : "match"}`,
  ];
  return others.length > 0 && `It is also common in ${places.filter(Boolean).join(" and ")}.`;
}

function loopAdvice(sides: readonly Viewpoint[]): string {
  const moves = new Set(
    sides.flatMap((side) => {
      const { mostUsed, defense } = side.conduct;
      return [mostUsed && moveName(mostUsed, side.name), isUntouchable(side) && defense].flatMap((name) => name || []);
    }),
  );
  const loop = moves.size > 0 ? `a loop of ${listed([...moves])}` : "a loop";
  return `If it is ${loop}, give that a cost or a way out; if it is only slow, raise damage or maxRounds.`;
}

export function stalemates(context: FindingContext): RawFinding | undefined {
  const found = over(STALEMATE_RATE, ratesOf(context, "stalemates")).filter(
    ({ matchup }) => !context.isIntended(matchup, "drawRate"),
  );
  if (found.length === 0) return undefined;
  const { matchup } = found[0];
  const sides = [...new Set([matchup.a, matchup.b])].map((name) => viewpoint(matchup, name));
  const healed = sides.filter(isHealed);
  const limit = counted(context.results.scenario.maxRounds, unitOf(matchup));
  return {
    kind: "stalemate",
    severity: matchup.probe ? "medium" : "high",
    summary: sentences(`${share(found[0])} are stalemates, still undecided after ${limit}.`, elsewhere(found)),
    causes: [
      ...healed.map(howItHeals),
      ...sides.filter(({ opponent }) => !isHealed(viewpoint(matchup, opponent))).map(howItFails),
    ],
    advice: `Replay the longest fight. ${healed.length > 0 ? HEALING_ADVICE : loopAdvice(sides)}`,
    ...casesOf(found, (rated) =>
      caseOf(rated, `${share(rated)} reach the ${matchup.seconds ? "time" : "round"} limit`),
    ),
  };
}

/**
 * The sides that may be behind a matchup's quick endings. Who won those is not counted, so it is the winner alone
 * only if the other side has too few wins to account for half of them.
 */
function strikers(matchup: Examined): Viewpoint[] {
  const winner = winnersViewpoint(matchup);
  const others = matchup.fights - Math.max(matchup.aWins, matchup.bWins);
  const isAlone = matchup.a === matchup.b || 2 * others < matchup.firstRoundEndings;
  return isAlone ? [winner] : [winner, viewpoint(matchup, winner.opponent)];
}

export function firstRoundEndings(context: FindingContext): RawFinding | undefined {
  if (context.results.scenario.maxRounds === 1) return undefined;
  const found = over(FIRST_ROUND_RATE, ratesOf(context, "firstRoundEndings"));
  if (found.length === 0) return undefined;
  const { matchup } = found[0];
  const first = matchup.seconds ? "the first second" : "round 1";
  const weapons = new Set(strikers(matchup).map((side) => weaponOf(side) ?? side.name));
  return {
    kind: "first-round",
    severity: matchup.probe ? "medium" : "high",
    summary: sentences(`${share(found[0])} end in ${first}.`, elsewhere(found)),
    causes: [...strikers(matchup).map(howItHurts), unanswered(matchup)],
    advice: `Replay the shortest fight. Limit how much ${listed([...weapons])} can do in one ${unitOf(matchup)}, or raise life.`,
    ...casesOf(found, (rated) => {
      const [striker, other] = strikers(rated.matchup);
      const weapon = !other && mainWeaponOf(striker);
      return caseOf(
        rated,
        `${share(rated)} end in ${first}${weapon ? `, where ${weapon} deals most of ${striker.name}'s damage` : ""}`,
      );
    }),
  };
}

function secondActorWins({ fights, draws, firstActorWins, turnlessWins = 0 }: Examined): number {
  return fights - draws - firstActorWins - turnlessWins;
}

/** Only mirror matches of fixed sides count, since in any other the faster fighter may simply be the stronger. */
export function firstActorEdge({ evidence, setup, z }: FindingContext): RawFinding | undefined {
  const isDraft = (side: string): boolean => setup.drafts?.some(({ name }) => name === side) ?? false;
  const mirrors = evidence.matchups.filter(({ a, b, fights, draws }) => a === b && !isDraft(a) && draws < fights);
  const rated = mirrors.map((matchup) => {
    const decided = matchup.fights - matchup.draws;
    const favored = Math.max(matchup.firstActorWins, secondActorWins(matchup));
    return { matchup, rate: wilson(favored / decided, decided, z) };
  });
  const found = over(FIRST_ACTOR_RATE, rated).sort((x, y) => y.rate.value - x.rate.value);
  if (found.length === 0) return undefined;
  const isFirst = (matchup: Examined): boolean => matchup.firstActorWins > secondActorWins(matchup);
  const edge = ({ matchup, rate }: Rated): string => {
    const place = isFirst(matchup) ? "first" : "second";
    const isSideA = setup.asymmetric && matchup.firstActorWins === matchup.aWins;
    const who = isSideA ? `side ${isFirst(matchup) ? "A" : "B"}, which acts ${place},` : `whoever acts ${place}`;
    return `In ${title(matchup)}, ${who} takes ${withInterval("winRate", rate)} of the wins`;
  };
  const { matchup } = found[0];
  return {
    kind: "first-actor",
    severity: "medium",
    summary: sentences(
      `${edge(found[0])}.`,
      found.length > 1 && `The edge is large in ${grouped(found.length)} of ${grouped(mirrors.length)} mirror matches.`,
    ),
    causes: [howItHurts(winnersViewpoint(matchup))],
    advice: isFirst(matchup)
      ? `Make these fights longer (they average ${meanLength(matchup).toFixed(1)} ${unitOf(matchup)}s), or let the side that acts second answer the opening.`
      : "Reward the side that acts first, or weaken the answer to its opening.",
    ...casesOf(found, (each) => caseOf(each, edge(each))),
  };
}
