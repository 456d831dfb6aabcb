import type { Program } from "../../compiler/form.js";
import type { Field } from "../../compiler/layout.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { onceEach } from "../../once-each.js";
import type { Address, FieldOf, Heap, RecordName } from "./heap.js";
import type { Machine } from "./machine.js";
import type { MatchupInMemory } from "./matchup.js";
import { MatchupAtOutset } from "./outset.js";

/** What mustering settles of a fighter. */
const MUSTERED = ["archetype", "maxLife", "summoner", "keepsSideIn", "firstSummon"] as const;

/** What a module that plays counted fights, or the learned player's trials, may take for granted. */
export class Known implements Pick<Program, "valueAt" | "valueOfAll"> {
  outset: Program["outset"] = undefined;

  constructor(
    private readonly heap: Heap,
    readonly values = new Map<Address, number>(),
    /** Forecasts and averages are worked out by modules that know nothing. */
    readonly ofAll = new Map(Object.entries({ "Desk.forecaster": 0, "Desk.weighing": 0 })),
  ) {}

  readonly valueAt = (field: string, record: Address): number | undefined =>
    this.values.get(record + this.heap.layout.offsetOf(field));

  readonly valueOfAll = (field: string): number | undefined => this.ofAll.get(field);

  /** The same for two that know the same. */
  get key(): string {
    return String([...this.ofAll, ...this.values]);
  }

  /** What the other knows too. That is this itself, if it is all. */
  sharedWith(other: Known): Known {
    const shared = this.copy();
    for (const [key, value] of this.values) if (!Object.is(other.values.get(key), value)) shared.values.delete(key);
    for (const [key, value] of this.ofAll) if (!Object.is(other.ofAll.get(key), value)) shared.ofAll.delete(key);
    return shared.values.size + shared.ofAll.size < this.values.size + this.ofAll.size ? shared : this;
  }

  copy(): Known {
    return new Known(this.heap, new Map(this.values), new Map(this.ofAll));
  }

  /** For the one or the other. */
  counting(isCounting: boolean): this {
    this.ofAll.set("Desk.isCounting", Number(isCounting));
    if (isCounting) this.ofAll.set("Desk.isTrying", 0).set("Desk.omission", 0).set("Desk.control", 0);
    else for (const field of ["Desk.isTrying", "Desk.omission", "Desk.control"]) this.ofAll.delete(field);
    return this;
  }

  /** These three keep something as it now is, and give it. */
  keep(type: string, address: Address): number {
    return this.values.set(address, this.heap.get(type, address)).get(address) as number;
  }

  keepField<Name extends RecordName>(name: Name, field: FieldOf<Name>, record: Address): number {
    return this.keep("int", this.heap.within(name, field, record));
  }

  keepList(list: Address, type: "int" | "real" = "int"): Address[] {
    return Array.from({ length: this.keep("int", list) }, (_, i) => this.keep(type, this.heap.item(list, i, type)));
  }

  /** For a list that is yet to be filled. */
  foresee(list: Address, items: readonly Address[]): void {
    this.values.set(list, items.length);
    for (const [place, item] of items.entries()) this.values.set(this.heap.item(list, place), item);
  }
}

/** Parts of the kernel that many scenarios never use. */
const OFTEN_ZERO = [
  ...[
    "Matchup.hasDraft",
    "Matchup.party",
    "Matchup.subject",
    "Matchup.isLearned",
    "Matchup.hasNamedFormulas",
    "Archetype.hasMenu",
  ],
  ...[
    "Move.aim",
    "Move.cooldown",
    "Move.uses",
    "Offer.wish",
    "Offer.against",
    "Matchup.readsSecrets",
    "Archetype.player",
  ],
];
/** Those that no matchup on the machine has used yet. They only get fewer, and so do not lead to many modules. */
const unusedOn = onceEach((_: Machine) => new Set(OFTEN_ZERO));

/** Only what many matchups have in common, so that they share a module: what they lack, and in a duel who stands where. */
export function knownOfKind(machine: Machine, { made, fighters }: MatchupInMemory): Known {
  const { heap, program } = machine;
  const { matchup, fight } = program.addresses;
  const [known, unused] = [new Known(heap), unusedOn(machine)];
  const watched = new Map<string, Field[]>();
  for (const [name, address] of made.records) {
    if (!watched.has(name))
      watched.set(
        name,
        [...program.layout.fieldsOf(name).values()].filter(({ key }) => unused.has(key)),
      );
    for (const { key, offset } of watched.get(name) as Field[])
      if (heap.get("int", address + offset) !== 0) unused.delete(key);
  }
  for (const key of unused) known.ofAll.set(key, 0);
  const isDuel = heap.read("Matchup", "isDuel", matchup);
  known.ofAll.set("Matchup.isDuel", isDuel);
  if (!isDuel || !unused.has("Matchup.hasDraft") || !unused.has("Matchup.party")) return known;

  known.ofAll.set("Fighter.summoner", 0).set("Fighter.keepsSideIn", 1);
  known.keepField("Fight", "order", fight);
  known.keepList(known.keepField("Matchup", "fighters", matchup));
  known.foresee(known.keepField("Fight", "fighters", fight), fighters);
  for (const [place, fighter] of fighters.entries()) {
    const side = known.keepField("Fight", place === 0 ? "a" : "b", fight);
    for (const list of ["fighters", "roster"] as const) known.foresee(known.keepField("Side", list, side), [fighter]);
    known.foresee(known.keepField("Side", "everyone", side), [fighters[1 - place], fighter]);
    for (const field of ["side", "team", "enemies", "number"] as const) known.keepField("Fighter", field, fighter);
    known.keepList(known.keepField("Fighter", "alone", fighter));
  }
  return known;
}

/** All that is the same in every counted fight of a matchup. It is read off the latest, if there has been one. */
export function knownOfMatchup(
  { heap, program }: Machine,
  inMemory: MatchupInMemory,
  matchup: PreparedMatchup,
  infers: boolean,
): Known {
  const { layout, addresses } = program;
  const known = new Known(heap);
  const { ofAll } = known;
  const varying = new Set<string>();
  if (infers) known.outset = new MatchupAtOutset(heap, program, inMemory.made, known);

  for (const { address, type } of program.tables.values()) known.keepList(address, type);
  for (const [list, type] of inMemory.made.lists) known.keepList(list, type);
  for (const [name, address] of inMemory.made.records) {
    for (const { key, holds, offset, isFixed } of layout.fieldsOf(name).values()) {
      if (!isFixed) continue;
      const value = known.keep(holds, address + offset);
      if (ofAll.has(key) && !Object.is(ofAll.get(key), value)) varying.add(key);
      ofAll.set(key, value);
    }
  }
  for (const key of varying) ofAll.delete(key);

  const sides = (["a", "b"] as const).map((letter) => ({ address: inMemory.sides[letter], ...matchup[letter] }));
  for (const { address } of sides.filter(({ encounters }) => !encounters)) {
    const team = heap.read("Side", "fighters", address);
    for (const fighter of inMemory.fighters)
      if (heap.read("Fighter", "team", fighter) === team) known.keepField("Fighter", "team", fighter);
  }
  if (!heap.read("Fight", "isMustered", addresses.fight)) return known;

  ofAll.set("Fight.isMustered", 1);
  const isAlwaysAsMany = ({ slots = [] }: (typeof sides)[number]): boolean =>
    slots.every(({ from, budget }) => !budget && from.flat().every(({ summons }) => !summons?.length));
  for (const { address, slots } of sides.filter(isAlwaysAsMany)) {
    const roster = known.keepList(heap.read("Side", "roster", address));
    for (const fighter of slots ? [] : roster) for (const field of MUSTERED) known.keepField("Fighter", field, fighter);
  }
  if (sides.every((side) => isAlwaysAsMany(side) && !side.encounters)) {
    for (const fighter of known.keepList(heap.read("Fight", "fighters", addresses.fight)))
      known.keepField("Fighter", "place", fighter);
    for (const { address } of sides)
      for (const field of ["fighters", "everyone"] as const) known.keepList(heap.read("Side", field, address));
  }
  return known;
}
