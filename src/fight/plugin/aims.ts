import { type Aim, AMONG } from "../../engine/api/definition.js";
import { GROUP } from "../codes.js";

/** The kernel knows a plug-in's aim by its shape: its group in the lowest bits, and then these. */
export const AIM_BITS = { group: 7, each: 8, allows: 16, priority: 32, preference: 64 } as const;
export const AIM_SHAPES = 128;

/** Its shape is 0. */
export const ANY_ENEMY: Aim = { among: "enemies" };

const GROUPS = {
  enemies: GROUP.enemies,
  allies: GROUP.team,
  self: GROUP.self,
  all: GROUP.everyone,
  fallen: GROUP.fallen,
};

/** `whose` names the aim in a message. */
export function shapeOfAim(aim: Aim, whose: string): number {
  if (!AMONG.includes(aim?.among))
    throw new TypeError(`the aim ${whose} must have "among", as one of ${AMONG.join(", ")}`);
  const { among, each, allows, priority, preference } = aim;
  return (
    GROUPS[among] +
    (each === true ? AIM_BITS.each : priority ? AIM_BITS.priority : 0) +
    (allows ? AIM_BITS.allows : 0) +
    (preference ? AIM_BITS.preference : 0)
  );
}
