import type { Term } from "../../language/tree/terms.js";

/** What of a fight a gauge's speed depends on. */
export interface Pace {
  readonly statuses: ReadonlySet<number>;
  /** Nothing but those can change it, so the kernel need not ask for every speed before every turn. */
  readonly isSteady: boolean;
  readonly readsGauge: boolean;
}

export function paceOf(speed: Term | undefined): Pace {
  const statuses = new Set<number>();
  const terms = new Set(speed ? [speed] : []);
  let [isSteady, readsGauge] = [true, false];
  // A set's loop also visits what is added on the way.
  for (const term of terms) {
    for (const part of term.kind === "reading" ? [term.reading.term, ...term.parts] : term.parts) terms.add(part);
    if (term.kind === "formula" || (term.kind === "fold" && term.group)) isSteady = false;
    if (term.kind !== "fact") continue;
    const [place] = term.parts;
    if (term.fact === "status" && place.kind === "number") statuses.add(place.value);
    else if (!["sheet", "maxLife", "stacks", "name"].includes(term.fact)) isSteady = false;
    readsGauge ||= term.fact === "gauge";
  }
  return { statuses, isSteady, readsGauge };
}
