import { inputError } from "../../text/mistake.js";
import { eitherReading, readingsOf } from "../../text/numbers.js";
import { formatPath, parseAssignment } from "../../text/path.js";
import { parseAmount } from "../../text/times.js";
import { ParseError, quoted, suggestion } from "../../text/wording.js";

/** The size that one `--step` gives. */
export interface AskedSize {
  /** The option as it was typed, for messages. */
  readonly source: string;
  readonly size: number;
  readonly isPercent: boolean;
}

/** What the `--step` options ask for: of single fields, and of all the others. */
export interface AskedSizes {
  readonly byField: ReadonlyMap<string, AskedSize>;
  readonly others?: AskedSize;
}

/** Reads `5%`, `1` and `FIELD=SIZE`. A field may have the archetype's own path before it. Throws an `InputError`. */
export function readSizes(typed: readonly string[], archetype: string, fields: readonly string[]): AskedSizes {
  const byField = new Map<string, AskedSize>();
  let others: AskedSize | undefined;
  for (const text of typed) {
    const source = `--step ${text}`;
    try {
      if (text.includes("=")) {
        const { path, value } = parseAssignment(text);
        const steps = path.map((step) => (typeof step === "string" ? step.trim() : step));
        const field = formatPath(steps[0] === "archetypes" && steps[1] === archetype ? steps.slice(2) : steps);
        if (!fields.includes(field)) {
          throw new ParseError(`${archetype} has no number ${quoted(field)} to weigh; ${suggestion(field, fields)}`);
        }
        byField.set(field, { source, ...sizeOf(value) });
      } else {
        others = { source, ...sizeOf(text) };
      }
    } catch (error) {
      throw error instanceof ParseError ? inputError(source, error.message) : error;
    }
  }
  return { byField, others };
}

function sizeOf(text: string): Omit<AskedSize, "source"> {
  const readings = readingsOf(text);
  if (readings?.mark === ",") throw new ParseError(eitherReading(text, readings));
  const size = parseAmount(text);
  if (size !== undefined && size > 0) return { size, isPercent: text.trim().endsWith("%") };
  throw new ParseError(`expected a size above 0, as in --step 5% or --step life=50, not ${quoted(text)}`);
}
