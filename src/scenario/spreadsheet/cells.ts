import type { Shape } from "../../engine/api/fields.js";
import { InputError, type Mistake, type Place } from "../../text/mistake.js";
import { eitherReading, parseNumber, readingsOf, withoutMark } from "../../text/numbers.js";
import { exactPercent, ParseError, quoted } from "../../text/wording.js";
import { isList, isMap, type Node } from "../../text/yaml/node.js";
import { parseYaml } from "../../text/yaml/parse-yaml.js";
import { branchOf, isWithinReach } from "../validate/scalars.js";
import { fromEngineFormula } from "./engine-formula.js";
import type { Cell, SheetTarget } from "./grid.js";
import type { Field } from "./header.js";
import { cellOf, pathInto } from "./records/paths.js";

const REMARKED = /^([+\u2212-]?\d[\d.,/]*%?) ?\(([^()]*)\)$/;

/** What a sheet writes before decimals, where its other numbers show it. */
export type DecimalMark = "." | "," | undefined;

export interface CellContext {
  readonly place: Place;
  readonly table: SheetTarget;
  readonly decimalMark: DecimalMark;
  readonly isWorkbook: boolean;
  /** Under a header with a percent sign. */
  readonly percentScale?: PercentScale;
  /** Told what was taken from a cell that holds more than its field takes. */
  onShortened(taken: string, shown: string): void;
}

/** Under `Crit %`, 25 is 25%. Where no number is over 1, 0.25 may be 25% or 0.25%. */
export type PercentScale = "hundreds" | "unsure";

export function percentScaleOf(cells: readonly Cell[]): PercentScale {
  return cells.some(({ text, percent }) => percent === undefined && (parseNumber(text) ?? 0) > 1)
    ? "hundreds"
    : "unsure";
}

/** `1/4` as 0.25. `40/40` is more likely two figures. */
export function fractionOf(text: string): number | undefined {
  const [, over, under] = /^(\d+) ?\/ ?(\d+)$/.exec(text.normalize("NFKC").replace("\u2044", "/")) ?? [];
  return Number(over) < Number(under) ? Number(over) / Number(under) : undefined;
}

/** A stat block's `17 (natural armor)` as `17`, and `3+` as `3`. */
export function withoutRemark(text: string): string {
  return REMARKED.exec(text)?.[1] ?? withoutMark(text);
}

export function takesNumber(shape: Shape): boolean {
  return branchOf(shape, "integer", "number") !== undefined;
}

/** The decimal mark that a number proves its writer to use: `2,5` and `1.000.000` both prove the comma. */
export function decimalMarkOf(typed: string): DecimalMark {
  const text = typed.replace(/\s*%$/, "");
  const marks = text.match(/[.,]/g);
  if (!marks || readingsOf(text) || parseNumber(text) === undefined) return undefined;
  const isGrouping = marks.length > 1 && marks[0] === marks.at(-1);
  return (marks.at(-1) === ",") !== isGrouping ? "," : ".";
}

/** A cell as the YAML that it stands for. */
export function readCell(cell: Cell, field: Field, context: CellContext): Node {
  try {
    return nodeOf(cell, field, context);
  } catch (error) {
    if (error instanceof ParseError) return { place: context.place, value: cell.text, fault: error.message };
    throw error;
  }
}

function nodeOf(cell: Cell, { path, shape, unit }: Field, context: CellContext): Node {
  const { text, number, fault } = cell;
  const { place } = context;
  if (fault) throw new ParseError(fault);
  if (cell.node) return nestedIn(cell.node, { path, shape, unit }, context);
  if (text.toLowerCase() === "null") return { place, value: null };
  const named = nameWithId(text, shape, context);
  if (named !== undefined) return { place, value: named };
  const list = branchOf(shape, "array");
  const map = branchOf(shape, "object");
  if ((list || map) && /^(?:\[.*\]|\{.*\})$/s.test(text) && !isName(text, list?.items, context))
    return inYaml(text, place);

  if (shape["x-copies"]) return { place, value: text };
  if (list?.items && isDecisionList(path[0], list.items)) return { place, value: entriesIn(text, context) };
  if (isDecisionList(path[0], shape)) return entryIn(text, context);
  if (list && !takesNumber(shape)) {
    const items = isName(text, list.items, context) ? [text] : partsOf(text);
    return { place, value: items.map((item) => nodeOf({ text: item }, { path, shape: list.items || {} }, context)) };
  }
  if (map && (map === shape || text.includes(":"))) return mapIn(text, place);
  if (shape["x-kind"] === "rate" || (context.percentScale && shape.type === "number"))
    return { place, value: rateIn(cell, shape, context) };
  if (unit && (number ?? parseNumber(text) ?? readingsOf(text)) !== undefined)
    return { place, value: (number === undefined ? plainNumber(text, shape, context) : exactly(number)) + unit };
  if (number && cell.percent === number && takesNumber(shape)) context.onShortened(text, `${text}%`);
  if (number !== undefined) return { place, value: number, text: takesNumber(shape) ? exactly(number) : text };
  const typed = shape["x-kind"] === "formula" ? withoutMark(fromEngineFormula(text, shape["x-names"] ?? [])) : text;
  return { place, value: takesNumber(shape) ? figureIn(typed, shape, context) : text };
}

export function takesSeveral(shape: Shape): boolean {
  return branchOf(shape, "array", "object") !== undefined || (shape.type ?? shape.anyOf ?? shape.oneOf) === undefined;
}

/** A record's list or map, which is YAML already but for the ids in it. */
function nestedIn(node: Node, field: Field, context: CellContext): Node {
  const read = (item: Node, shape: Shape): Node[] => {
    const cell = cellOf(item);
    return cell ? [nodeOf(cell, { ...field, shape }, context)] : [];
  };
  const { value } = node;
  if (!takesSeveral(field.shape)) {
    const [only] = isList(value) && value.length === 1 ? read(value[0], field.shape) : [];
    if (only) return only;
    const advice = `pick one with a path that ends in ${pathInto(node)}`;
    throw new ParseError(`expected one value, not ${isList(value) ? "a list" : "a map"}; ${advice}`);
  }
  const shape = branchOf(field.shape, "array")?.items;
  if (!isList(value) || !shape) return node;
  const items = value.flatMap((item) => read(item, shape));
  // An engine lists a skill again for each condition under which it is used.
  const distinct = field.path.join() === "moves" ? new Map(items.map((item) => [item.value, item])).values() : items;
  return { place: context.place, value: [...distinct] };
}

/** The name of the row that has this id, unless the text is a name itself. */
function nameWithId(text: string, shape: Shape, context: CellContext): string | undefined {
  const other = shape["x-table"];
  const names = other === undefined ? [] : (context.table.namesWithId?.(other, text) ?? []);
  if (names.length === 0 || isName(text, shape, context)) return undefined;
  if (names.length === 1) return names[0];
  throw new ParseError(`the id ${text} is that of both ${quoted(names[0])} and ${quoted(names[1])} in ${other}`);
}

/** A rate is passed on with its percent sign, without which one over 100% would be taken for a slip. */
function rateIn({ text, number, percent }: Cell, shape: Shape, context: CellContext): string {
  if (percent !== undefined) return `${exactly(percent)}%`;
  const figure = number === undefined ? figureIn(text, shape, context) : exactly(number);
  if (!context.percentScale || !parseNumber(withoutRemark(text))) return figure;
  if (context.percentScale === "hundreds") return `${figure}%`;
  throw new ParseError(
    `under this header ${text} could be ${text}% or ${exactPercent(Number(figure))}; write its % sign`,
  );
}

/** Reads what printed tables hold: `135 (18d10 + 36)` is its number, or in a formula its dice, and `1/4` is 0.25. */
function figureIn(text: string, shape: Shape, context: CellContext): string {
  const [, figure, remark = ""] = REMARKED.exec(text) ?? [];
  const isFormula = shape["x-kind"] === "formula";
  const isNumber = !isFormula && !branchOf(shape, "string");
  const taken = isFormula && /^\d*d\d+(?: ?[+\u2212-] ?\d+)?$/.test(remark) ? remark : isNumber ? figure : undefined;
  if (taken !== undefined) context.onShortened(taken, text);
  const fraction = isNumber && branchOf(shape, "number") ? fractionOf(taken ?? text) : undefined;
  return fraction === undefined ? plainNumber(taken ?? text, shape, context) : exactly(fraction);
}

/** A stored 1.125 is in no doubt, so it is spelled in a way that could not be taken for 1125. */
function exactly(number: number): string {
  return readingsOf(String(number)) ? `${number}0` : String(number);
}

function isName(text: string, shape: Shape | undefined, { table }: CellContext): boolean {
  return shape?.["x-table"] !== undefined && table.namesIn(shape["x-table"]).has(text);
}

export function isDecisionList(field: string | number, entry: Shape): boolean {
  return (field === "tactics" || field === "defense") && branchOf(entry, "object")?.properties?.use !== undefined;
}

function plainNumber(text: string, shape: Shape, { decimalMark, isWorkbook }: CellContext): string {
  const readings = readingsOf(text);
  if (!readings) return /[, ]/.test(text) ? String(parseNumber(text) ?? text) : text;
  // A workbook's text was typed and not worked out, so in a column of whole numbers it is one.
  const isWhole = isWorkbook && shape.type === "integer" && readings.mark === "," && !Number.isInteger(readings.small);
  if (decimalMark === undefined && isWhole && isWithinReach(readings.large, shape)) return String(readings.large);
  if (decimalMark === undefined && isWithinReach(readings.large, shape))
    throw new ParseError(eitherReading(text, readings));
  return exactly(readings.mark === (decimalMark ?? readings.mark) ? readings.small : readings.large);
}

/** Semicolons and line breaks come first, so that items may hold commas. */
function partsOf(text: string, separator = /[;\n]/.test(text) ? /[;\n]/ : /,/): string[] {
  return text
    .split(separator)
    .map((part) => part.trim().replace(/,$/, ""))
    .filter(Boolean);
}

/** `wrestling: 4, boxing: 2`, with or without the colons. */
function mapIn(text: string, place: Place, read = (value: string): string | number => value): Node {
  const fields = new Map<string, Node>();
  for (const part of partsOf(text)) {
    const mark = Math.max(part.lastIndexOf(":"), part.lastIndexOf("="));
    const end = mark < 0 ? part.lastIndexOf(" ") : mark;
    const [name, value] = [part.slice(0, Math.max(end, 0)).trim(), part.slice(end + 1).trim()];
    if (!name || !value)
      throw new ParseError(`cannot read ${quoted(part)}; write each as name: value, as in boxing: 4, judo: 2`);
    if (fields.has(name)) throw new ParseError(`duplicate name ${quoted(name)}; remove one`);
    fields.set(name, { place, value: value === "null" ? null : read(value) });
  }
  return { place, value: fields };
}

/** `haymaker when opening; punch: 3, kick: 1`, or plainly `haymaker, punch`. */
function entriesIn(text: string, context: CellContext): Node[] {
  return partsOf(text, /[;\n]/)
    .flatMap((part) => (/:|\swhen\b/i.test(part) || isMove(part, context) ? [part] : partsOf(part)))
    .map((part) => entryIn(part, context));
}

function entryIn(text: string, context: CellContext): Node {
  const { place } = context;
  const at = isMove(text, context) ? -1 : text.search(/\swhen\b/i);
  const choice = at < 0 ? text : text.slice(0, at).trim();
  const weight = (typed: string): string | number => fractionOf(typed) ?? typed;
  const use =
    choice.includes(":") && !isMove(choice, context) ? mapIn(choice, place, weight) : { place, value: choice };
  if (at < 0 && !isMap(use.value)) return use;
  const entry = new Map([["use", use]]);
  if (at >= 0) entry.set("when", { place, value: text.slice(at + " when".length).trim() });
  return { place, value: entry };
}

function isMove(text: string, { table }: CellContext): boolean {
  return table.namesIn("moves").has(text);
}

function inYaml(text: string, place: Place): Node {
  const mistakes: Mistake[] = [];
  const placed = ({ value, text: typed }: Node): Node => {
    if (isMap(value))
      return { place, text: typed, value: new Map([...value].map(([key, field]) => [key, placed(field)])) };
    return { place, text: typed, value: isList(value) ? value.map(placed) : value };
  };
  try {
    const node = parseYaml(text, place.source, mistakes, false);
    if (mistakes.length > 0) throw new InputError(mistakes);
    return placed(node);
  } catch (error) {
    throw error instanceof InputError ? new ParseError(error.mistakes[0].message) : error;
  }
}
