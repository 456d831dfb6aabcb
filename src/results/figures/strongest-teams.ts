import { sum } from "simple-statistics";
import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import { byName, type Matchup } from "../../scenario/matchups.js";
import { isAffordable, type Slot } from "../../scenario/sides/drafts.js";
import type { Estimate } from "../../statistics/intervals.js";
import type { Reading } from "./figure.js";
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

interface PartTeam {
  readonly heroes: readonly string[];
  readonly promise: number;
}

/** For each side, the teams that a pilot run makes look the strongest, as slots that hold just their heroes. */
export function likelyStrongest(matchup: Matchup, pilot: Tally, slots: Slots): (side: Side) => (readonly Slot[])[] {
  const edges = new Map(pickResults(matchup, pilot, slots).map(({ name, score, even }) => [name, score.value - even]));
  const synergies = new Map<string, Map<string, number>>([...edges.keys()].map((name) => [name, new Map()]));
  const pairs = pairReadings(pilot, slots).filter(({ measure }) => measure === "with");
  const noiseOf = ({ sd, fights }: Reading): number => sd ** 2 / fights;
  // An effect counts by the share of all the effects' spread that is not noise, or by more if it stands out alone.
  const signal = 1 - sum(pairs.map(noiseOf)) / sum(pairs.map(({ value }) => value ** 2));
  for (const pair of pairs) {
    const { of = "", what = "", value } = pair;
    const trust = Math.max(signal, 1 - (4 * noiseOf(pair)) / value ** 2);
    if (!(trust > 0)) continue;
    synergies.get(of)?.set(what, trust * value);
    synergies.get(what)?.set(of, trust * value);
  }
  const gain = (hero: string, mates: readonly string[]): number =>
    mates.reduce((total, mate) => total + (synergies.get(hero)?.get(mate) ?? 0), edges.get(hero) ?? 0);

  return (side) => {
    let teams: PartTeam[] = [{ heroes: [], promise: 0 }];
    for (const slot of slots[side].flatMap((each) => new Array<Slot>(each.count).fill(each))) {
      const next = new Map<string, PartTeam>();
      for (const { heroes, promise } of teams) {
        const open = slot.from.filter((each) => !heroes.includes(each) && isAffordable(slot, [...heroes, each]));
        if (open.length === 0) next.set(JSON.stringify(heroes.toSorted(byName)), { heroes, promise });
        for (const hero of open) {
          const key = JSON.stringify([...heroes, hero].sort(byName));
          if (!next.has(key)) next.set(key, { heroes: [...heroes, hero], promise: promise + gain(hero, heroes) });
        }
      }
      teams = [...next.values()].sort((x, y) => y.promise - x.promise).slice(0, BEAM);
    }
    // The heroes of a slot are still drawn, so that they stand in any order, as they do in the draft.
    return teams.slice(0, MOST_TEAMS).map(({ heroes }) => {
      const rest = [...heroes];
      return slots[side].map(({ budget: _, ...slot }) => {
        const from = rest.splice(0, slot.count).sort(byName);
        return { ...slot, count: from.length, from };
      });
    });
  };
}
