import { setFlagsFromString } from "node:v8";

/**
 * Lets V8 compile more of a round as one function. A fight is a deep chain of small calls, and within the default budget
 * which of them get inlined is a matter of luck. The flags hold for the whole process, and change speed alone.
 */
export function widenInlining(): void {
  setFlagsFromString("--max-inlined-bytecode-size=600");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=1500");
}
