import type { Operator, Type } from "../form.js";

// The codes of the WebAssembly Core Specification, 2.0.

export const TYPE: Readonly<Record<Type, number>> = { int: 0x7f, real: 0x7c, lanes: 0x7b, void: 0x40 };

export const CODE = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  jump: 0x0c,
  jumpIf: 0x0d,
  jumpByTable: 0x0e,
  call: 0x10,
  dispatch: 0x11,
  drop: 0x1a,
  select: 0x1b,
  get: 0x20,
  set: 0x21,
  setAndGet: 0x22,
  int: 0x41,
  real: 0x44,
} as const;

/** Each with the power of two to which its address is aligned. */
export const LOAD: Readonly<Record<string, readonly number[]>> = {
  int: [0x28, 2],
  real: [0x2b, 3],
  lanes: [0xfd, 0, 3],
};
export const STORE: Readonly<Record<string, readonly number[]>> = {
  int: [0x36, 2],
  real: [0x39, 3],
  lanes: [0xfd, 11, 3],
};

type Codes = Readonly<Partial<Record<Operator, readonly number[]>>>;

/** By the type of the operands. */
export const OPERATORS: Readonly<Record<string, Codes>> = {
  int: {
    not: [0x45],
    "==": [0x46],
    "!=": [0x47],
    "<": [0x48],
    ">": [0x4a],
    "<=": [0x4c],
    ">=": [0x4e],
    "+": [0x6a],
    "-": [0x6b],
    "*": [0x6c],
    "/": [0x6d],
    "%": [0x6f],
    "&": [0x71],
    "|": [0x72],
    "^": [0x73],
    "<<": [0x74],
    ">>>": [0x76],
    rotate: [0x77],
    toReal: [0xb7],
    copy: [0xfc, 10, 0, 0],
  },
  real: {
    "==": [0x61],
    "!=": [0x62],
    "<": [0x63],
    ">": [0x64],
    "<=": [0x65],
    ">=": [0x66],
    abs: [0x99],
    ceil: [0x9b],
    floor: [0x9c],
    sqrt: [0x9f],
    "+": [0xa0],
    "-": [0xa1],
    "*": [0xa2],
    "/": [0xa3],
    min: [0xa4],
    max: [0xa5],
    toInt: [0xfc, 2],
    // With 1.5 * 2^52 added, the number is the lowest bits of the sum.
    intOfWhole: [0x44, 0, 0, 0, 0, 0, 0, 0x38, 0x43, 0xa0, 0xbd, 0xa7],
    lowBits: [0xbd, 0xa7],
    highBits: [0xbd, 0x42, 32, 0x88, 0xa7],
    toLanes: [0xb6, 0xfd, 19],
  },
  lanes: {
    sqrt: [0xfd, 0xe3, 1],
    "+": [0xfd, 0xe4, 1],
    "-": [0xfd, 0xe5, 1],
    "*": [0xfd, 0xe6, 1],
    "/": [0xfd, 0xe7, 1],
    min: [0xfd, 0xea, 1],
    max: [0xfd, 0xeb, 1],
  },
};

/** Gives one of the lanes as a `real`. */
export const laneAt = (place: number): readonly number[] => [0xfd, 31, place, 0xbb];

export const SECTION = { names: 0, types: 1, imports: 2, routines: 3, exports: 7, code: 10 } as const;
export const EXTERNAL = { routine: 0, table: 1, memory: 2 } as const;
