import { aligned, BYTES, FIRST_ITEM, type Layout } from "../../compiler/layout.js";
import type { Item, Menu } from "../kernel/choices/menu.js";
import type { Desk, Matchup } from "../kernel/host.js";
import type { Drift, Page, Practice, Range, Ranges } from "../kernel/learned/journal.js";
import type { Network, Row } from "../kernel/learned/network.js";
import type { Pool } from "../kernel/pools.js";
import type { Pile, Spread, Spreading } from "../kernel/records/cards.js";
import type * as Counts from "../kernel/records/counts.js";
import type * as Maps from "../kernel/records/map.js";
import type * as Sheets from "../kernel/records/sheets.js";
import type * as State from "../kernel/records/state.js";

/** The kernel's records that the host reads or writes. */
interface Records {
  Desk: Desk;
  Matchup: Matchup;
  Network: Network;
  Row: Row;
  Practice: Practice;
  Range: Range;
  Ranges: Ranges;
  Page: Page;
  Drift: Drift;
  Menu: Menu;
  Item: Item;
  Pool: Pool;
  Fight: State.Fight;
  Side: State.Side;
  Fighter: State.Fighter;
  Held: State.Held;
  Pile: Pile;
  Spread: Spread;
  Spreading: Spreading;
  Atlas: Maps.Atlas;
  Board: Maps.Board;
  Square: Maps.Square;
  Ground: Maps.Ground;
  Scores: Maps.Scores;
  Entry: Sheets.Entry;
  Archetype: Sheets.Archetype;
  Bounds: Sheets.Bounds;
  Move: Sheets.Move;
  Summon: Sheets.Summon;
  Phrase: Sheets.Phrase;
  Formula: Sheets.Formula;
  Sighting: Sheets.Sighting;
  Wish: Sheets.Wish;
  Option: Sheets.Option;
  Offer: Sheets.Offer;
  DecisionList: Sheets.DecisionList;
  Team: Sheets.Team;
  Hero: Sheets.Hero;
  Slot: Sheets.Slot;
  Draft: Sheets.Draft;
  Situation: Sheets.Situation;
  Watched: Sheets.Watched;
  Histogram: Counts.Histogram;
  Lengths: Counts.Lengths;
  Timed: Counts.Timed;
  Dealt: Counts.Dealt;
  Flows: Counts.Flows;
  Point: Counts.Point;
  Exact: Counts.Exact;
  Figure: Counts.Figure;
  Times: Counts.Times;
  Fate: Counts.Fate;
  CardCounts: Counts.CardCounts;
  OmissionCounts: Counts.OmissionCounts;
  Omission: Sheets.Omission;
  SideCounts: Counts.SideCounts;
  EncounterCounts: Counts.EncounterCounts;
  Outcomes: Counts.Outcomes;
  LearnerCounts: Counts.LearnerCounts;
  PickCounts: Counts.PickCounts;
}

export type RecordName = keyof Records;
export type Address = number;
export type FieldOf<Name extends RecordName> = keyof Records[Name] & string;
/** A record or a list stands as its address. */
type Values<Name extends RecordName> = { readonly [Field in FieldOf<Name>]?: number | boolean };
type Type = "int" | "real";

export interface Made {
  readonly records: [name: string, address: Address][];
  readonly lists: [address: Address, type: Type][];
}

const PAGE = 65_536;

/** A module's memory, as records and lists. */
export class Heap {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  ints = new Int32Array(this.memory.buffer);
  reals = new Float64Array(this.memory.buffer);
  /** Where the free part begins. */
  end: Address = 0;
  /** Nothing past this has ever been used. */
  private used: Address = 0;
  /** Is told of each record, and of each list that never changes. */
  made: Made = { records: [], lists: [] };

  constructor(readonly layout: Layout) {}

  /** So many bytes, all 0. */
  reserve(bytes: number): Address {
    const start = this.end;
    this.end = aligned(start + bytes);
    const lacking = this.end - this.memory.buffer.byteLength;
    if (lacking > 0) {
      // Growing takes long, however little is added.
      this.memory.grow(Math.ceil(lacking / PAGE) + 16);
      [this.ints, this.reals] = [new Int32Array(this.memory.buffer), new Float64Array(this.memory.buffer)];
    }
    if (start < this.used) this.clear(start, Math.min(this.end, this.used) - start);
    this.used = Math.max(this.used, this.end);
    return start;
  }

  /** Has `make` reserve its memory from that address on. */
  from<Result>(start: Address, make: () => Result): Result {
    const { end } = this;
    this.end = start;
    const made = make();
    this.end = end;
    return made;
  }

  clear(start: Address, bytes: number): void {
    this.ints.fill(0, start >> 2, (start + bytes) >> 2);
  }

  copy(start: Address, end: Address): Int32Array {
    return this.ints.slice(start >> 2, end >> 2);
  }

  paste(start: Address, copy: Int32Array): void {
    this.ints.set(copy, start >> 2);
  }

  /** The record's name may be one of the game's, whose base is `name`. */
  record<Name extends RecordName>(name: Name, values: Values<Name> = {}, whole: string = name): Address {
    const address = this.reserve(this.layout.sizeOf(whole));
    this.made.records.push([whole, address]);
    return this.write(name, address, values);
  }

  write<Name extends RecordName>(name: Name, address: Address, values: Values<Name>): Address {
    for (const field in values) this.setField(name, field, address, Number(values[field as FieldOf<Name>] ?? 0));
    return address;
  }

  setField(record: string, name: string, address: Address, value: number): void {
    const { holds, offset } = this.layout.fieldsOf(record).get(name) as { holds: string; offset: number };
    this.set(holds, address + offset, value);
  }

  read<Name extends RecordName>(name: Name, field: FieldOf<Name>, address: Address): number {
    const { holds, offset } = this.layout.fieldsOf(name).get(field) as { holds: string; offset: number };
    return this.get(holds, address + offset);
  }

  /** The address of a field, or of one of the items that lie in it. */
  within<Name extends RecordName>(name: Name, field: FieldOf<Name>, address: Address, place = 0): Address {
    const { holds, offset } = this.layout.fieldsOf(name).get(field) as { holds: string; offset: number };
    return address + offset + place * this.layout.sizeOf(holds);
  }

  get(type: string, address: Address): number {
    return type === "real" ? this.reals[address >> 3] : this.ints[address >> 2];
  }

  set(type: string, address: Address, value: number): void {
    if (type === "real") this.reals[address >> 3] = value;
    else this.ints[address >> 2] = value;
  }

  /** One that never changes. */
  list(items: ArrayLike<number>, type: Type = "int"): Address {
    const list = this.reserve(FIRST_ITEM + items.length * BYTES[type]);
    this.made.lists.push([list, type]);
    return this.writeList(list, items, type);
  }

  writeList(list: Address, items: ArrayLike<number>, type: Type): Address {
    this.ints[list >> 2] = items.length;
    (type === "real" ? this.reals : this.ints).set(items, (list + FIRST_ITEM) / BYTES[type]);
    return list;
  }

  /** A list with room for so many items, all 0. */
  room(items: number, type: Type = "int", length = items): Address {
    const list = this.reserve(FIRST_ITEM + items * BYTES[type]);
    this.ints[list >> 2] = length;
    return list;
  }

  lengthOf(list: Address): number {
    return this.ints[list >> 2];
  }

  /** The address of an item. */
  item(list: Address, place: number, type: Type = "int"): Address {
    return list + FIRST_ITEM + place * BYTES[type];
  }

  /** It holds until more is reserved. */
  realsOf(list: Address): Float64Array {
    const first = (list + FIRST_ITEM) >> 3;
    return this.reals.subarray(first, first + this.lengthOf(list));
  }
}
