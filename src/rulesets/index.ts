import type { Ruleset } from "fairfight/ruleset";

/** The rulesets that ship. Each is loaded only when a scenario names it. */
export const BUILT_IN: ReadonlyMap<string, () => Promise<{ default: Ruleset }>> = new Map([
  ["critical-beatdown", () => import("./critical-beatdown/index.js")],
  ["posture", () => import("./posture/index.js")],
  ["xerakhan", () => import("./xerakhan/index.js")],
  ["weapons-of-the-gods", () => import("./weapons-of-the-gods/index.js")],
]);
