import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmdirSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { RunError } from "../runner/run-error.js";
import { realPath } from "../scenario/read/read-file.js";
import { fileProblem, inputError } from "../text/mistake.js";

/** A single file that is replaced whole or not at all. */
export class OutputFile {
  /** A pipe or a device, which is written to and must never be replaced. */
  private readonly isStream: boolean;

  /** Fails at once if the file cannot be written, and leaves nothing behind. */
  constructor(readonly path: string) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory() || /[\\/]$/.test(path)) throw new Error("it is a folder");
      if (stats) accessSync(path, constants.W_OK);
      this.isStream = stats !== undefined && !stats.isFile();
      if (this.isStream) return;
      let folder = dirname(realPath(path));
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      rmdirSync(mkdtempSync(join(folder, ".writing-")));
    } catch (error) {
      throw inputError(path, `cannot write there: ${fileProblem(error)}`);
    }
  }

  write(text: string): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      (this.isStream ? appendFileSync : writeFileAtomic.sync)(this.path, text);
    } catch (error) {
      throw new RunError(`cannot write ${this.path}: ${fileProblem(error)}`);
    }
  }
}
