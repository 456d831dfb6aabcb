import { isDeepStrictEqual } from "node:util";
import { sheetsOf } from "../../results/sheets.js";
import { skillOf } from "../../scenario/levels.js";
import type { Scenario } from "../../scenario/resolve.js";
import { InputError } from "../../text/mistake.js";
import { parseAmount } from "../../text/times.js";
import { type Axis, presentValue, type Space } from "../../variants/space.js";

const MOST_TRIED = 50;

/** The value that the scenario has, spelled as on the axis if it is there. */
export function todayOn(space: Space, axis: Axis): string | undefined {
  const today = presentValue(space, axis.path) ?? impliedValue(space, axis);
  return today === undefined ? undefined : (axis.values.find((value) => meaning(value) === meaning(today)) ?? today);
}

function meaning(text: string): string | number {
  return parseAmount(text) ?? text.replace(/[\s"']/g, "").toLowerCase();
}

/** What a field that is left out stands for, which only the ruleset knows: the one value that changes nobody. */
function impliedValue(space: Space, { label, values }: Axis): string | undefined {
  const tried = new Map(["0", ...values.slice(0, MOST_TRIED)].map((value) => [meaning(value), value]));
  const today = fightersIn(space.base);
  const idle = [...tried.values()].filter((value) => {
    const variant = space.variant([`${label}=${value}`]);
    return !(variant instanceof InputError) && isDeepStrictEqual(fightersIn(variant), today);
  });
  return idle.length === 1 ? idle[0] : undefined;
}

function fightersIn(scenario: Scenario): unknown {
  const { archetypes, options, sides } = scenario;
  return [sheetsOf(scenario), [...archetypes.keys()].map((name) => skillOf(options, name)), sides];
}
