import { createReadStream } from "node:fs";
import { safe } from "../../text/safe.js";
import { withoutPasswords } from "./passwords.js";

export { safe };

function safeLines(text: string): string {
  return text.split("\n").map(safe).join("\n");
}

let writeResult = (text: string): unknown => process.stdout.write(text);

/** From now on standard output holds results alone. All else, such as a plug-in's log, goes to standard error. */
export function reserveOutput(): void {
  writeResult = process.stdout.write.bind(process.stdout);
  process.stdout.write = ((...args: Parameters<typeof process.stderr.write>) => {
    process.stderr.write(...args);
    // A writer that was told to wait would wait for the wrong stream.
    return true;
  }) as typeof process.stdout.write;
}

/** Results go to standard output. Pass a name through `safe` first if its line breaks would spoil the layout. */
export function print(text: string): void {
  writeResult(`${safeLines(text)}\n`);
}

/** JSON's own escapes are the ones that `safe` uses, so this is still the same JSON. */
export function printJson(result: object): void {
  print(JSON.stringify(result, null, 2));
}

/** Prints a file of JSON as `printJson` would, without holding it whole. */
export async function printJsonFile(path: string): Promise<void> {
  for await (const text of createReadStream(path, "utf8")) writeResult(safeLines(text));
}

/** Progress, warnings and errors go to standard error. */
export function note(text: string): void {
  process.stderr.write(`${safeLines(withoutPasswords(text))}\n`);
}

/** A sentence or a few, which may hold the user's words. */
export function paragraph(text: string): string {
  return wrapped(safe(text), terminalWidth()).join("\n");
}

/** Breaks a line where `spaces` allows, so a word that is too long has a line to itself. */
export function wrapped(text: string, width: number, spaces = / /): string[] {
  const lines: string[] = [];
  for (const word of text.split(spaces)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Whether a terminal shows every line unbroken. A file or a pipe has room for any. */
export function fitsTerminal(text: string): boolean {
  const { columns } = process.stdout;
  return !columns || text.split("\n").every((line) => line.length <= columns);
}

export function terminalWidth(): number {
  return process.stdout.columns || 120;
}
