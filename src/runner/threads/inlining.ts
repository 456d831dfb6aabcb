import { setFlagsFromString } from "node:v8";

let isWidened = false;

/**
 * Lets V8 compile more of a round as one function. A fight is a deep chain of small calls, and within the default budget
 * which of them get inlined is a matter of luck. Even a rare call slows the code around it, and peeled loops crowd the
 * processor's cache. The flags hold for the whole process, and change speed alone. V8 does not guard them against
 * threads, so call this only from the main one.
 */
export function widenInlining(): void {
  if (isWidened) return;
  isWidened = true;
  setFlagsFromString(
    "--max-inlined-bytecode-size=600 --max-inlined-bytecode-size-cumulative=3000 --min-inlining-frequency=0.02 --no-turbo-loop-peeling",
  );
}
