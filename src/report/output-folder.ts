import { appendFileSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { RunError } from "../runner/run-error.js";
import { fileProblem, inputError } from "../scenario/mistake.js";

const BUFFERED_CHARACTERS = 1 << 16;

/** Files are written aside and moved into place together, so a run that stops leaves the earlier report whole. */
export class OutputFolder {
  private readonly staging: string;
  private readonly created: string | undefined;
  private readonly pending = new Map<string, string>();

  /** Fails at once if the folder, or one of the files `names` in it, cannot be written. */
  constructor(
    readonly path: string,
    names: readonly string[],
  ) {
    try {
      this.created = mkdirSync(resolve(path), { recursive: true });
      const blocked = names.find((name) => statSync(join(path, name), { throwIfNoEntry: false })?.isDirectory());
      if (blocked) throw new Error(`${blocked} is a folder`);
      this.staging = mkdtempSync(join(path, ".writing-"));
    } catch (error) {
      throw inputError(path, `cannot write there: ${fileProblem(error)}`);
    }
  }

  append(name: string, text: string): void {
    const pending = (this.pending.get(name) ?? "") + text;
    this.pending.set(name, pending);
    if (pending.length > BUFFERED_CHARACTERS) this.flush(name);
  }

  /** Runs `write`, and then moves its files into place, unless it failed or was interrupted. */
  async fill<Result>(signal: AbortSignal | undefined, write: () => Result | Promise<Result>): Promise<Result> {
    try {
      const result = await write();
      for (const name of this.pending.keys()) this.flush(name);
      // Lets a Ctrl-C that came while writing be heard.
      await setImmediate();
      signal?.throwIfAborted();
      for (const name of this.pending.keys())
        this.attempt(name, () => renameSync(join(this.staging, name), join(this.path, name)));
      return result;
    } finally {
      rmSync(this.staging, { recursive: true, force: true });
      this.removeIfEmpty();
    }
  }

  private flush(name: string): void {
    this.attempt(name, () => appendFileSync(join(this.staging, name), this.pending.get(name) ?? ""));
    this.pending.set(name, "");
  }

  private attempt(name: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new RunError(`cannot write ${join(this.path, name)}: ${fileProblem(error)}`);
    }
  }

  private removeIfEmpty(): void {
    if (this.created === undefined) return;
    try {
      for (let folder = resolve(this.path); folder.startsWith(this.created); folder = dirname(folder))
        rmdirSync(folder);
    } catch {
      // It holds files, and so stays.
    }
  }
}
