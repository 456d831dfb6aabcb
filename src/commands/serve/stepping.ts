import { parseAmount } from "../../text/times.js";
import type { Control } from "./protocol.js";

/** As in a spreadsheet, a plain number that is typed among percentages or seconds is one. */
export function asTyped({ kind }: Control, text: string): string {
  const unit = kind === "percent" ? "%" : kind === "time" ? "s" : "";
  return /^[+-]?[\d.,]+$/.test(text.trim()) ? text.trim() + unit : text.trim();
}

/** The number that a value shows, which is 25 for "25%". An empty one counts as 0. */
export function numberIn(value: string): number | undefined {
  return value === "" ? 0 : parseAmount(value.replace(/%$/, ""));
}

/** One, or a unit of the last decimal place. */
export function stepOf({ kind, value, most }: Control): number {
  if (kind === "whole") return 1;
  const decimals = /\.(\d+)/.exec(value)?.[1].length ?? 0;
  return 10 ** -Math.max(decimals, kind === "number" && most !== undefined && most <= 1 ? 2 : 0);
}

export function withNumber(control: Control, number: number): string {
  const bounded = Math.min(control.most ?? number, Math.max(control.least ?? number, number));
  return asTyped(control, String(Number(bounded.toPrecision(12))));
}

/** The value some steps up or down. In a formula it is the last number that moves, unless that counts a die's faces. */
export function stepped(control: Control, value: string, steps: number): string {
  const { kind, choices = [] } = control;
  if (kind === "choice") return choices.at((choices.indexOf(value) + Math.sign(steps)) % choices.length) ?? value;
  const number = value.endsWith("%") && kind === "formula" ? undefined : numberIn(value);
  if (number !== undefined) return withNumber(control, number + steps * stepOf(control));
  if (kind !== "formula") return value;
  const [, start, sign = "+", bonus = "0"] = /^(.*?)(?:\s*([+-])\s*(\d+))?$/.exec(value) ?? [];
  if (bonus === "0" && !/d\d+$/.test(value)) {
    const last = /(?<![\w.])\d+(?![\w.])(?=\D*$)/;
    return value.replace(last, (digits) => String(Math.max(0, Number(digits) + steps)));
  }
  const total = Number(sign + bonus) + steps;
  return total === 0 ? start : `${start} ${total < 0 ? "-" : "+"} ${Math.abs(total)}`;
}
