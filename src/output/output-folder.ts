import { appendFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { RunError } from "../runner/run-error.js";
import { fileProblem, InputError, inputError } from "../text/mistake.js";
import { messageOf } from "../text/wording.js";
import { kindOf } from "./file-kinds.js";
import { isOfKind, reasonToKeep } from "./overwriting.js";
import { replaceFiles } from "./replace-files.js";

const STAGING_PREFIX = ".writing-";
const KEPT_PREFIX = "new-report-";
const BUFFERED_BYTES = 1 << 18;

/** What is still to be written of a file. It waits as bytes, which the garbage collector need not copy as it would text. */
class Pending {
  readonly bytes = Buffer.allocUnsafe(BUFFERED_BYTES);
  length = 0;
}

/** Files are written aside and moved into place together, so a run that stops leaves the earlier report whole. */
export class OutputFolder {
  /** The characters written so far. */
  size = 0;
  /** Made at the first write, so that a process killed before then leaves nothing. */
  private staging: string | undefined;
  private readonly created: string | undefined;
  private readonly pending = new Map<string, Pending>();

  /**
   * Fails at once if the folder cannot be written, or if one of the files `names` in it is among the command's `inputs`
   * or is someone else's. `sometimes` are the report's other files, which may be written too. Any file of either list
   * that is not written this time is removed, if an earlier report left it.
   */
  constructor(
    readonly path: string,
    private readonly names: readonly string[],
    private readonly inputs: readonly string[],
    private readonly sometimes: readonly string[] = [],
  ) {
    try {
      this.created = mkdirSync(resolve(path), { recursive: true });
      const blocked = names.find((name) => statSync(join(path, name), { throwIfNoEntry: false })?.isDirectory());
      if (blocked) throw new Error(`${blocked} is a folder`);
      const mistakes = names.flatMap((name) => {
        const reason = this.reasonToKeep(name);
        const message = `a report would replace this file, but ${reason}; move it, or give --out another folder`;
        return reason ? [{ source: join(path, name), message }] : [];
      });
      if (mistakes.length > 0) throw new InputError(mistakes);
      rmdirSync(mkdtempSync(join(path, STAGING_PREFIX)));
    } catch (error) {
      throw error instanceof InputError ? error : inputError(path, `cannot write there: ${fileProblem(error)}`);
    }
  }

  append(name: string, text: string): void {
    const pending = this.pending.get(name) ?? new Pending();
    this.pending.set(name, pending);
    this.size += text.length;
    if (pending.length + Buffer.byteLength(text) > BUFFERED_BYTES) this.flush(name, pending, text);
    else pending.length += pending.bytes.write(text, pending.length);
  }

  /** Runs `write`, and then moves its files into place, unless it failed or was interrupted. */
  async fill<Result>(signal: AbortSignal | undefined, write: () => Result | Promise<Result>): Promise<Result> {
    try {
      const result = await write();
      for (const [name, pending] of this.pending) this.flush(name, pending);
      // Lets a Ctrl-C that came while writing be heard.
      await setImmediate();
      signal?.throwIfAborted();
      if (this.staging !== undefined) this.moveIntoPlace(this.staging);
      return result;
    } finally {
      if (this.staging !== undefined) rmSync(this.staging, { recursive: true, force: true });
      this.removeIfEmpty();
    }
  }

  private reasonToKeep(name: string): string | undefined {
    return reasonToKeep(join(this.path, name), kindOf(name), this.inputs);
  }

  private flush(name: string, pending: Pending, more = ""): void {
    try {
      // The folder may have been deleted during a long run.
      mkdirSync(resolve(this.path), { recursive: true });
      this.staging ??= mkdtempSync(join(this.path, STAGING_PREFIX));
      appendFileSync(join(this.staging, name), pending.bytes.subarray(0, pending.length));
      if (more !== "") appendFileSync(join(this.staging, name), more);
      pending.length = 0;
    } catch (error) {
      throw new RunError(`cannot write ${join(this.path, name)}: ${fileProblem(error)}`);
    }
  }

  private moveIntoPlace(staging: string): void {
    const fresh = [...this.pending.keys()];
    try {
      for (const name of fresh) {
        // The next run would refuse to replace it.
        if (!isOfKind(join(staging, name), kindOf(name))) throw new Error(`${name} fits no row of file-kinds.ts`);
        const reason = this.reasonToKeep(name);
        if (reason) throw new Error(`will not replace ${join(this.path, name)}: ${reason}`);
      }
      const stale = [...new Set([...this.names, ...this.sometimes])].filter(
        (name) => !fresh.includes(name) && existsSync(join(this.path, name)) && !this.reasonToKeep(name),
      );
      replaceFiles(this.path, staging, fresh, stale);
    } catch (error) {
      throw new RunError(
        `${messageOf(error)}\nThe earlier report is unchanged. The new one is in ${this.keep(staging)}`,
      );
    }
  }

  /** Saves the staged files from being tidied away, and says where they are. */
  private keep(staging: string): string {
    this.staging = undefined;
    const kept = join(this.path, basename(staging).replace(STAGING_PREFIX, KEPT_PREFIX));
    try {
      renameSync(staging, kept);
      return kept;
    } catch {
      return staging;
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
