import { basename, dirname, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { RuleError } from "../../language/tree/terms.js";
import { messageOf } from "../../text/wording.js";
import { realPath } from "../read/read-file.js";
import type { RulesetSource } from "./load-ruleset.js";

export interface Fault {
  /** A line in one of the plug-in's own files, such as `./lib/dice.ts:12`, relative to the scenario. */
  readonly place: string | undefined;
  readonly message: string;
}

/** A line of a stack trace, which may or may not name a function. A path may hold brackets and spaces. */
const FRAME = /^\s+at (?:async )?(?:[^/\\]*? \((.+):(\d+):\d+\)|(.+):(\d+):\d+)$/gm;
/** How jiti reports a file that does not compile. */
const COMPILE_ERROR = /^\w+: ([\s\S]*?)\s*\n (.+):(\d+):\d+$/;

/** The files and lines that an error came through, innermost first. */
export function framesOf(error: unknown): { file: string; line: string }[] {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return [...stack.matchAll(FRAME)].map((frame) => {
    const file = frame[1] ?? frame[3];
    return { file: file.startsWith("file:") ? fileURLToPath(file) : file, line: frame[2] ?? frame[4] };
  });
}

/** What a ruleset threw, in its author's own terms. */
export function faultIn(source: RulesetSource, error: unknown): Fault {
  if (error instanceof RuleError && error.line)
    return { place: `${source.name}:${error.line}`, message: error.message };
  const own = ownFiles(source);
  const thrown = messageOf(error);
  const [, problem, file, line] = COMPILE_ERROR.exec(thrown) ?? [];
  if (problem !== undefined && source.plugin) {
    return { place: `${own.get(realPath(file)) ?? file}:${line}`, message: problem.replace(`${file}: `, "") };
  }
  const frame = framesOf(error).find((each) => own.has(realPath(each.file)));
  // Once compiled, a call of the import `roll` reads `(0 , _dice.roll)`.
  const message = thrown.split("\nRequire stack")[0].replace(/\(0 , _\w+\.(\w+)\)/g, "$1");
  return { place: frame && `${own.get(realPath(frame.file))}:${frame.line}`, message };
}

/** How the scenario would name each of the plug-in's files, by its real path. */
function ownFiles({ name, plugin }: RulesetSource): Map<string, string> {
  if (plugin === undefined) return new Map();
  const entry = realPath(plugin.path);
  return new Map(
    Object.keys(plugin.files).map((file) => [
      file === basename(plugin.path) ? entry : realPath(resolve(dirname(entry), file)),
      posix.join(posix.dirname(name), file).replace(/^(?!\.\.\/)/, "./"),
    ]),
  );
}
