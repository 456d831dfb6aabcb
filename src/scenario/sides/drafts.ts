import { HAIR } from "../../language/arithmetic.js";
import { LIMITS } from "../../limits.js";
import type { Path } from "../../text/path.js";
import { counted, grouped, listed, quoted } from "../../text/wording.js";
import type { Reviewer } from "../validate/rulebook.js";
import type { DraftData, SlotData } from "./format.js";

/** A field of a drawn member, and the items from which it draws one to put there. */
export interface Loadout {
  readonly field: string;
  readonly items: readonly string[];
}

export interface Slot {
  readonly count: number;
  readonly from: readonly string[];
  /** The `costs` are of those it is drawn `from`. With this, `count` is the most that are drawn. */
  readonly budget?: { readonly total: number; readonly costs: readonly number[] };
  readonly loadouts?: readonly Loadout[];
}

/** A side whose team is drawn anew for each fight: each slot in turn, evenly among those who are not yet in it. */
export interface Draft {
  readonly name: string;
  readonly fixed: readonly string[];
  readonly slots: readonly Slot[];
}

/** What a draft's names stand for. Each reports its own mistakes, and then gives nothing. */
export interface DraftNames {
  member(name: string, path: Path): readonly string[];
  pool(name: string, path: Path): readonly string[];
  loadouts(written: Readonly<Record<string, readonly string[]>>, path: Path): Loadout[];
  costs(heroes: readonly string[], field: string | undefined, path: Path): number[] | undefined;
  /** Reports each hero whose sheet is illegal with some of the items. */
  tryOn(heroes: readonly string[], loadouts: readonly Loadout[], path: Path): void;
}

export function heroesOf({ slots }: Pick<Draft, "slots">): string[] {
  return [...new Set(slots.flatMap(({ from }) => from))];
}

export function itemsOf({ slots }: Pick<Draft, "slots">): string[] {
  return [...new Set(slots.flatMap(({ loadouts = [] }) => loadouts.flatMap(({ items }) => items)))];
}

/** The heroes and items that a team may have or lack, and that therefore get a score. */
export function picksOf({ slots }: Pick<Draft, "slots">): string[] {
  const certain = new Set(
    slots.flatMap(({ count, from, budget, loadouts = [] }) => [
      ...(from.length === count && !budget ? from : []),
      ...loadouts.flatMap(({ items }) => (items.length === 1 ? items : [])),
    ]),
  );
  return [...heroesOf({ slots }), ...itemsOf({ slots })].filter((pick) => !certain.has(pick));
}

/** About the share of the fights that bear on its rarest pick: those in which one side alone has it. */
export function leastShareOf({ slots }: Draft): number {
  const chances = slots.flatMap(({ count, from, loadouts = [] }) => [
    count / from.length,
    ...loadouts.map(({ items }) => 1 - (1 - 1 / items.length) ** count),
  ]);
  return Math.min(1, ...chances.filter((chance) => chance < 1).map((chance) => 2 * chance * (1 - chance)));
}

export function readDraft(name: string, data: DraftData, path: Path, names: DraftNames, reviewer: Reviewer): Draft {
  const fixed = (data.fixed ?? []).flatMap((member, i) => names.member(member, [...path, "fixed", i]));
  const slots = slotsIn(data, path, reviewer).flatMap(({ slot, at }) => {
    const pools = slot.from.map((pool, i) => names.pool(pool, [...at, "from", ...(slot.from.length > 1 ? [i] : [])]));
    if (pools.some((pool) => pool.length === 0)) return [];
    const from = [...new Set(pools.flat())].filter((hero) => !fixed.includes(hero));
    const shared = Object.entries(data.slots ? (data.loadout ?? {}) : {}).filter(([key]) => !slot.loadout?.[key]);
    const loadouts = [
      ...names.loadouts(Object.fromEntries(shared), [...path, "loadout"]),
      ...names.loadouts(slot.loadout ?? {}, [...at, "loadout"]),
    ];
    const drawn = { count: slot.size ?? 1, from, ...(loadouts.length > 0 && { loadouts }) };
    const costs = data.budget && names.costs(from, data.cost, [...path, "cost"]);
    return { at, slot: costs ? withBudget(drawn, data.budget as number, costs, path, reviewer) : drawn };
  });
  // The narrowest first, so that a slot for anyone cannot take the only healer.
  slots.sort((x, y) => x.slot.from.length - y.slot.from.length);
  const draft = { name, fixed, slots: slots.map(({ slot }) => slot) };
  for (const [i, { at, slot }] of slots.entries()) {
    const problem = shortage(slot, draft.slots.slice(0, i), fixed.length > 0);
    if (problem) reviewer.reject(at, problem);
  }

  const size = draft.slots.reduce((sum, { count }) => sum + count, fixed.length);
  if (size > LIMITS.fightersOnASide)
    reviewer.reject(path, `${grouped(size)} fighters is over the limit of ${LIMITS.fightersOnASide}`);
  const picks = heroesOf(draft).length + itemsOf(draft).length;
  if (picks > LIMITS.picks)
    reviewer.reject(path, `${grouped(picks)} heroes and items is over the limit of ${LIMITS.picks}; draw from fewer`);
  const buildsIn = ({ from, loadouts = [] }: Slot): number =>
    loadouts.reduce((count, { items }) => count * items.length, from.length);
  const builds = draft.slots.reduce((sum, slot) => sum + buildsIn(slot), 0);
  if (builds > LIMITS.builds)
    reviewer.reject(
      path,
      `${grouped(builds)} mixes of a hero and its items is over the limit of ${grouped(LIMITS.builds)}; draw from fewer`,
    );
  else for (const { at, slot } of slots) if (slot.loadouts) names.tryOn(slot.from, slot.loadouts, [...at, "loadout"]);
  return draft;
}

function slotsIn(data: DraftData, path: Path, reviewer: Reviewer): { slot: SlotData; at: Path }[] {
  const { from, budget, size = budget && LIMITS.fightersOnASide, loadout, slots } = data;
  const refuse = (at: Path, message: string): [] => {
    reviewer.reject(at, message);
    return [];
  };
  if (reviewer.isFaulty(path)) return [];
  if (slots && (from || data.size))
    return refuse([...path, from ? "from" : "size"], "cannot go with slots; give each slot its own from and size");
  if (slots && budget) return refuse([...path, "budget"], "cannot go with slots; draw from one group");
  if (data.cost && !budget) return refuse([...path, "cost"], "needs a budget to pay it from");
  if (slots) return slots.map((slot, i) => ({ slot, at: [...path, "slots", i] }));
  if (!from) return refuse(path, "needs from and size, as in {from: heroes, size: 3}, or slots");
  if (!size) return refuse(path, "needs a size: how many to draw for each fight");
  return [{ slot: { from, size, loadout }, at: path }];
}

/** Those whom the budget could never pay for are left out. */
function withBudget(slot: Slot, total: number, all: readonly number[], path: Path, reviewer: Reviewer): Slot {
  const [from, costs] = [slot.from.filter((_, i) => all[i] <= total), all.filter((cost) => cost <= total)];
  const dear = slot.from.filter((_, i) => all[i] > total).map(quoted);
  if (from.length === 0)
    reviewer.reject([...path, "budget"], `${total} pays for nobody; the cheapest costs ${Math.min(...all)}`);
  else if (dear.length > 0) reviewer.warn([...path, "budget"], `${total} never pays for ${listed(dear, 3)}`);
  let spent = 0;
  const cheapest = costs
    .toSorted((x, y) => x - y)
    .filter((cost) => {
      spent += cost;
      return spent <= total + HAIR.least;
    });
  return { ...slot, from, count: Math.min(slot.count, cheapest.length), budget: { total, costs } };
}

/** Whether the budget, if there is one, pays for these heroes together. */
export function isAffordable({ from, budget }: Slot, heroes: readonly string[]): boolean {
  return (
    !budget || heroes.reduce((sum, hero) => sum + budget.costs[from.indexOf(hero)], 0) <= budget.total + HAIR.least
  );
}

/** Why the slot might find nobody left to draw, if it might. */
function shortage({ count, from }: Slot, earlier: readonly Slot[], hasFixed: boolean): string | undefined {
  const wanted = `draws ${grouped(count)}, none twice, from ${counted(from.length, "archetype")}`;
  if (count > from.length) return `${wanted}${hasFixed ? " besides the fixed members" : ""}; draw fewer, or from more`;
  const shared = earlier.map((other) => other.from.filter((hero) => from.includes(hero)));
  const contested = [...new Set(shared.flat())];
  const taken = earlier.reduce((sum, other, i) => sum + Math.min(other.count, shared[i].length), 0);
  if (count <= from.length - Math.min(taken, contested.length)) return undefined;
  return `${wanted}, but other slots may take ${listed(contested.map(quoted))} first; draw fewer, or from more`;
}
