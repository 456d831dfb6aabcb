import type { Matchup } from "../scenario/matchups.js";

/** One argument of a command that a user may paste into a POSIX shell. */
export function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./:=,+@%-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command that replays one fight of a run. */
export function replayCommand(
  file: string,
  { a, b }: Matchup,
  fight: number,
  seed: number,
  set: readonly string[],
): string {
  const options = ["--fight", String(fight), "--seed", String(seed), ...set.flatMap((text) => ["--set", text])];
  // A name that starts with a hyphen would be read as an option.
  const words = [file, a, b].some((word) => word.startsWith("-"))
    ? [...options, "--", file, a, b]
    : [file, a, b, ...options];
  return `npx fairfight replay ${words.map(shellWord).join(" ")}`;
}
