/** A field that is read at every turn. V8 tests a number in one step, but first asks what kind of thing a boolean is. */
export type Flag = 0 | 1;

/** `Boolean`, in one step for what already is one. A plug-in in JavaScript may answer with anything. */
export function isTrue(answer: unknown): boolean {
  return answer === true || (answer !== false && Boolean(answer));
}
