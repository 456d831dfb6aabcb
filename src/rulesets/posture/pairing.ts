import type { Rules } from "./schema.js";
import { postureDamage, type Sheet, type Technique } from "./sheet.js";
import { CERTAIN } from "./throw.js";

/** Worth is in whole parts of a life, since a fraction that a function returns is allocated. */
export const PARTS = 10_000;

/** A figure for a fighter who is not chilled, and for one who is. */
type ByChill = readonly [number, number];

/** The means that the default tactics weigh, for one move against one target. */
export interface Pairing {
  /** The life and the posture that a plain hit takes. */
  readonly life: number;
  readonly posture: number;
  /** A hit's damage with no armor. */
  readonly fullDamage: number;
  /** The life that one turn of Burning takes. */
  readonly burn: number;
  /** By the attacker's chill: its chance to hit, and the worth of the attack if nothing answers it. */
  readonly chanceToHit: ByChill;
  readonly unanswered: ByChill;
  /** By the target's chill: the worth of its best counterattack. */
  readonly counterattack: ByChill;
}

export function pairingOf(move: Technique, attacker: Sheet, target: Sheet, rules: Rules): Pairing {
  const byChill = (figure: (chill: number) => number): ByChill => [figure(0), figure(rules.chillPenalty)];
  const answers = target.moves.filter(({ ranged }) => !ranged);
  return {
    life: lifeTaken(move, target),
    posture: move.damage.expect((rolled) => postureDamage(move, target.size, Math.max(0, rolled - target.armor))),
    fullDamage: move.damage.expect((rolled) => Math.max(0, rolled)),
    burn: rules.burnDamage.expect((rolled) => Math.max(0, rolled)),
    chanceToHit: byChill((chill) => chanceToHit(move, chill, target, rules)),
    unanswered: byChill((chill) => unanswered(move, chill, target, rules)),
    counterattack: byChill((chill) =>
      Math.max(0, ...answers.map((answer) => unanswered(answer, chill, attacker, rules))),
    ),
  };
}

function lifeTaken({ damage }: Technique, { armor }: Sheet): number {
  return damage.expect((rolled) => Math.max(0, rolled - armor));
}

function chanceToHit({ attack }: Technique, chill: number, { armorClass }: Sheet, rules: Rules): number {
  return rules.throw.chanceOf(armorClass - attack + chill) / CERTAIN;
}

function unanswered(move: Technique, chill: number, target: Sheet, rules: Rules): number {
  return Math.round(PARTS * chanceToHit(move, chill, target, rules) * move.hits * lifeTaken(move, target));
}
