import type { Side } from "../../engine/api/game.js";
import type { OutputFolder } from "../../output/output-folder.js";
import type { MatchupResult, SideDetail } from "../../results/matchup-result.js";
import { type Provenance, RESULTS_FORMAT, type Results } from "../../results/results.js";

export const RESULTS_FILE = "results.json";

/** `results.json`, written a matchup at a time, each on a line of its own. */
export class ResultsFile {
  private readonly written: readonly string[];
  private separator = "";

  constructor(
    private readonly folder: OutputFolder,
    provenance: Provenance,
  ) {
    const head = { formatVersion: RESULTS_FORMAT, ...provenance };
    this.written = [...Object.keys(head), "matchups"];
    folder.append(RESULTS_FILE, `{${members(head)},\n  "matchups": [`);
  }

  addMatchup(result: MatchupResult, detail: Record<Side, SideDetail> | undefined): void {
    this.folder.append(RESULTS_FILE, `${this.separator}\n    ${JSON.stringify(Object.assign({}, result, { detail }))}`);
    this.separator = ",";
  }

  finish(results: Results): void {
    const rest = Object.fromEntries(Object.entries(results).filter(([key]) => !this.written.includes(key)));
    this.folder.append(RESULTS_FILE, `\n  ],${members(rest)}\n}\n`);
  }
}

/** An object's JSON without its braces. */
function members(object: object): string {
  return JSON.stringify(object, null, 2).slice(1, -2);
}
