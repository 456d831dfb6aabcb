// For the round numbers along an axis. A figure itself is worded as its table has it.

export function asPercent(rate: number): string {
  return `${Number((rate * 100).toFixed(1))}%`;
}

export function asAmount(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** A difference of two rates, in percentage points. */
export function asPoints(change: number): string {
  const points = Number((change * 100).toFixed(2));
  return `${points > 0 ? "+" : ""}${points}`;
}
