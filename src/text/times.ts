import { parseNumber, parsePercentOrNumber } from "./numbers.js";

// A time is held as a number of seconds.

export const UNITS_OF_TIME = "ms|msecs?|milliseconds?|s|secs?|seconds?|mins?|minutes?";
const TIME = new RegExp(String.raw`^(.*\d\.?)\s*(${UNITS_OF_TIME})\.?$`, "i");

/** With no unit, so large a number is as likely to be meant in milliseconds. */
export const DOUBTFUL_TIME = 100;

export function inSeconds(count: number, unit: string): number {
  return Number((count * (/^min/i.test(unit) ? 60 : /^m/i.test(unit) ? 0.001 : 1)).toPrecision(15));
}

/** The number and the unit of `1.5s` or `400 ms`. */
export function partsOfTime(typed: string): [count: string, unit: string] | undefined {
  const [, count, unit] = TIME.exec(typed.trim()) ?? [];
  return unit === undefined ? undefined : [count.trim(), unit];
}

/** Only one that has its unit. */
export function parseTime(typed: string): number | undefined {
  const [text = "", unit = ""] = partsOfTime(typed) ?? [];
  const count = parseNumber(text);
  return count === undefined ? undefined : inSeconds(count, unit);
}

/** Any value of a field that is a number, so that values can be put in order. */
export function parseAmount(typed: string): number | undefined {
  return parsePercentOrNumber(typed) ?? parseTime(typed);
}

export function timeText(seconds: number): string {
  return `${Number(seconds.toPrecision(12))}s`;
}

/** As a scenario keeps it, which must be read as the same again. */
export function storedTime(seconds: number): number | string {
  return seconds < DOUBTFUL_TIME ? seconds : timeText(seconds);
}

export function eitherUnit(count: number): string {
  return `${count} could be ${count}s or ${count}ms; write its unit`;
}
