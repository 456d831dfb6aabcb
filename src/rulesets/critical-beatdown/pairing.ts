import type { Technique } from "./moves.js";
import type { Defense, Sheet } from "./sheet.js";

/** What is constant for one move against one target. */
export interface Pairing {
  readonly defense: Defense;
  /** Attack Number less Defense Number. */
  readonly edge: number;
  /** Whether an attack that does not land still hurts. */
  readonly glances: boolean;
  /** What comes off the damage of an attack that does not land, that lands, and that lands on a helpless target. */
  readonly glancingAbsorption: number;
  readonly absorption: number;
  readonly helplessAbsorption: number;
  /** The default tactic's memory of expected damage. */
  readonly expected: (number | undefined)[];
}

/** The default tactic counts no more injuries than this, so that its memory has a fixed size. */
export const INJURIES_WEIGHED = 30;

export function pairingOf(move: Technique, _attacker: Sheet, target: Sheet): Pairing {
  const defense = target.defenses[move.defendedBy];
  const { body, tough } = target.traits;
  const soak = move.edged ? target.soak - tough : target.soak;
  return {
    defense,
    edge: move.attackNumber - defense.number,
    glances: defense.manner === "Brutal",
    glancingAbsorption: body + soak,
    absorption: soak,
    helplessAbsorption: defense.manner === "Slick" ? 0 : body + soak,
    // An array that starts with undefined keeps its fractions boxed, so that reading one allocates nothing.
    expected: new Array(3 * (INJURIES_WEIGHED + 1)).fill(undefined),
  };
}
