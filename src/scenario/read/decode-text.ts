import { isUtf8 } from "node:buffer";
import { InputError, inputError } from "../../text/mistake.js";

/** A file's text, from UTF-8, UTF-16 or Windows-1252, with `\n` ending each line. */
export function decodeText(bytes: Buffer, file: string): string {
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which has no dashes or curly quotes.
  const decoder = new TextDecoder(utf16Of(bytes) ?? encodingOf(bytes, file));
  const text = decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
  if (text.includes("\0")) throw inputError(file, "is not a text file; save it as UTF-8");
  // DOS programs end a file with Ctrl-Z.
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text).replace(/\r\r\n|\r\n?/g, "\n");
}

/** Which kind of UTF-16 the bytes start in, if any. */
export function utf16Of([first, second]: Buffer): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? "utf-16be" : undefined;
}

function encodingOf(bytes: Buffer, file: string): string {
  if (isUtf8(bytes)) return "utf-8";

  // Western text has its accents one or two at a time, and never a pair of bytes that UTF-8 would read as one letter.
  const raw = bytes.toString("latin1");
  const foreign =
    /[\xc2-\xdf][\x80-\x90\x98-\x9f\xa1-\xba\xbc-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|([\x80-\xff])(?!\1{3})[\x80-\xff]{3}/.exec(
      raw,
    );
  if (foreign === null || raw.includes("\0")) return "windows-1252";
  const line = raw.slice(0, foreign.index).split("\n").length;
  const message = "the text is not all in UTF-8, UTF-16 or Windows-1252; save the file as UTF-8";
  throw new InputError([{ source: file, line, message }]);
}
