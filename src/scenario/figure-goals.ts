import type { Decks, Ruleset } from "../engine/api/definition.js";
import type { DrawnMap } from "../engine/map/board.js";
import type { Path } from "../text/path.js";
import { hint, quoted } from "../text/wording.js";
import type { GoalData, ResolvedScenario } from "./format.js";
import { type Matchup, opponentOf } from "./matchups.js";
import {
  CARD_MEASURES,
  COURSE_MEASURES,
  FATE_MEASURES,
  type FigureName,
  isDifference,
  isEffect,
  isLength,
  isOfCard,
  isOfMap,
  type Measure,
  PER_SECOND,
  pairOfCards,
} from "./measures.js";
import type { Cast } from "./sides/cast.js";
import { itemsOf, picksOf } from "./sides/drafts.js";
import type { Reviewer } from "./validate/rulebook.js";

/** A matchup as one of its sides sees it. */
export interface View {
  readonly side: string;
  readonly matchup: Matchup;
}

/** One figure of one matchup. */
export type FigureIn = View & FigureName;

/** What a goal says of whom it is about, with groups and "*" spelled out. */
export interface Subjects {
  /** The matchups that it names, as the side named first sees them; or all, from both sides. */
  readonly views: readonly View[];
  readonly archetypes?: ReadonlySet<string>;
  readonly goal: GoalData;
  readonly path: Path;
}

/** Finds the figures that a goal names, beyond the outcomes of whole sides. */
export class FigureFinder {
  private readonly picks: ReadonlyMap<string, readonly string[]>;
  private readonly items: ReadonlySet<string>;

  constructor(
    private readonly cast: Cast,
    private readonly ruleset: Ruleset,
    private readonly namesIn: (table: string) => readonly string[],
    private readonly reviewer: Reviewer,
    private readonly archetypes: ResolvedScenario["archetypes"],
  ) {
    this.picks = new Map([...cast.drafts].map(([name, draft]) => [name, picksOf(draft)]));
    this.items = new Set([...cast.drafts.values()].flatMap(itemsOf));
  }

  /** Undefined after a mistake. `what` is an event, a resource, a status or a move. */
  find(subjects: Subjects, measure: Measure, what: string | undefined, at: Path): FigureIn[] | undefined {
    const { goal, archetypes } = subjects;
    const { events = [], amounts = [], resources = {}, compiled } = this.ruleset;
    const left = ["life", "fighters", ...(compiled?.resources ?? Object.keys(resources))];
    const { statuses = [], basicMoves = [], hasClock } = compiled ?? {};
    const [problem, known] = {
      count: ["the ruleset does not count", [...events, ...amounts]] as const,
      left: ["there is no resource", left] as const,
      uptime: ["there is no status", statuses] as const,
      damagePerSecondOf: [
        "there is no move or status",
        [...this.namesIn("moves"), ...basicMoves, ...statuses],
      ] as const,
    }[measure as string] ?? ["there is no resource", compiled?.resources ?? []];
    if (!hasClock && (isLength(measure) || measure.includes("PerSecond")))
      return this.refuse(at, "only a game with a clock has seconds; use meanRounds or damagePerRound");
    if (hasClock && measure === "damagePerRound") return this.refuse(at, "on a clock this is damagePerSecond");
    if (what !== undefined && !known.includes(what))
      return this.refuse(at, `${problem} ${quoted(what)}; ${hint(what, known)}`);
    const name = { measure, ...(what !== undefined && { what }) };
    if (isEffect(measure) !== (goal.pair !== undefined))
      return this.refuse(at, "a goal on a pair has pair, and a band for with or against");
    if (isEffect(measure)) return this.ofPairs(subjects, measure);
    if (isOfCard(measure)) return this.ofCards(subjects, measure, at);
    if (goal.card !== undefined) return this.refuse(at, `a card has only ${CARD_MEASURES.join(", ")}`);
    if (goal.item !== undefined && measure !== "score") return this.refuse(at, "an item has only a score");
    if (measure === "left" || measure.startsWith("passRate")) return this.ofEncounters(subjects, name);
    if (goal.encounter !== undefined)
      return this.refuse(at, "an encounter has only passRate, passRateIfReached and left");
    if (measure === "score") return this.ofPicks(subjects);
    if (measure === "anyFalls" || isLength(measure))
      return subjects.views.filter(({ side }) => archetypes?.has(side) ?? true).map((view) => ({ ...view, measure }));
    return ["count", "cannotAct", ...FATE_MEASURES, ...PER_SECOND, ...COURSE_MEASURES].includes(measure)
      ? this.ofFighters(subjects, name)
      : [];
  }

  /** An archetype stands for itself wherever it fights, and any other side for its own members. */
  private ofFighters({ views, archetypes, goal }: Subjects, name: FigureName): FigureIn[] {
    const on = (view: View): FigureIn[] => {
      const members = !archetypes || archetypes.has(view.side) ? this.cast.sides.get(view.side) : undefined;
      return [...this.cast.withSummons(view.side)]
        .filter((fighter) => members?.includes(fighter) || archetypes?.has(fighter))
        .map((of) => ({ ...view, ...name, of }));
    };
    return views.flatMap((view) => {
      const own = on(view);
      return own.length > 0 || !goal.matchup ? own : on({ ...view, side: opponentOf(view.side, view.matchup) });
    });
  }

  private ofCards(subjects: Subjects, measure: Measure, at: Path): FigureIn[] | undefined {
    const { card = "*" } = subjects.goal;
    const wanted = measure === "together" ? pairOfCards(...card.split("+").map((name) => name.trim())) : card;
    const [known, unasked] = [new Set<string>(), new Set<string>()];
    const found = this.ofFighters(subjects, { measure }).flatMap((figure) => {
      const decks = this.ruleset.compiled?.decksOf?.(this.archetypes[figure.of as string] ?? {});
      const cards = decks ? cardsWith(measure, decks) : [];
      for (const each of cards) known.add(each);
      const named = cards.filter((each) => card === "*" || each === wanted);
      if (!isDifference(measure) || decks?.asksWorth) return named.map((what) => ({ ...figure, what }));
      if (named.length > 0) unasked.add(figure.of as string);
      return [];
    });
    if (found.length > 0) return found;
    if (unasked.size > 0)
      return this.refuse(at, `this is measured only on request; give ${[...unasked][0]} cardWorth: true`);
    if (known.size === 0) return this.refuse(at, "nobody whom this names has such cards");
    return this.refuse(
      [...subjects.path, "card"],
      `there is no such figure for ${quoted(card)}; ${hint(wanted, known)}`,
    );
  }

  private ofPicks({ views, archetypes, goal, path }: Subjects): FigureIn[] | undefined {
    const wanted = goal.item === undefined ? archetypes : this.itemsNamed(goal.item, [...path, "item"]);
    if (!wanted) return goal.item === undefined ? [] : undefined;
    return matchupsIn(views).flatMap((matchup) =>
      [...this.picksIn(matchup)]
        .filter(([pick]) => wanted.has(pick))
        .map(([of, side]): FigureIn => ({ side, matchup, measure: "score", of })),
    );
  }

  private ofPairs({ views, goal, path }: Subjects, measure: Measure): FigureIn[] | undefined {
    const [firsts, seconds] = (goal.pair ?? []).map((name, i) => {
      const isItem = name !== "*" && (this.items.has(name) || this.namesIn(name).length > 0);
      if (isItem) return [...(this.itemsNamed(name, [...path, "pair", i]) ?? [])];
      return name === "*"
        ? [...this.cast.everyone, ...this.items]
        : this.cast.expand(name, [...path, "pair", i], this.reviewer);
    });
    if (firsts.length === 0 || seconds.length === 0) return undefined;
    return matchupsIn(views).flatMap((matchup) => {
      const found = new Map<string, FigureIn>();
      for (const side of [matchup.a, matchup.b]) {
        const [own, other] = [side, measure === "with" ? side : opponentOf(side, matchup)].map(
          (each) => new Set(this.picks.get(each)),
        );
        for (const of of firsts.filter((pick) => own.has(pick))) {
          for (const what of seconds.filter((pick) => pick !== of && other.has(pick))) {
            const key = JSON.stringify([of, what].sort());
            const isPossible = measure === "against" || this.canMeet(side, of, what);
            if (isPossible && !found.has(key)) found.set(key, { side, matchup, measure, of, what });
          }
        }
      }
      return [...found.values()];
    });
  }

  /** Whether one team can have both: not if one place, or one member's one field, is all that either may fill. */
  private canMeet(side: string, first: string, second: string): boolean {
    const places = (this.cast.drafts.get(side)?.slots ?? []).flatMap(({ count, from, loadouts = [] }) =>
      [from, ...loadouts.map(({ items }) => items)].flatMap((pool) =>
        pool.includes(first) || pool.includes(second) ? count : [],
      ),
    );
    return places.length > 1 || places[0] > 1;
  }

  private ofEncounters({ views, archetypes, goal, path }: Subjects, name: FigureName): FigureIn[] | undefined {
    const { encounter: wanted = "*" } = goal;
    const known: string[] = [];
    const found = matchupsIn(views).flatMap((matchup) => {
      const gauntlet = [matchup.a, matchup.b].find((side) => this.cast.gauntlets.has(side));
      if (gauntlet === undefined || (archetypes && !archetypes.has(matchup.a) && !archetypes.has(matchup.b))) return [];
      return (this.cast.gauntlets.get(gauntlet) ?? []).flatMap((title, i) => {
        known.push(String(i + 1), title);
        const isWanted = wanted === "*" || wanted === String(i + 1) || wanted === title;
        return isWanted ? { side: opponentOf(gauntlet, matchup), matchup, ...name, encounter: i + 1 } : [];
      });
    });
    if (found.length > 0 || known.length === 0) return found;
    return this.refuse(
      [...path, "encounter"],
      `there is no encounter ${quoted(wanted)}; ${hint(wanted, new Set(known))}`,
    );
  }

  /** Each pick of the matchup, with the first side that may draw it. */
  private picksIn({ a, b }: Matchup): Map<string, string> {
    return new Map([b, a].flatMap((side) => (this.picks.get(side) ?? []).map((pick) => [pick, side] as const)));
  }

  private itemsNamed(name: string, path: Path): ReadonlySet<string> | undefined {
    if (name === "*") return this.items;
    const items = (this.items.has(name) ? [name] : this.namesIn(name)).filter((item) => this.items.has(item));
    return items.length > 0
      ? new Set(items)
      : this.refuse(path, `no draft draws ${quoted(name)}; ${hint(name, this.items)}`);
  }

  private refuse(path: Path, message: string): undefined {
    this.reviewer.reject(path, message);
  }
}

/** A goal that names nobody is about side A of each matchup. One on a map that is `drawn` but not played on judges nothing. */
export function ofMaps(
  { views, archetypes, goal, path }: Subjects,
  band: Measure,
  maps: readonly DrawnMap[],
  drawn: readonly string[],
  reviewer: Reviewer,
): FigureIn[] | undefined {
  const [measure, { map = "*" }, known] = [band === "score" ? "mapScore" : band, goal, maps.map(({ name }) => name)];
  const named = known.filter((name) => map === "*" || name === map);
  const own = views.filter(
    ({ side, matchup }) => archetypes?.has(side) ?? (goal.matchup !== undefined || side === matchup.a),
  );
  if (isOfMap(measure) && named.length === 0 && drawn.includes(map)) return undefined;
  if (isOfMap(measure) && named.length > 0)
    return own.flatMap((view) => named.map((what) => ({ ...view, measure, what })));
  if (known.length === 0) reviewer.reject(path, "this game has no map");
  else if (!isOfMap(measure))
    reviewer.reject(path, "a goal on a map has only score, terrainGain, startGain and unmetRate");
  else reviewer.reject([...path, "map"], `${quoted(map)} is no map; ${hint(map, drawn)}`);
  return undefined;
}

function cardsWith(measure: Measure, { held, offered }: Decks): string[] {
  if (measure === "together")
    return held.flatMap((card, i) => held.slice(i + 1).map((other) => pairOfCards(card, other)));
  if (measure === "worth") return [...held];
  return ["offered", "takeRate", "offerGain"].includes(measure) ? [...offered] : [...new Set([...held, ...offered])];
}

function matchupsIn(views: readonly View[]): Matchup[] {
  return [...new Set(views.map(({ matchup }) => matchup))];
}
