import type { Outset, Program } from "../../compiler/form.js";
import type { Field } from "../../compiler/layout.js";
import type { GameProgram } from "../lower/program.js";
import type { Address, Heap, Made } from "./heap.js";

/**
 * The records whose fields a fight writes before it reads them, but for what mustering has settled and for
 * `Option.played`, which only grows. So it does not matter what another module has left there.
 */
const OF_FIGHT = ["Fight", "Side", "Doer", "Fighter", "Held", "Timer", "Option", "Sighting"];
/** Counts, which the host only ever sets to 0. */
const COUNTED = ["Figure", "Exact", "Fate"];
/** These lie in scratch memory, and so there are none at the outset. */
const PASSING = ["Lineup", "Reached"];
/** Some of these lie in other records or in scratch memory, and so are on no list. */
const UNLISTED = ["Doer", "Held", "Timer", ...COUNTED];

const recordOf = (field: string): string => field.slice(0, field.indexOf("."));

/** A matchup's memory between two fights. */
export class MatchupAtOutset implements Outset {
  readonly firstRecord: Address;
  /** Each field of the records that were made for it, with those records. */
  private readonly listed = new Map<string, { readonly field: Field; readonly records: Address[] }>();

  constructor(
    private readonly heap: Heap,
    private readonly program: GameProgram,
    { records }: Made,
    private readonly known: Pick<Program, "valueAt">,
  ) {
    this.firstRecord = program.addresses.handOver;
    for (const [name, address] of records) {
      for (const field of program.layout.fieldsOf(name).values()) {
        if (!this.listed.has(field.key)) this.listed.set(field.key, { field, records: [] });
        this.listed.get(field.key)?.records.push(address);
      }
    }
  }

  keepsToValues(key: string): boolean {
    return COUNTED.includes(recordOf(key)) || this.listed.get(key)?.field.isFixed === true;
  }

  valuesAt(key: string, record: Address): readonly number[] | undefined {
    const fixed = this.known.valueAt?.(key, record);
    if (fixed !== undefined) return [fixed];
    if (PASSING.includes(recordOf(key))) return [];
    if (!OF_FIGHT.includes(recordOf(key)) && !COUNTED.includes(recordOf(key))) return undefined;
    const { layout } = this.program;
    const { holds } = layout.fieldsOf(recordOf(key)).get(key.replace(/^\w+\.|\[\]$/g, "")) as Field;
    const value = this.heap.get(holds, record + layout.offsetOf(key)) ?? 0;
    return COUNTED.includes(recordOf(key)) ? [value, 0] : [value];
  }

  valuesOfAll(key: string): readonly number[] | undefined {
    if (PASSING.includes(recordOf(key))) return [];
    const { records } = (UNLISTED.includes(recordOf(key)) ? undefined : this.listed.get(key)) ?? {};
    const all = records?.map((record) => this.valuesAt(key, record));
    return all?.includes(undefined) ? undefined : (all?.flat() as number[] | undefined);
  }
}
