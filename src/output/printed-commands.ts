import type { Matchup } from "../scenario/matchups.js";

/** A page has no process, and asks its reader's browser. */
const host = globalThis as { process?: { platform: string }; navigator?: { platform: string } };
const IS_WINDOWS = /^win/i.test((host.process ?? host.navigator)?.platform ?? "");

/**
 * One argument of a command that a user may paste. Most are written so that a POSIX shell, PowerShell and cmd.exe all
 * read them alike; the rest are written for a POSIX shell, or on Windows for PowerShell.
 */
export function shellWord(word: string, isWindows = IS_WINDOWS): string {
  if (/^[\p{L}\p{N}_./:=+%-]+$/u.test(word)) return word;
  if (!(isWindows ? /[$`"\u201c-\u201e]|\\$/ : /[$`"\\!]/).test(word)) return `"${word}"`;
  return `'${isWindows ? word.replace(/['\u2018-\u201b]/g, "$&$&") : word.replaceAll("'", `'\\''`)}'`;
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
  return `npx fairfight replay ${words.map((word) => shellWord(word)).join(" ")}`;
}
