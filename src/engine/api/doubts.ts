const MOST_DOUBTS = 20;

const doubts = new Set<string>();

/**
 * Notes something that a ruleset did which may be a slip or may be meant, and so earns a warning and not an error.
 * `what` completes "the ruleset ...". A thread plays one block at a time, so it keeps one list.
 */
export function doubt(what: string): void {
  if (doubts.size < MOST_DOUBTS) doubts.add(what);
}

/** What has been noted since the last call. */
export function takeDoubts(): string[] {
  const taken = [...doubts];
  doubts.clear();
  return taken;
}
