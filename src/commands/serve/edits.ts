import { parseCount } from "../../text/numbers.js";
import { parseAmount } from "../../text/times.js";
import { listed, quoted } from "../../text/wording.js";
import type { Control, Edits } from "./protocol.js";

const MOST_UNDONE = 200;
const LONGEST_VALUE = 300;

export function settingsOf(edits: Edits): string[] {
  return edits.map(([path, value]) => `${path}=${value}`);
}

/** Why the page may not put that text there. The scenario's own checks come later; this keeps out all that is no plain value. */
export function refusalOf({ kind, choices = [] }: Control, value: string): string | undefined {
  if (value.length > LONGEST_VALUE) return `a value may have at most ${LONGEST_VALUE} characters`;
  if (choices.includes(value)) return undefined;
  const refusal = (expected: readonly string[]): string =>
    `expected ${listed(expected, 12).replace(/ and (?!.* and )/, " or ")}, not ${quoted(value)}`;
  if (kind === "choice") return refusal(choices);
  if (kind === "formula") return /^[[{"'“‘~]|^null$|\p{Cc}/iu.test(value) ? refusal(["a formula"]) : undefined;
  const isNumber = (parseAmount(value) ?? parseCount(value)) !== undefined || /^-?\$[\p{L}\p{N}_]+$/u.test(value);
  return isNumber ? undefined : refusal(["a number", ...choices]);
}

/** Whether the value would be there without an edit: the files give it, and nothing that it follows has been edited. */
export function isGiven(control: Control | undefined, value: string, edits: Edits): boolean {
  return control?.value === value && !edits.some(([path]) => control.follows?.includes(path));
}

/** The page's edits, and the states that led to them. */
export class EditHistory {
  private states: Edits[] = [[]];
  private place = 0;

  get edits(): Edits {
    return this.states[this.place];
  }

  get canUndo(): boolean {
    return this.place > 0;
  }

  get canRedo(): boolean {
    return this.place < this.states.length - 1;
  }

  /** Without a value, it takes back the edit there. */
  edit(path: string, value: string | undefined, continues = false): void {
    const edits = new Map(this.edits);
    if (edits.get(path) === value) return;
    if (value === undefined) edits.delete(path);
    else edits.set(path, value);
    if (continues) this.undo();
    this.add([...edits]);
  }

  /** Takes back, as one step, the edits that `isDropped` picks. */
  drop(isDropped: (path: string, value: string) => boolean): void {
    const kept = this.edits.filter((edit) => !isDropped(...edit));
    if (kept.length < this.edits.length) this.add(kept);
  }

  undo(): void {
    if (this.canUndo) this.place--;
  }

  redo(): void {
    if (this.canRedo) this.place++;
  }

  private add(edits: Edits): void {
    this.states = [...this.states.slice(Math.max(0, this.place + 1 - MOST_UNDONE), this.place + 1), edits];
    this.place = this.states.length - 1;
  }
}
