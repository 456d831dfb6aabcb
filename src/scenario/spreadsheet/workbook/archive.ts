import { SaxesParser } from "saxes";
import { type Entry, fromBufferPromise } from "yauzl";
import { LIMITS } from "../../../limits.js";
import { grouped, ParseError } from "../../../text/wording.js";

const MOST_PARTS = 2_000;

export type Attributes = Readonly<Record<string, string>>;

/** Elements are named without their prefix, and attributes with it. */
export interface Visitor {
  open?(element: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(element: string): void;
}

/** Walks through one of an archive's XML files, and unpacks no more than `most` bytes of it. */
export type Scan = (path: string, visitor: Visitor, most?: number) => Promise<void>;

export async function openArchive(bytes: Buffer): Promise<Scan> {
  const archive = await fromBufferPromise(bytes);
  if (archive.entryCount > MOST_PARTS)
    throw new ParseError(`the workbook is over the limit of ${grouped(MOST_PARTS)} parts`);
  const entries = new Map<string, Entry>();
  for await (const entry of archive.eachEntry()) entries.set(entry.fileName, entry);

  return async (path, { open, text, close }, most = LIMITS.fileBytes) => {
    const entry = entries.get(path);
    if (entry === undefined) return;
    const parser = new SaxesParser();
    parser.on("opentag", ({ name, attributes }) => open?.(name.slice(name.indexOf(":") + 1), attributes));
    parser.on("closetag", ({ name }) => close?.(name.slice(name.indexOf(":") + 1)));
    parser.on("text", (found) => text?.(found));
    // The archive's checks show damage. What is left are slips that spreadsheets pass over, such as a control character.
    parser.on("error", () => {});
    let size = 0;
    for await (const chunk of (await archive.openReadStreamPromise(entry)).setEncoding("utf8")) {
      size += Buffer.byteLength(chunk);
      if (size > most) throw new ParseError(`the workbook unpacks to over the limit of ${most / 1e6} MB for a file`);
      parser.write(chunk);
    }
  };
}
