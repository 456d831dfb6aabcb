import type { Matchup } from "../scenario/matchups.js";

/** A failure while running. No report is written from such a run. */
export class RunError extends Error {
  override readonly name = "RunError";

  /** `fight` is the one that failed, where a fight did. */
  constructor(
    message: string,
    readonly fight?: Matchup & { readonly number: number; readonly seed: number },
  ) {
    super(message);
  }
}
