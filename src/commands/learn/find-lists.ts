import { average } from "simple-statistics";
import { TARGET_POLICIES } from "../../engine/fight/prepared-matchup.js";
import type { Notes } from "../../engine/learning/notes.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { EntryData } from "../../scenario/format.js";
import { membersOf, type PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { onSearchDice } from "../../variants/search.js";
import { PRICE_OF_A_TEST, type Rule, RuleFitter } from "./fit-rules.js";
import type { Lists } from "./results.js";
import type { Runs } from "./runs.js";
import { type Corner, outcomesIn, withChanges } from "./subjects.js";

/** For each list that is tried, over all its matchups. */
const TRIAL_FIGHTS = 40_000;
/** Long fights are tried fewer times, so that they come to about this many of the side's choices. */
const TRIAL_CHOICES = 400_000;
const MOST_RULES = 7;
/** A longer list must score this much more than a shorter one. */
const PRICE_OF_A_LINE = 0.001;
const LEAST_GAIN = 0.005;
const MOST_AIMS = 3;

/** A corner, as it is played by scripts, and what its experts thought. */
export interface Studied extends Corner {
  readonly packed: PackedMatchup;
  readonly notes: Notes;
}

/** Changes to a script. */
interface Revision {
  /** The last goes on top. */
  readonly rules: readonly Rule[];
  readonly target?: Lists["target"];
  readonly aim?: { highest: string } | { lowest: string };
}

export function withLists(name: string, lists: Lists, { packed, letter }: Studied): PackedMatchup {
  return withChanges(packed, letter, ({ name: own, data }) =>
    own === name ? { data: JSON.stringify({ ...JSON.parse(data), ...lists }) } : undefined,
  );
}

/** Looks for short lists for one archetype. The experts' estimates suggest them, and fights on the search's dice judge. */
export class ListSearch {
  constructor(
    private readonly scenario: Scenario,
    private readonly name: string,
    private readonly corners: readonly Studied[],
    private readonly runs: Runs,
    private readonly mostFights: number,
  ) {}

  /** Nothing, if the script is as good. */
  async find(): Promise<Lists | undefined> {
    const { name, corners, scenario } = this;
    const moments = corners.flatMap(({ notes }) =>
      notes.moments
        .filter(({ archetype }) => archetype === name)
        .map((moment) => ({ moment, weight: 1 / notes.fights / corners.length })),
    );
    const fitter = new RuleFitter(moments, scenario.loaded.ruleset);
    const script: Revision = { rules: [] };
    // Rules may pay only together, so the experts' own picks are first followed to the end.
    const trusted = [script];
    while (trusted.length <= MOST_RULES) {
      const { rules } = trusted[trusted.length - 1];
      const [next] = fitter.suggest(rules);
      if (next === undefined) break;
      trusted.push({ rules: [...rules, next] });
    }
    let best = await this.shortened(await this.bestOf(trusted));
    for (let before: Revision | undefined; before !== best && best.rules.length < MOST_RULES; ) {
      before = best;
      const { rules } = best;
      best = await this.bestOf([best, ...fitter.suggest(rules).map((rule) => ({ rules: [...rules, rule] }))]);
    }
    best = await this.shortened(best);
    best = await this.bestOf([best, ...this.aimings().map((aiming) => ({ ...best, ...aiming }))]);
    const [was, is] = await this.scoresOf([script, best]);
    return is - was < LEAST_GAIN ? undefined : this.withoutUnreached(this.listsOf(best));
  }

  private async shortened(revision: Revision): Promise<Revision> {
    const best = await this.bestOf([
      revision,
      ...revision.rules.map((_, i) => ({ rules: revision.rules.toSpliced(i, 1) })),
    ]);
    return best === revision ? revision : this.shortened(best);
  }

  private aimings(): Omit<Revision, "rules">[] {
    const { name, corners, scenario } = this;
    if (corners.every(({ packed, letter }) => membersOf(packed[letter === "a" ? "b" : "a"]).length < 2)) return [];
    const gains = new Map<string, number>();
    for (const { notes } of corners) {
      for (const { archetype, end, variable, gain } of notes.aims) {
        const aim = JSON.stringify({ [end]: `it.${variable}` });
        if (archetype === name) gains.set(aim, (gains.get(aim) ?? 0) + gain / notes.fights);
      }
    }
    const aims = [...gains].filter(([, gain]) => gain > 0).sort(([, x], [, y]) => y - x);
    const policies = TARGET_POLICIES.filter((policy) => policy !== scenario.resolved.archetypes[name].target);
    return [
      ...policies.map((target) => ({ target })),
      ...aims.slice(0, MOST_AIMS).map(([aim]) => ({ aim: JSON.parse(aim) })),
    ];
  }

  private listsOf({ rules, target, aim }: Revision): Lists {
    const own = this.scenario.resolved.archetypes[this.name];
    const listOf = (list: Rule["list"]): EntryData[] => [
      ...rules
        .flatMap(({ list: its, tests, ...entry }) => (its === list ? [tests > 0 ? entry : entry.use] : []))
        .reverse(),
      ...(own[list] ?? []).map((entry) =>
        typeof entry !== "string" && typeof entry.use === "string" && Object.keys(entry).length === 1
          ? entry.use
          : entry,
      ),
    ];
    const changes = (list: Rule["list"]): boolean => rules.some((rule) => rule.list === list);
    return {
      ...(target && { target }),
      ...((aim || changes("tactics")) && { tactics: aim ? this.aimed(listOf("tactics"), aim) : listOf("tactics") }),
      ...(changes("defense") && { defense: listOf("defense") }),
    };
  }

  /** The default takes no aim, so the moves are spelled out after the list, in their own order. */
  private aimed(entries: readonly EntryData[], aim: NonNullable<Revision["aim"]>): EntryData[] {
    const { ruleset } = this.scenario.loaded;
    const moves = this.scenario.archetypes.get(this.name)?.moves ?? [];
    const atEnemies = moves.filter((move) => {
      const { among, each } = ruleset.aim?.(move) ?? { among: "enemies" };
      return among === "enemies" && !each;
    });
    const unlisted = moves.map(({ name }) => name).filter((name) => !entries.includes(name));
    return [...entries, ...unlisted].map((entry) => {
      const whole = typeof entry === "string" ? { use: entry } : entry;
      const uses = typeof whole.use === "string" ? [whole.use] : Object.keys(whole.use);
      return uses.every((use) => atEnemies.some(({ name }) => name === use)) ? { aim, ...whole } : entry;
    });
  }

  private async bestOf(revisions: readonly Revision[]): Promise<Revision> {
    if (revisions.length === 1) return revisions[0];
    const worths = (await this.scoresOf(revisions)).map((score, i) => {
      const { rules, target, aim } = revisions[i];
      const tests = rules.reduce((sum, rule) => sum + rule.tests, 0);
      return score - PRICE_OF_A_TEST * tests - PRICE_OF_A_LINE * (rules.length + (target ? 1 : 0) + (aim ? 2 : 0));
    });
    return revisions[worths.indexOf(Math.max(...worths))];
  }

  private readonly scores = new Map<string, number>();

  private async scoresOf(revisions: readonly Revision[]): Promise<number[]> {
    const all = revisions.map((revision) => this.listsOf(revision));
    const fresh = all.filter((lists) => !this.scores.has(JSON.stringify(lists)));
    const scores = await this.play(fresh, "outcomes", (tally, { letter }) => {
      const { fights, wins, draws } = outcomesIn(tally, letter);
      return (wins + draws / 2) / fights;
    });
    for (const [i, lists] of fresh.entries()) this.scores.set(JSON.stringify(lists), average(scores[i]));
    return all.map((lists) => this.scores.get(JSON.stringify(lists)) as number);
  }

  /** Leaves out the entries that were never played, where one with no condition stands above them. */
  private async withoutUnreached(lists: Lists): Promise<Lists> {
    const [played] = await this.play([lists], undefined, (tally, { letter }) =>
      tally[letter].choices.filter(({ archetype, count }) => archetype === this.name && count > 0),
    );
    const reached = (list: Rule["list"]): EntryData[] | undefined => {
      const entries = lists[list];
      const first = entries?.findIndex((entry) => typeof entry === "string" || !(entry.when || entry.against)) ?? -1;
      const isPlayed = (i: number): boolean => played.flat().some((each) => each.list === list && each.entry === i);
      return entries?.filter((_, i) => first < 0 || i <= first || isPlayed(i));
    };
    return JSON.parse(JSON.stringify({ ...lists, tactics: reached("tactics"), defense: reached("defense") }));
  }

  /** For each of the lists, what is kept of each corner. */
  private async play<Kept>(
    all: readonly Lists[],
    brief: "outcomes" | undefined,
    keep: (tally: Tally, corner: Corner) => Kept,
  ): Promise<Kept[][]> {
    const { name, corners } = this;
    const choices = average(corners.map(({ notes }) => notes.moments.length / notes.fights));
    const inAll = Math.min(TRIAL_FIGHTS, TRIAL_CHOICES / choices);
    const fights = Math.min(this.mostFights, Math.ceil(inAll / corners.length));
    const batches = all.flatMap((lists) =>
      corners.map((corner) => ({ ...onSearchDice(withLists(name, lists, corner), fights), brief, corner })),
    );
    const kept = await this.runs.play(batches, (tally, { corner }) => keep(tally, corner));
    return all.map((_, i) => kept.slice(i * corners.length, (i + 1) * corners.length));
  }
}
