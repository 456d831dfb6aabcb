import { load, mistakesIn } from "../support/fights.js";

/** A Posture scenario of two fighters, with `more` after the archetypes. */
export function duel(more = "") {
  return `ruleset: posture
moves:
  jab: {damage: 1d6}
  hook: {damage: 2d6}
archetypes:
  a: {life: 20, moves: [jab, hook]}
  b: {life: 30, moves: [jab]}
${more}`;
}

export async function resolved(content, options = {}, others = {}) {
  return (await load(content, options, others)).resolved;
}

/** All of the mistakes as one text. */
export async function refusal(content, options = {}, others = {}) {
  return (await mistakesIn(content, options, others)).join("\n");
}

export function pairsOf({ matchups }) {
  return matchups.map(({ a, b }) => `${a}-${b}`);
}

export const STYLES = `ruleset: critical-beatdown
moves: {punch: {type: strike, damage: body}, slam: {type: grapple, damage: 2d6}}
styles: {boxing: {moves: [punch]}, judo: {moves: [slam]}, "52": {moves: [punch]}}
`;

export function utf16(text) {
  return Buffer.from(text, "utf16le");
}
