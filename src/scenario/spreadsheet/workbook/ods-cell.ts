import { parseNumber } from "../../../text/numbers.js";
import { type Cell, errorCell, isErrorValue } from "../grid.js";
import { DATE, numberCell, textCell, UNCALCULATED } from "./sheet.js";
import type { Attributes } from "./xml.js";

const MOST_SPACES = 100;

/** Gathers one cell of an OpenDocument spreadsheet, from its attributes and the elements inside it. */
export class OdsCell {
  private readonly paragraphs: string[] = [];
  /** The paragraph that is open. */
  private paragraph?: string;
  /** A run of white space is one space, and counts only if more follows it. Real spaces, tabs and breaks are elements. */
  private hasSpace = false;

  constructor(readonly attributes: Attributes) {}

  open(element: string, { "text:c": count = "1" }: Attributes): void {
    if (isParagraph(element)) this.paragraph = "";
    else if (element === "text:s") this.add(" ".repeat(Math.min(Number(count), MOST_SPACES)));
    else if (element === "text:tab") this.add("\t");
    else if (element === "text:line-break") this.add("\n");
  }

  text(piece: string): void {
    for (const [i, word] of piece.split(/[ \t\r\n]+/).entries()) {
      this.hasSpace ||= i > 0;
      if (word) this.add(word);
    }
  }

  close(element: string): void {
    if (!isParagraph(element)) return;
    this.paragraphs.push(this.paragraph ?? "");
    this.paragraph = undefined;
  }

  /** The attributes hold the value, and the paragraphs only show it, unless it is text that no attribute holds. */
  value(): Cell | undefined {
    const { attributes } = this;
    const { "office:value-type": type, "office:value": number, "table:formula": formula } = attributes;
    const shown = this.paragraphs.join("\n");
    const text = attributes["office:string-value"] ?? shown;
    const isError = type === "error" || attributes["calcext:value-type"] === "error";
    if (isError || (formula && isErrorValue(shown || text))) return errorCell(shown || text);
    if (type === "date" || type === "time") return DATE;
    if (type === "boolean") return textCell(attributes["office:boolean-value"] ?? shown);
    if (type !== "string" && number?.trim())
      return numberCell(number, type === "percentage" ? 100 : percentScaleOf(Number(number), shown));
    // A formula whose result is empty text has an empty paragraph, and one never worked out has none.
    return formula && type !== "string" && !text && this.paragraphs.length === 0 ? UNCALCULATED : textCell(text);
  }

  private add(text: string): void {
    if (this.paragraph !== undefined) this.paragraph += this.hasSpace && this.paragraph ? ` ${text}` : text;
    this.hasSpace = false;
  }
}

function isParagraph(element: string): boolean {
  return element === "text:p" || element === "text:h";
}

/** A plain number that is shown as 25% may be stored as 25 or as 0.25. */
function percentScaleOf(stored: number, shown: string): number | undefined {
  if (!shown.endsWith("%")) return undefined;
  const figure = parseNumber(shown.slice(0, -1).trim()) ?? stored;
  return Math.abs(figure - 100 * stored) < Math.abs(figure - stored) ? 100 : 1;
}
