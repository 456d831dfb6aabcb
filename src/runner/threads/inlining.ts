import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // A fight is a deep chain of small calls, and within the default budget which of them get inlined is a matter of luck.
  "--max-inlined-bytecode-size=600",
  "--max-inlined-bytecode-size-cumulative=3000",
  // Even a rare call slows the code around it.
  "--min-inlining-frequency=0.02",
  // Peeled loops crowd the processor's cache.
  "--no-turbo-loop-peeling",
  // Or V8 may take `move.sheet` and `self.sheet` for one read, and be ready for both kinds of object at each.
  "--no-ignition-share-named-property-feedback",
];

let isWidened = false;

/**
 * Lets V8 compile more of a round as one function. The flags hold for the whole process, and change speed alone. V8 does
 * not guard them against threads, so call this only from the main one.
 */
export function widenInlining(): void {
  if (isWidened) return;
  isWidened = true;
  setFlagsFromString(FLAGS.join(" "));
}
