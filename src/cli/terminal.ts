import { safe } from "../report/safe.js";
import { withoutPasswords } from "./passwords.js";

export { safe };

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
