import { LIMITS } from "../limits.js";
import { plainText } from "./typed-text.js";
import { ParseError, quoted } from "./wording.js";

/** A place inside a scenario or an archetype, such as `["perks", 1]`. */
export type Path = readonly (string | number)[];

/** A path as `--set` takes it: `archetypes["Dr. No"].tactics[0].when`. */
export function formatPath(path: Path): string {
  return path
    .map((step, i) => {
      if (typeof step === "number") return `[${step}]`;
      if (!/^[^\s.[\]"=\p{C}]+(?: [^\s.[\]"=\p{C}]+)*$/u.test(step)) return `[${JSON.stringify(step)}]`;
      return i === 0 ? step : `.${step}`;
    })
    .join("");
}

export function valueAt(root: unknown, path: Path): unknown {
  const inside = (data: unknown, step: string | number): unknown =>
    typeof data === "object" && data !== null && Object.hasOwn(data, step) ? Reflect.get(data, step) : undefined;
  return path.reduce(inside, root);
}

const STEP = /\[(\d{1,9})\]|\[("(?:[^"\\]|\\.)*")\]|\['([^']*)'\]|(?:^|\.)([^.[\]=]+)/y;

/** Splits `PATH=VALUE`. Throws a `ParseError`. */
export function parseAssignment(typed: string): { path: Path; value: string } {
  const text = plainText(typed).trim();
  const path: (string | number)[] = [];
  STEP.lastIndex = 0;
  do {
    const position = STEP.lastIndex;
    const match = STEP.exec(text);
    if (!match) {
      const problem = position === text.length ? "a value is missing" : `cannot read ${quoted(text.slice(position))}`;
      throw new ParseError(`${problem}; write PATH=VALUE, as in archetypes.boxer.body=6`);
    }
    path.push(match[1] ? Number(match[1]) : match[2] ? unquoted(match[2]) : (match[3] ?? match[4]));
    if (path.length > LIMITS.depth) throw new ParseError(`the path is over the limit of ${LIMITS.depth} deep`);
  } while (!text.slice(STEP.lastIndex).trimStart().startsWith("="));
  return { path, value: text.slice(text.indexOf("=", STEP.lastIndex) + 1).trim() };
}

function unquoted(text: string): string {
  try {
    return plainText(JSON.parse(text));
  } catch {
    throw new ParseError(`cannot read the quoted name ${text}`);
  }
}
