import { SaxesParser, type SaxesTagNS } from "saxes";

const MOST_DEPTH = 200;
const OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns";

/** A file may give a namespace any prefix, so visitors get the usual one. Strict .xlsx files use those at purl.oclc.org. */
const PREFIXES = new Map([
  ["", ""],
  ["http://schemas.openxmlformats.org/spreadsheetml/2006/main", ""],
  ["http://purl.oclc.org/ooxml/spreadsheetml/main", ""],
  ["http://schemas.openxmlformats.org/package/2006/relationships", ""],
  ["http://schemas.openxmlformats.org/officeDocument/2006/relationships", "r:"],
  ["http://purl.oclc.org/ooxml/officeDocument/relationships", "r:"],
  ["http://schemas.openxmlformats.org/markup-compatibility/2006", "mc:"],
  [`${OPEN_DOCUMENT}:office:1.0`, "office:"],
  [`${OPEN_DOCUMENT}:table:1.0`, "table:"],
  [`${OPEN_DOCUMENT}:text:1.0`, "text:"],
  [`${OPEN_DOCUMENT}:style:1.0`, "style:"],
  [`${OPEN_DOCUMENT}:drawing:1.0`, "draw:"],
  [`${OPEN_DOCUMENT}:manifest:1.0`, "manifest:"],
  ["urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0", "calcext:"],
]);

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Visitor {
  /** Whether to pass over an element with all that is in it. */
  skips?(element: string): boolean;
  open?(element: string, attributes: Attributes): void;
  /** An element's text may come in several pieces. */
  text?(text: string): void;
  close?(element: string): void;
}

/** Tells the visitor of the XML that is written to it. */
export function xmlReader({ skips, open, text, close }: Visitor): { write(xml: string): unknown } {
  const parser = new SaxesParser({ xmlns: true });
  let [depth, skipped] = [0, 0];
  parser.on("opentag", (tag) => {
    // The parser looks for a prefix through all the elements that are open.
    if (++depth > MOST_DEPTH) throw new Error(`it is nested over ${MOST_DEPTH} deep`);
    const element = nameOf(tag);
    if (skipped > 0 || skips?.(element)) skipped++;
    else open?.(element, attributesOf(tag));
  });
  parser.on("closetag", (tag) => {
    depth--;
    if (skipped > 0) skipped--;
    else close?.(nameOf(tag));
  });
  for (const event of ["text", "cdata"] as const) parser.on(event, (found) => skipped === 0 && text?.(found));
  // The archive's checks show damage. What is left are slips that spreadsheets pass over, such as a control character.
  parser.on("error", () => {});
  return parser;
}

function nameOf({ uri, local }: { uri: string; local: string }): string {
  return (PREFIXES.get(uri) ?? `${uri}:`) + local;
}

function attributesOf(tag: SaxesTagNS): Attributes {
  const attributes: Record<string, string> = {};
  for (const attribute of Object.values(tag.attributes)) attributes[nameOf(attribute)] = attribute.value;
  return attributes;
}
