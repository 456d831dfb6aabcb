import { isDeepStrictEqual } from "node:util";
import { filesOf } from "../../../scenario/plugin/load-ruleset.js";
import type { ScenarioSource } from "../../../scenario/read/source.js";
import { InputError } from "../../../text/mistake.js";
import { nodeFrom } from "../../../text/yaml/node.js";
import type { Pinned } from "../protocol.js";
import type { Ledger } from "./ledger.js";
import { interimOf } from "./live-report.js";

/** The state that changes are measured from. Its figures outlive the process, and its ledger can be made again from them. */
export class Pin {
  /** Absent while the pinned state cannot be played. Its figures then stay as they are. */
  ledger: Ledger | undefined;
  /** The ledger's figures replace those that are kept only once it has more fights than this. */
  private fightsToBeat: number;

  constructor(public kept: Pinned | undefined) {
    this.fightsToBeat = kept?.fights ?? 0;
  }

  get isSet(): boolean {
    return (this.kept ?? this.ledger) !== undefined;
  }

  moveTo(ledger: Ledger): void {
    this.ledger = ledger;
    this.fightsToBeat = 0;
  }

  /** After the files have been read again. A worker loads a ruleset from its files, so only the present one can be played. */
  follow(source: ScenarioSource, ledgerOf: (source: ScenarioSource) => Ledger): void {
    const ruleset = source.loaded.source;
    if (isDeepStrictEqual(ruleset, this.ledger?.scenario.loaded.source)) return;
    this.ledger = undefined;
    if (!this.kept || this.kept.isSettled) return;
    const { scenario, rulesetFiles } = this.kept.figures;
    if (!isDeepStrictEqual([scenario.ruleset, rulesetFiles], [ruleset.name, filesOf(ruleset)])) return;
    const root = nodeFrom(scenario, { source: "the pinned state" });
    try {
      this.ledger = ledgerOf({ ...source, root, overrides: [], sheets: [] });
      this.fightsToBeat = this.kept.fights;
    } catch (error) {
      // Nobody could mend a mistake in a past state, so it must not hold up the present one.
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** Takes in the fights that the pinned state has had since, and gives its new figures if there were any. */
  update(): Pinned | undefined {
    const { ledger } = this;
    if (!ledger || ledger.fights <= this.fightsToBeat) return undefined;
    const { fights, wanted } = ledger;
    this.fightsToBeat = fights;
    this.kept = { figures: interimOf(ledger).compared, fights, isSettled: fights === wanted };
    return this.kept;
  }
}
