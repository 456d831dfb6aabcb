import { AsyncLocalStorage } from "node:async_hooks";
import { resolve } from "node:path";

const noted = new AsyncLocalStorage<string[]>();

/** Runs `read`, and keeps a list of the files that it notes, apart from any other reading that is under way. */
export function notingInputs<Result>(read: () => Result): Result {
  return noted.run([], read);
}

let listener: ((file: string) => void) | undefined;

/** Tells of each file before it is read, even if the reading then fails or never ends. */
export function onEachInput(listen: (file: string) => void): void {
  listener = listen;
}

export function noteInput(file: string): void {
  listener?.(resolve(file));
  noted.getStore()?.push(resolve(file));
}

/** The files noted so far, which no command may write over. */
export function notedInputs(): readonly string[] {
  return noted.getStore() ?? [];
}
