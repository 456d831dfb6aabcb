import { setFlagsFromString } from "node:v8";
import type { Ruleset } from "../engine/definition.js";

/**
 * Lets V8 compile more of a round as one function. A fight is a deep chain of small calls, and within the default budget
 * which of them get inlined is a matter of luck. The flags hold for the whole process, and change speed alone.
 */
export function widenInlining({ tabledAttack }: Ruleset): void {
  setFlagsFromString("--max-inlined-bytecode-size=600");
  // Tables make the hot loop small, and a larger budget would only take longer to compile.
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${tabledAttack ? 1500 : 3000}`);
}
