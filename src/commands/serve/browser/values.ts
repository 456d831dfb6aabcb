import type { Control } from "../protocol.js";
import type { Connection } from "./connection.js";

/** What a control shows, and why. */
export interface Shown {
  readonly value: string;
  readonly state?: "edited" | "follows" | "wrong";
}

export function valuesOf(connection: Connection): (control: Control) => Shown {
  const { edits = [], values = [], problems = [] } = connection.parts.editState ?? {};
  const [edited, following] = [new Map(edits), new Map(values)];
  const wrong = new Set(problems.map(({ field }) => field));
  const { refusal } = connection;
  return ({ path, value: own }) => {
    if (refusal?.field === path) return { value: refusal.value ?? own, state: "wrong" };
    const edit = connection.unsent(path) ?? edited.get(path);
    const value = edit === undefined ? (following.get(path) ?? own) : edit || own;
    return { value, state: wrong.has(path) ? "wrong" : edit ? "edited" : value === own ? undefined : "follows" };
  };
}
