import type { Creation } from "../engine/api/creation.js";

/** The character creation of each game that ships. Its fights are in a rules file of the same name. */
export const BUILT_IN: ReadonlyMap<string, () => Promise<{ default: Creation }>> = new Map([
  ["critical-beatdown", () => import("./critical-beatdown/index.js")],
  ["posture", () => import("./posture/index.js")],
  ["xerakhan", () => import("./xerakhan/index.js")],
  ["weapons-of-the-gods", () => import("./weapons-of-the-gods/index.js")],
]);

export function rulesFileOf(game: string): URL {
  return new URL(`../../rules/${game}.rules.yaml`, import.meta.url);
}
