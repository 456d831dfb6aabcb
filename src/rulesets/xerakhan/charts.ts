export const TYPES = ["majjyck", "martial", "melee", "skill", "tech"] as const;
export type DamageType = (typeof TYPES)[number];

/** Each point that can be aimed at, with its chance to be hit in percent, and whether it lies in the head or torso. */
export const POINTS = {
  arm: { chance: 90, core: false },
  leg: { chance: 90, core: false },
  torso: { chance: 60, core: true },
  sternum: { chance: 35, core: true },
  stomach: { chance: 35, core: true },
  heart: { chance: 35, core: true },
  lungs: { chance: 35, core: true },
  kidneys: { chance: 35, core: true },
  spine: { chance: 35, core: true },
  armpit: { chance: 35, core: false },
  "inner-thigh": { chance: 35, core: false },
  neck: { chance: 35, core: false },
  head: { chance: 25, core: true },
} as const;
export type Point = keyof typeof POINTS;

export const HYPERCRITICAL_POINTS: Readonly<Record<DamageType, readonly Point[]>> = {
  majjyck: [],
  martial: ["head", "sternum", "stomach"],
  melee: ["head", "heart", "lungs", "kidneys"],
  skill: ["armpit", "head", "heart", "inner-thigh", "neck"],
  tech: ["head", "heart", "spine"],
};

/** The base damage of each tier. A move of a tier with none states its own. */
export const TIERS: Readonly<Record<DamageType, Readonly<Record<string, number | undefined>>>> = {
  majjyck: { apprentice: 1, arcane: 2, abyssal: 3, ascendant: 4, chaos: undefined, order: undefined },
  martial: { unarmed: 1, armored: 2, armed: 3 },
  melee: { improvised: 1, small: 1, "one-handed": 2, "two-handed": 3, heavy: 4 },
  skill: {},
  tech: {},
};
