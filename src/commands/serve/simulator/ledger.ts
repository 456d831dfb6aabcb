import { mergeTallies, type Tally } from "../../../engine/tally/tally.js";
import { type Setup, setupOf } from "../../../results/results.js";
import { matchupPacker, needsLesson, type PackedMatchup } from "../../../scenario/packed-matchup.js";
import type { Scenario } from "../../../scenario/resolve.js";
import { keyOf } from "../../../variants/variants.js";
import type { PlayedBatch } from "../../run/publish.js";
import { batchesOf, type RunBatch } from "../../run/run.js";
import { footprintsOf } from "../../tune/footprint.js";
import type { Waiting } from "../protocol.js";

/** The fights so far of one batch. They are the first of those that `run` plays, so in the end they are the same. */
export class Account {
  tally: Tally | undefined;
  readonly warnings = new Set<string>();

  /** `wanted` rises with each stage of a batch that has a precision. */
  constructor(
    readonly packed: PackedMatchup,
    public wanted: number,
  ) {}

  get fights(): number {
    return this.tally?.fights ?? 0;
  }

  add(tally: Tally, { more }: RunBatch): void {
    this.tally = this.tally ? mergeTallies(this.tally, tally) : tally;
    if (this.fights === this.wanted) this.wanted += more?.(this.tally) ?? 0;
  }
}

export interface LedgerBatch extends RunBatch {
  readonly packed: PackedMatchup;
  readonly account: Account;
}

/** One state of the scenario, with an account for each batch that a run of it plays. */
export class Ledger {
  readonly setup: Setup;
  readonly batches: LedgerBatch[] = [];
  private readonly accounts = new Map<string, Account>();

  /** A batch that is the same in one of the `earlier` ledgers shares its account, and so is not played again. */
  constructor(
    readonly scenario: Scenario,
    set: readonly string[],
    earlier: readonly Ledger[],
  ) {
    this.setup = setupOf(scenario, set);
    this.add(batchesOf(scenario), earlier);
  }

  add(batches: readonly RunBatch[], earlier: readonly Ledger[]): void {
    const { scenario, accounts } = this;
    const [pack, footprintOf] = [matchupPacker(scenario), footprintsOf(scenario)];
    for (const batch of batches) {
      const packed = batch.packed ?? pack(batch.matchup);
      const key = keyOf(footprintOf(packed), batch.fights, batch.brief, scenario.fights, scenario.resolved.precision);
      const account =
        earlier.find((ledger) => ledger.accounts.has(key))?.accounts.get(key) ?? new Account(packed, batch.fights);
      accounts.set(key, account);
      this.batches.push({ ...batch, packed: account.packed, account });
    }
  }

  get fights(): number {
    return this.batches.reduce((sum, { account }) => sum + account.fights, 0);
  }

  get wanted(): number {
    return this.batches.reduce((sum, { account }) => sum + account.wanted, 0);
  }

  /** Whether it has fights to play that the other has not. */
  needsMoreThan(other: Ledger): boolean {
    return [...this.accounts].some(([key, { fights, wanted }]) => fights < wanted && !other.accounts.has(key));
  }

  /** Whether its matchups may have to be learned before they are played. */
  get isLearned(): boolean {
    return this.batches.some(({ packed }) => needsLesson(packed));
  }

  get hasFigures(): boolean {
    return this.batches.every(({ account, team }) => account.tally || team);
  }

  /** How many of its batches have some fights. */
  get count(): Omit<Waiting, "revision"> {
    return { begun: this.played().length, all: this.batches.length, isLearning: this.isLearned };
  }

  played(): PlayedBatch[] {
    return this.batches.flatMap(({ matchup, probe, team, account: { tally, warnings } }) =>
      tally ? { matchup, probe, team, tally, warnings: [...warnings] } : [],
    );
  }
}
