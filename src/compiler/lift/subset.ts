// What a kernel may use besides plain TypeScript. The build lifts such code into the intermediate form; it is never run.
// A function that is seldom called says `@apart` in its comment, and is then kept out of its callers.

/** A whole number of 32 bits, which wraps round. A whole literal is one, and so is arithmetic on them but for `/`. */
export type Int = number;
/** Any number. An `Int` becomes one where that is wanted. */
export type Real = number;
/** Four numbers of 32 bits that are worked on at once, with arithmetic, `min`, `max` and `sqrt`. Any number fills all four. */
export type Lanes = number;
/** An `Int` from 0 to under a known number, such as a status. A routine gets a version for each value of such a parameter. */
export type Key<_Values extends number> = number;
/** So many items that lie in the record itself. With 0, they lie past its end. */
export type Inline<Item, _Count extends number> = Item[];

/** Drops the fraction. */
export declare function toInt(value: Real): Int;
/** The same but quicker, for one that is whole and fits. */
export declare function intOfWhole(value: Real): Int;
/** The two words that it is made of. */
export declare function lowBits(value: Real): Int;
export declare function highBits(value: Real): Int;
export declare function sumOfLanes(lanes: Lanes): Real;
/** Divides, and drops the fraction. */
export declare function quotient(dividend: Int, divisor: Int): Int;
export declare function rotateLeft(word: Int, bits: Int): Int;
export declare function sizeOf<_Record>(): Int;
/** What lies at an address. */
export declare function at<Record>(address: Int): Record;
/** The same for a word of any record. */
export declare function wordAt(address: Int): Int;
export declare function addressOf(record: object): Int;
export declare function copyBytes(to: Int, from: Int, bytes: Int): void;
/** Calls the routine at a place in the table. */
export declare function dispatch(place: Int, ...given: (object | undefined)[]): Real;
