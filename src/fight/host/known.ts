import type { Program } from "../../compiler/form.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Address } from "./heap.js";
import type { Machine } from "./machine.js";
import type { MatchupInMemory } from "./matchup.js";

/** What mustering settles of a fighter. */
const MUSTERED = ["archetype", "maxLife", "summoner", "keepsSideIn", "firstSummon"] as const;

/** All that is the same in every counted fight of a matchup. It is read off the latest, if there has been one. */
export function knownOf(
  { heap, program }: Machine,
  inMemory: MatchupInMemory,
  matchup: PreparedMatchup,
): Pick<Program, "valueAt" | "valueOfAll"> {
  const { layout, addresses } = program;
  const values = new Map<Address, number>();
  const [ofAll, varying] = [new Map<string, number>(), new Set<string>()];
  const keep = (type: string, address: Address): number =>
    values.set(address, heap.get(type, address)).get(address) as number;
  const keepList = (list: Address, type: "int" | "real" = "int"): Address[] =>
    Array.from({ length: keep("int", list) }, (_, place) => keep(type, heap.item(list, place, type)));

  for (const { address, type } of program.tables.values()) keepList(address, type);
  for (const [list, type] of inMemory.made.lists) keepList(list, type);
  for (const [name, address] of inMemory.made.records) {
    for (const { key, holds, offset, isFixed } of layout.fieldsOf(name).values()) {
      if (!isFixed) continue;
      const value = keep(holds, address + offset);
      if (ofAll.has(key) && !Object.is(ofAll.get(key), value)) varying.add(key);
      ofAll.set(key, value);
    }
  }
  for (const key of varying) ofAll.delete(key);
  // Rehearsals, trials and averages are played by modules that know nothing.
  ofAll.set("Desk.isCounting", 1).set("Desk.rehearsal", 0).set("Desk.weighing", 0);

  const sides = (["a", "b"] as const).map((letter) => ({ address: inMemory.sides[letter], ...matchup[letter] }));
  for (const { address } of sides.filter(({ encounters }) => !encounters)) {
    const team = heap.read("Side", "fighters", address);
    for (const fighter of inMemory.fighters)
      if (heap.read("Fighter", "team", fighter) === team) keep("int", heap.within("Fighter", "team", fighter));
  }

  if (heap.read("Fight", "isMustered", addresses.fight)) {
    ofAll.set("Fight.isMustered", 1);
    const isAlwaysAsMany = ({ slots = [] }: (typeof sides)[number]): boolean =>
      slots.every(({ from }) => from.flat().every(({ summons }) => !summons?.length));
    for (const { address, slots } of sides.filter(isAlwaysAsMany)) {
      const roster = keepList(heap.read("Side", "roster", address));
      for (const fighter of slots ? [] : roster)
        for (const field of MUSTERED) keep("int", heap.within("Fighter", field, fighter));
    }
    if (sides.every((side) => isAlwaysAsMany(side) && !side.encounters)) {
      for (const fighter of keepList(heap.read("Fight", "fighters", addresses.fight)))
        keep("int", heap.within("Fighter", "place", fighter));
      for (const { address } of sides)
        for (const field of ["fighters", "everyone"] as const) keepList(heap.read("Side", field, address));
    }
  }
  return {
    valueAt: (field, record) => values.get(record + layout.offsetOf(field)),
    valueOfAll: (field) => ofAll.get(field),
  };
}
