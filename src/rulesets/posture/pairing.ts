import type { Rules } from "./schema.js";
import { postureDamage, type Sheet, type Technique } from "./sheet.js";

/** The means that the default tactics weigh, for one hit of a move on one target. */
export interface Pairing {
  /** The life and the posture that a plain hit takes. */
  readonly life: number;
  readonly posture: number;
  /** The damage with no armor. */
  readonly fullDamage: number;
  /** The life that one turn of Burning takes. */
  readonly burn: number;
}

export function pairingOf(move: Technique, _attacker: Sheet, target: Sheet, rules: Rules): Pairing {
  const lost = (rolled: number): number => Math.max(0, rolled - target.armor);
  return {
    life: move.damage.expect(lost),
    posture: move.damage.expect((rolled) => postureDamage(move, target.size, lost(rolled))),
    fullDamage: move.damage.expect((rolled) => Math.max(0, rolled)),
    burn: rules.burnDamage.expect((rolled) => Math.max(0, rolled)),
  };
}
