/** Something that a rule may read, as its kind and its name in lower case. Derived stats count as stats. */
export type Read = `${"stat" | "resource" | "field"} ${string}`;

/** What the rules read outright, and what only goes into the report. */
export const OUTRIGHT = "outright";
export const IDLE = "idle";
type Receiver = Read | typeof OUTRIGHT | typeof IDLE;

export function readOf(kind: "stat" | "resource" | "field", name: string): Read {
  return `${kind} ${name.toLowerCase()}`;
}

/** Notes what the rules read. What goes into a stat or a resource matters only if that does. */
export class Reads {
  private readonly sources = new Map<Receiver, Set<Read>>();
  private receiver: Receiver = OUTRIGHT;

  note(read: Read): void {
    this.sources.set(this.receiver, (this.sources.get(this.receiver) ?? new Set<Read>()).add(read));
  }

  into<Result>(receiver: Receiver, check: () => Result): Result {
    const outer = this.receiver;
    this.receiver = receiver;
    try {
      return check();
    } finally {
      this.receiver = outer;
    }
  }

  behind(receiver: Receiver): Iterable<Read> {
    return this.sources.get(receiver) ?? [];
  }
}
