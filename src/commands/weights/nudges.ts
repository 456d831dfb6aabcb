import { mean } from "simple-statistics";
import { withOverrides } from "../../scenario/compose/overrides.js";
import { inputError } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { timeText } from "../../text/times.js";
import { exactPercent } from "../../text/wording.js";
import { nodeAt, textOf } from "../../text/yaml/node.js";
import type { Space } from "../../variants/space.js";
import { type Stat, statsOf } from "./stats.js";
import { type AskedSize, readSizes } from "./step-option.js";

/** Every field moves by the same share of its value, so that what the steps are worth can be compared. */
const DEFAULT_SHARE = 0.1;

/** One field moved one way. */
export interface Nudge {
  readonly stat: Stat;
  readonly kind: "up" | "down";
  /** The new value, as `--set` takes it. */
  readonly to: string;
  /** How far it moves, in the field's own units. */
  readonly size: number;
  /** The scenario writes the field as a percentage. */
  readonly isRate: boolean;
}

/** How the roster as a whole uses a field. */
interface Scale {
  readonly isRate: boolean;
  /** A ruleset may need whole numbers without saying so, so a field takes fractions only if some sign shows it. */
  readonly isWhole: boolean;
  /** The mean size of the values that are not 0, if there are any. */
  readonly usual?: number;
}

/** A step up and a step down in each of `stats`, which are of the archetype `name`. `asked` holds each `--step`. */
export function nudgesOf(space: Space, name: string, stats: readonly Stat[], asked: readonly string[]): Nudge[] {
  const { byField, others } = readSizes(asked, name, stats.map(nameOf));
  const scaleOf = scalesIn(space);
  return stats.flatMap((stat) => {
    const scale = scaleOf(stat);
    const own = byField.get(nameOf(stat));
    const size = own ? ownSize(stat, scale, own) : commonSize(stat, scale, others);
    return (["up", "down"] as const).map((kind): Nudge => {
      const by = kind === "up" ? size : -size;
      const { isRate } = scale;
      if (!stat.shape) return { stat, kind, to: `${stat.value} ${by > 0 ? "+" : "-"} ${size}`, size, isRate };
      const to = own ? tidy(stat.size + by) : allowed(stat, by);
      return {
        stat,
        kind,
        to: stat.shape["x-kind"] === "time" ? timeText(to) : isRate && to > 1 ? exactPercent(to) : String(to),
        size: tidy(Math.abs(to - stat.size)),
        isRate,
      };
    });
  });
}

export function nameOf({ path }: Stat): string {
  return formatPath(path);
}

function scalesIn({ base, source }: Space): (stat: Stat) => Scale {
  const root = withOverrides(source.root, source.overrides);
  const roster = [...base.archetypes.keys()].flatMap((name) => statsOf(base, name));
  const writers = [...base.archetypes.keys(), ...base.templates];
  return (stat) => {
    const { path, shape } = stat;
    const name = nameOf(stat);
    const sizes = roster.flatMap((each) => (each.size !== 0 && nameOf(each) === name ? Math.abs(each.size) : []));
    const usual = sizes.length > 0 ? mean(sizes) : undefined;
    if (!shape || shape.type === "integer") return { isRate: false, isWhole: true, usual };
    if (shape["x-kind"] === "time") return { isRate: false, isWhole: false, usual };
    const written = writers.map((writer) => textOf(nodeAt(root, ["archetypes", writer, ...path])) ?? "");
    const isRate = shape["x-kind"] === "rate" || written.some((text) => text.endsWith("%"));
    const hasFractions = written.some((text) => /\.\d/.test(text)) || !sizes.every(Number.isInteger);
    return { isRate, isWhole: !isRate && !hasFractions && (shape.maximum ?? Number.POSITIVE_INFINITY) > 1, usual };
  };
}

/** A plain number is for the fields that hold whole numbers, since no one size suits both a life and a chance. */
function commonSize(stat: Stat, scale: Scale, asked?: AskedSize): number {
  if (asked === undefined || asked.isPercent) return shareOf(stat, scale, asked?.size ?? DEFAULT_SHARE);
  if (Number.isInteger(asked.size)) return scale.isWhole ? asked.size : shareOf(stat, scale, DEFAULT_SHARE);
  throw inputError(asked.source, `a step for every field is a share, as in 5%, or a whole number`);
}

/** In the field's own units, as `--set` would read it. A whole number has no percentages, so there one is a share. */
function ownSize(stat: Stat, scale: Scale, { source, size, isPercent }: AskedSize): number {
  if (isPercent && scale.isWhole) return shareOf(stat, scale, size);
  if (Number.isInteger(size) || (stat.shape && stat.shape.type !== "integer")) return size;
  throw inputError(source, `${nameOf(stat)} moves by whole numbers`);
}

/** No share of 0 moves it, so it is taken of what the others have there, or else of 1. */
function shareOf({ size }: Stat, { isWhole, usual = 1 }: Scale, share: number): number {
  const step = share * (Math.abs(size) || usual);
  return isWhole ? Math.max(1, Math.round(tidy(step))) : Number(step.toPrecision(3));
}

/** The value `by` away, or the nearest in that direction that the field takes. At its limit there is none, which the scenario will say. */
function allowed({ size: value, shape = {} }: Stat, by: number): number {
  const wanted = tidy(value + by);
  const { enum: listed, minimum = wanted, maximum = wanted } = shape;
  const choices = listed?.filter((each) => typeof each === "number") ?? [Math.max(minimum, Math.min(maximum, wanted))];
  const ahead = choices.filter((each) => (each - value) * by > 0);
  return ahead.sort((x, y) => Math.abs(x - wanted) - Math.abs(y - wanted))[0] ?? wanted;
}

/** Without the error of binary fractions, so that 0.3 + 0.03 is 0.33. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
