/** A field that is read at every turn. V8 tests a number in one step, but first asks what kind of thing a boolean is. */
export type Flag = 0 | 1;
