import { Parser } from "saxen";
import { fromBufferPromise } from "yauzl";
import { LIMITS } from "../../limits.js";
import { plainText } from "../../text/typed-text.js";
import { grouped, ParseError } from "../../text/wording.js";
import { excessOf } from "./grid.js";

const MOST_PARTS = 2_000;
const EXCEL_ROWS = 1_048_576;

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly xml: string;
}

/** A row from 1 and a column from 0. */
export type Address = readonly [row: number, column: number];

/** What the reader of values does not tell: it gives an error, a formula with no result and a merged cell as empty. */
export interface Survey {
  readonly faults: { readonly at: Address; readonly fault: string }[];
  readonly merges: (readonly [Address, Address])[];
}

/** A workbook's XML files. The limit is on the bytes that really come out, whatever sizes the archive claims. */
export async function unpack(bytes: Buffer): Promise<Map<string, string>> {
  const archive = await fromBufferPromise(bytes);
  if (archive.entryCount > MOST_PARTS)
    throw new ParseError(`the workbook is over the limit of ${grouped(MOST_PARTS)} parts`);
  const parts = new Map<string, string>();
  let size = 0;
  for await (const entry of archive.eachEntry()) {
    if (!/\.(?:xml|rels)$/.test(entry.fileName)) continue;
    const chunks: Buffer[] = [];
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      size += chunk.length;
      if (size > LIMITS.fileBytes) {
        throw new ParseError(`the workbook unpacks to over the limit of ${LIMITS.fileBytes / 1e6} MB for a file`);
      }
      chunks.push(chunk);
    }
    parts.set(entry.fileName, Buffer.concat(chunks).toString());
  }
  return parts;
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The attributes of each element of that name. */
function elementsIn(xml: string | undefined, element: string): Record<string, string>[] {
  if (xml === undefined) throw new Error("a part is missing");
  const found: Record<string, string>[] = [];
  const parser = new Parser().on("openTag", (name, attributes, decode) => {
    if (withoutPrefix(name) !== element) return;
    found.push(
      Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [withoutPrefix(key), decode(value)])),
    );
  });
  parser.parse(xml);
  return found;
}

export function sheetsIn(parts: ReadonlyMap<string, string>): Sheet[] {
  const links = elementsIn(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const paths = new Map(links.filter(({ Type }) => Type.endsWith("/worksheet")).map(({ Id, Target }) => [Id, Target]));
  return elementsIn(parts.get("xl/workbook.xml"), "sheet").flatMap(({ name, id, state = "visible" }) => {
    const path = paths.get(id);
    paths.delete(id);
    const xml = path && parts.get(path.startsWith("/") ? path.slice(1) : `xl/${path}`);
    return xml ? [{ name, isHidden: state !== "visible", xml }] : [];
  });
}

/** Scripts that write workbooks store 0 for every formula, and ask the spreadsheet to work them out on opening. */
export function awaitsCalculation(parts: ReadonlyMap<string, string>): boolean {
  return elementsIn(parts.get("xl/workbook.xml"), "calcPr").some(({ fullCalcOnLoad }) =>
    /^(?:1|true)$/.test(fullCalcOnLoad),
  );
}

function addressOf(reference: string): Address {
  const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  if (!letters) throw new Error("a cell has no address");
  return [Number(row), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

/** Throws a `ParseError` if the values reach past a limit, since the reader fills the whole rectangle around them. */
export function surveyOf({ xml }: Sheet, isUncalculated: boolean): Survey {
  const survey: Survey = { faults: [], merges: [] };
  let [rows, columns] = [0, 0];
  let cell = { address: "", type: "", isFormula: false, value: undefined as string | undefined };
  let element = "";
  const reach = ([row, column]: Address): void => {
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column + 1)];
    const excess = excessOf(rows, columns);
    if (excess) throw new ParseError(excess);
  };

  const parser = new Parser().on("openTag", (name, attributes) => {
    element = withoutPrefix(name);
    if (element === "c") cell = { address: attributes().r, type: attributes().t, isFormula: false, value: undefined };
    else if (element === "f") cell.isFormula = true;
    else if (element === "v" || element === "is") cell.value = "";
    else if (element === "row" && Number(attributes().r) > EXCEL_ROWS) reach([EXCEL_ROWS, 0]);
    else if (element === "mergeCell") {
      const [from, to = from] = attributes().ref.split(":").map(addressOf);
      survey.merges.push([from, to]);
    }
  });
  parser.on("text", (text) => {
    if (element === "v" || element === "t") cell.value += text;
  });
  parser.on("closeTag", (name) => {
    element = "";
    const { address, type, isFormula, value } = cell;
    if (withoutPrefix(name) !== "c" || !(value || isFormula)) return;
    const at = addressOf(address);
    reach(at);
    const hasNoResult = value === undefined || (value === "" && type !== "str") || (value === "0" && isUncalculated);
    if (type === "e") survey.faults.push({ at, fault: `the cell shows the error ${plainText(value ?? "")}` });
    else if (isFormula && hasNoResult) {
      survey.faults.push({
        at,
        fault: "the cell's formula has no saved result; open the workbook in a spreadsheet and save it",
      });
    }
  });
  parser.parse(xml);
  return survey;
}
