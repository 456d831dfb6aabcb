import { dirname, resolve } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { realPath } from "../../scenario/read/read-file.js";

/** A program may save in several steps, as Excel does. The files are read when they have been still for so long. */
const STILL_MILLISECONDS = 100;

/** Tells of files that are saved, made or removed. */
export class FileWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly changed = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly onChange: (files: readonly string[]) => void) {}

  /** The file need not exist. Its folder is what is watched, since many programs save by putting a new file in its place. */
  add(path: string): void {
    for (const file of [path, realPath(path)]) {
      if (this.watchers.has(file) || this.isClosed) continue;
      const [folder, since] = [dirname(file), Date.now()];
      let isReady = false;
      const ignored = (other: string): boolean => ![file, folder].includes(resolve(other));
      const watcher = watch(folder, { depth: 0, ignored, alwaysStat: true })
        .on("ready", () => {
          isReady = true;
        })
        // It may be saved between its being read and its being watched.
        .on("add", (_, stats) => (isReady || (stats?.mtimeMs ?? 0) >= since) && this.note(path))
        .on("change", () => this.note(path))
        .on("unlink", () => this.note(path))
        // Excel locks a file while it saves. The page has a button that reads the files again.
        .on("error", () => {});
      this.watchers.set(file, watcher);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await Promise.all([...this.watchers.values()].map((watcher) => watcher.close()));
  }

  private note(file: string): void {
    this.changed.add(file);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const files = [...this.changed];
      this.changed.clear();
      this.onChange(files);
    }, STILL_MILLISECONDS);
  }
}
