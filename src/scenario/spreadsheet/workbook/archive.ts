import { unescape as percentDecoded } from "node:querystring";
import { type Entry, fromBufferPromise } from "yauzl";
import { LIMITS } from "../../../limits.js";
import { grouped, ParseError } from "../../../text/wording.js";
import { utf16Of } from "../../read/decode-text.js";
import { type Visitor, xmlReader } from "./xml.js";

const MOST_PARTS = 2_000;

/** Walks through one of an archive's XML files, and unpacks no more than `most` bytes of it. False if there is none. */
export type Scan = (path: string, visitor: Visitor, most?: number) => Promise<boolean>;

export async function openArchive(bytes: Buffer): Promise<Scan> {
  const archive = await fromBufferPromise(bytes);
  if (archive.entryCount > MOST_PARTS)
    throw new ParseError(`the workbook is over the limit of ${grouped(MOST_PARTS)} parts`);
  const entries = new Map<string, Entry>();
  for await (const entry of archive.eachEntry()) entries.set(keyOf(entry.fileName), entry);

  return async (path, visitor, most = LIMITS.fileBytes) => {
    const entry = entries.get(keyOf(path));
    if (entry === undefined) return false;
    const reader = xmlReader(visitor);
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    let size = 0;
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      size += chunk.length;
      if (size > most) throw new ParseError(`the workbook unpacks to over the limit of ${most / 1e6} MB for a file`);
      decoder ??= new TextDecoder(utf16Of(chunk) ?? "utf-8", { fatal: true });
      reader.write(decoder.decode(chunk, { stream: true }));
    }
    return true;
  };
}

/** A part's name is the same in any letter case, and whether or not it is percent-encoded. */
function keyOf(path: string): string {
  return percentDecoded(path).toLowerCase();
}
