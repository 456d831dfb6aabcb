import type { Technique } from "./moves.js";
import type { Defense, Sheet } from "./sheet.js";

/** What is constant for one move against one target. */
export interface Pairing {
  readonly defense: Defense;
  /** The target's soak against this move. */
  readonly soak: number;
  /** The default tactic's memory of the expected damage in each stance. */
  readonly expected: (number | undefined)[];
}

export function pairingOf(move: Technique, _attacker: Sheet, target: Sheet): Pairing {
  return {
    defense: target.defenses[move.defendedBy],
    soak: move.edged ? target.soak - target.traits.tough : target.soak,
    // An array that starts with undefined keeps its fractions boxed, so that reading one allocates nothing.
    expected: [undefined],
  };
}
