import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { RunError } from "../runner/run-error.js";
import { realPath } from "../scenario/read/read-file.js";
import { fileProblem, InputError, inputError } from "../text/mistake.js";
import type { FileKind } from "./file-kinds.js";
import { reasonToKeep } from "./overwriting.js";
import { refusal } from "./replace-files.js";

/** A single file that is replaced whole or not at all. */
export class OutputFile {
  /** A pipe or a device, which is written to and must never be replaced. */
  private readonly isStream: boolean;

  /** Fails at once if the file cannot be written, is among the command's `inputs` or is of another kind. */
  constructor(
    readonly path: string,
    kind: FileKind,
    inputs: readonly string[],
  ) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory() || /[\\/]$/.test(path)) throw new Error("it is a folder");
      if (stats) accessSync(path, constants.W_OK);
      this.isStream = stats !== undefined && !stats.isFile();
      if (this.isStream) return;
      const reason = reasonToKeep(path, kind, inputs);
      if (reason) throw inputError(path, `will not replace this file, since ${reason}; move it, or name another`);
      let folder = dirname(realPath(path));
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      rmdirSync(mkdtempSync(join(folder, ".writing-")));
    } catch (error) {
      throw error instanceof InputError ? error : inputError(path, `cannot write there: ${fileProblem(error)}`);
    }
  }

  write(text: string): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      (this.isStream ? appendFileSync : writeFileAtomic.sync)(this.path, text);
    } catch (error) {
      throw new RunError(refusal(this.path, error) + this.keep(text));
    }
  }

  /** Saves the text beside the file if it can, and says where. */
  private keep(text: string): string {
    if (this.isStream) return "";
    try {
      const kept = join(mkdtempSync(join(dirname(this.path), "new-report-")), basename(this.path));
      writeFileSync(kept, text);
      return `\nThe earlier file is unchanged. The new one is ${kept}`;
    } catch {
      return "";
    }
  }
}

/** Writes each file that it can, and then fails for those that it could not. */
export function writeEach(files: readonly (readonly [OutputFile | undefined, () => string])[]): void {
  const problems: string[] = [];
  for (const [file, text] of files) {
    try {
      file?.write(text());
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new RunError(problems.join("\n"));
}
