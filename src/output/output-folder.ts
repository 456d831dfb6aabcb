import { appendFileSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { RunError } from "../runner/run-error.js";
import { fileProblem, inputError } from "../text/mistake.js";

const STAGING_PREFIX = ".writing-";
const BUFFERED_CHARACTERS = 1 << 16;

/** Files are written aside and moved into place together, so a run that stops leaves the earlier report whole. */
export class OutputFolder {
  /** Made at the first write, so that a process killed before then leaves nothing. */
  private staging: string | undefined;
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
      rmdirSync(mkdtempSync(join(path, STAGING_PREFIX)));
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
        this.attempt(name, () => renameSync(this.staged(name), join(this.path, name)));
      return result;
    } finally {
      if (this.staging !== undefined) rmSync(this.staging, { recursive: true, force: true });
      this.removeIfEmpty();
    }
  }

  private staged(name: string): string {
    this.staging ??= mkdtempSync(join(this.path, STAGING_PREFIX));
    return join(this.staging, name);
  }

  private flush(name: string): void {
    this.attempt(name, () => appendFileSync(this.staged(name), this.pending.get(name) ?? ""));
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
