import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../text/mistake.js";
import { parseAmount } from "../../text/times.js";
import { type Axis, presentValue, type Space } from "../../variants/space.js";

/** One value that a knob can be turned to. */
export interface Setting {
  readonly value: string;
  /** The number itself, on a knob whose values are all numbers. */
  readonly position?: number;
  /** How far it is from the present value, as a share of the whole range. Anything but a number is 1 away. */
  readonly size: number;
}

/** An axis as `tune` sees it. Its settings include the present value, and numbers are in rising order. */
export interface Knob {
  readonly label: string;
  /** The present value, unless the scenario leaves it out. */
  readonly from?: string;
  readonly settings: readonly Setting[];
  /** The index of the setting that changes nothing. */
  readonly rest: number;
}

export function knobsOf(space: Space): Knob[] {
  return space.axes.map((axis) => {
    const from = presentValue(space, axis.path);
    const settings = numericSettings(axis, from) ?? [
      { value: from ?? "", size: 0 },
      ...axis.values.filter((value) => !changesNothing(space, axis, value)).map((value) => ({ value, size: 1 })),
    ];
    return { label: axis.label, from, settings, rest: settings.findIndex(({ size }) => size === 0) };
  });
}

/** A number that is left out counts as 0. */
function numericSettings({ values }: Axis, from = "0"): Setting[] | undefined {
  const byPosition = new Map([...values, from].map((value) => [parseAmount(value), value]));
  if (byPosition.has(undefined)) return undefined;
  const positions = ([...byPosition.keys()] as number[]).sort((x, y) => x - y);
  const range = positions[positions.length - 1] - positions[0] || 1;
  const present = parseAmount(from) as number;
  return positions.map((position) => ({
    value: byPosition.get(position) as string,
    position,
    size: Math.abs(position - present) / range,
  }));
}

function changesNothing(space: Space, { label }: Axis, value: string): boolean {
  const variant = space.variant([`${label}=${value}`]);
  return !(variant instanceof InputError) && isDeepStrictEqual(variant.resolved, space.base.resolved);
}
