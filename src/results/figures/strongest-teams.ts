import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import { byName, type Matchup } from "../../scenario/matchups.js";
import type { Slot } from "../../scenario/sides/drafts.js";
import type { Estimate } from "../../statistics/intervals.js";
import { pairReadings } from "./pairs.js";
import { pickResults, type Slots } from "./picks.js";

/** A team that a draft can give, measured against the same opponent on dice that had no part in choosing it. */
export interface TeamResult extends Matchup {
  readonly side: Side;
  /** Without the draft's fixed members. Any loadouts are still drawn. */
  readonly members: readonly string[];
  readonly fights: number;
  readonly score: Estimate;
}

export const MOST_TEAMS = 10;
/** So many of the best part-teams are carried from each place to the next. */
const BEAM = 200;

interface Partial {
  readonly slots: readonly Slot[];
  readonly promise: number;
}

/** For each side, the teams that a pilot run makes look the strongest, as slots with one hero to draw in each. */
export function likelyStrongest(matchup: Matchup, pilot: Tally, slots: Slots): (side: Side) => (readonly Slot[])[] {
  const edges = new Map(pickResults(matchup, pilot, slots).map(({ name, score, even }) => [name, score.value - even]));
  const synergies = new Map<string, Map<string, number>>([...edges.keys()].map((name) => [name, new Map()]));
  for (const { measure, of = "", what = "", value, sd, fights } of pairReadings(pilot, slots)) {
    // Most effects are noise, so one within two standard errors counts for nothing, and a larger one for a little less.
    const trust = 1 - (4 * sd ** 2) / (fights * value ** 2);
    if (measure !== "with" || !(trust > 0)) continue;
    synergies.get(of)?.set(what, trust * value);
    synergies.get(what)?.set(of, trust * value);
  }
  const gain = (hero: string, mates: readonly string[]): number =>
    mates.reduce((sum, mate) => sum + (synergies.get(hero)?.get(mate) ?? 0), edges.get(hero) ?? 0);

  return (side) => {
    let teams: Partial[] = [{ slots: [], promise: 0 }];
    for (const slot of slots[side].flatMap((each) => new Array<Slot>(each.count).fill(each))) {
      const next = new Map<string, Partial>();
      for (const team of teams) {
        const mates = team.slots.map(({ from }) => from[0]);
        for (const hero of slot.from.filter((each) => !mates.includes(each))) {
          const key = JSON.stringify([...mates, hero].sort(byName));
          const longer = [...team.slots, { ...slot, count: 1, from: [hero] }];
          if (!next.has(key)) next.set(key, { slots: longer, promise: team.promise + gain(hero, mates) });
        }
      }
      teams = [...next.values()].sort((x, y) => y.promise - x.promise).slice(0, BEAM);
    }
    return teams.slice(0, MOST_TEAMS).map((team) => team.slots);
  };
}
