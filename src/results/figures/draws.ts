import { pageKey, Xoshiro128 } from "../../engine/dice/generator.js";
import { isAffordable, type Slot } from "../../scenario/sides/drafts.js";
import type { Draws } from "../../statistics/additive.js";

/** A draft is worked out whole unless one of its places would give more teams than this. */
const MOST_LISTED = 60_000;

/** One thing that a draft draws: a hero, who cannot come twice, or an item, which can. */
interface Place {
  readonly from: readonly number[];
  /** Whether a team that has those picks so far may take that one. */
  allows(team: readonly number[], pick: number): boolean;
}

/** Every team that the slots can give, as places in `picks`; or if those are too many, a fixed sample of that size. */
export function drawsOf(slots: readonly Slot[], picks: readonly string[], size: number): Draws & { isSample: boolean } {
  const numbers = new Map(picks.map((name, i) => [name, i]));
  const places = slots.flatMap((slot) => {
    const heroesIn = (team: readonly number[]): string[] =>
      team.map((pick) => picks[pick]).filter((name) => slot.from.includes(name));
    const place = (names: readonly string[], isHero: boolean): Place => ({
      from: names.map((name) => numbers.get(name) as number),
      allows: (team, pick) =>
        !isHero || (!team.includes(pick) && (!slot.budget || isAffordable(slot, heroesIn([...team, pick])))),
    });
    const each = [place(slot.from, true), ...(slot.loadouts ?? []).map(({ items }) => place(items, false))];
    return new Array<Place[]>(slot.count).fill(each).flat();
  });
  const whole = listed(places);
  return { picks: picks.length, width: places.length, ...(whole ?? sampled(places, size)), isSample: !whole };
}

function listed(places: readonly Place[]): Pick<Draws, "sets" | "chances"> | undefined {
  let teams = [{ picks: [] as number[], chance: 1 }];
  const full: typeof teams = [];
  for (const { from, allows } of places) {
    if (teams.length * from.length > MOST_LISTED) return undefined;
    const next = new Map<string, (typeof teams)[number]>();
    for (const team of teams) {
      const open = from.filter((pick) => allows(team.picks, pick));
      if (open.length === 0) full.push(team);
      for (const pick of open) {
        const picks = [...new Set(team.picks).add(pick)].sort((x, y) => x - y);
        next.set(picks.join(), { picks, chance: (next.get(picks.join())?.chance ?? 0) + team.chance / open.length });
      }
    }
    teams = [...next.values()];
  }
  teams = teams.concat(full);
  const sets = new Int16Array(teams.length * places.length).fill(-1);
  for (const [i, { picks }] of teams.entries()) sets.set(picks, i * places.length);
  return { sets, chances: Float64Array.from(teams, ({ chance }) => chance) };
}

function sampled(places: readonly Place[], size: number): Pick<Draws, "sets" | "chances"> {
  const generator = new Xoshiro128();
  generator.seed(pageKey(0, "", "draws", 0), 0);
  const sets = new Int16Array(size * places.length).fill(-1);
  for (let start = 0; start < sets.length; start += places.length) {
    const team: number[] = [];
    for (const { from, allows } of places) {
      if (!from.some((each) => allows(team, each))) break;
      let pick: number;
      do pick = from[(generator.next() >>> 0) % from.length];
      while (!allows(team, pick));
      if (!team.includes(pick)) team.push(pick);
    }
    sets.set(team, start);
  }
  return { sets, chances: new Float64Array(size).fill(1 / size) };
}
