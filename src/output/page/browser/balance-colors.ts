import type { ScaleOptions } from "@observablehq/plot";

export const DARK = matchMedia("screen and (prefers-color-scheme: dark)");

/** From losing through even to winning: orange to blue, which differ for every common kind of color blindness. */
const ON_LIGHT = ["#a8480a", "#f0a35e", "#ececec", "#7db4d8", "#1a5a9e"];
const ON_DARK = ["#f5ad6b", "#8f4a14", "#2c323b", "#235b94", "#8cc3ee"];

/** A scale of rates, from 0 to 1. Most of the change in color lies where balanced rosters do. */
export function balanceScale(): ScaleOptions {
  return { type: "linear", domain: [0, 0.3, 0.5, 0.7, 1], range: DARK.matches ? ON_DARK : ON_LIGHT, clamp: true };
}

/** The color of text that can be read on that rate's color. */
export function inkOn(rate: number): string {
  return Math.abs(rate - 0.5) > (DARK.matches ? 0.31 : 0.38) === DARK.matches ? "#000" : "#fff";
}
