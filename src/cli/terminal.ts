import { withoutPasswords } from "./passwords.js";

/** Control characters, and the marks that reorder or break a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text on one line, with nothing in it that a terminal would obey. */
export function safe(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function safeLines(text: string): string {
  return `${text.split("\n").map(safe).join("\n")}\n`;
}

/** Results go to standard output. Pass a name through `safe` first if its line breaks would spoil the layout. */
export function print(text: string): void {
  process.stdout.write(safeLines(text));
}

/** JSON's own escapes are the ones that `safe` uses, so this is still the same JSON. */
export function printJson(result: object): void {
  print(JSON.stringify(result, null, 2));
}

/** Progress, warnings and errors go to standard error. */
export function note(text: string): void {
  process.stderr.write(safeLines(withoutPasswords(text)));
}

export function terminalWidth(): number {
  return process.stdout.columns || 120;
}
