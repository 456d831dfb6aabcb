import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A cell that Excel shows as a date. */
export const DATE = { attributes: 's="1"', xml: "<v>45352</v>" };

const FORMATS = ["0.0%", '0"%"', "d/m/yyyy;@", '[Red]0 "days"'];

/** A number that is shown in one of `FORMATS`. */
export const shownAs = (format, number) => ({
  attributes: `s="${FORMATS.indexOf(format) + 2}"`,
  xml: `<v>${number}</v>`,
});

/**
 * The bytes of an .xlsx file. Each sheet is a list of rows, or `{ rows, state, merges, xml }` with `xml` after the
 * rows. A cell is text, a number, a flag, null, or `{ attributes, xml }`.
 */
export function workbook(sheets, { settings = "" } = {}) {
  const strings = [];
  const cellXml = (cell, address) => {
    if (cell === null) return "";
    if (typeof cell === "string") return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (typeof cell === "object") return `<c r="${address}" ${cell.attributes ?? ""}>${cell.xml}</c>`;
    return `<c r="${address}" t="${typeof cell === "boolean" ? "b" : "n"}"><v>${Number(cell)}</v></c>`;
  };
  const rowXml = (cells, i) =>
    `<row r="${i + 1}">${cells.map((cell, j) => cellXml(cell, String.fromCharCode(65 + j) + (i + 1))).join("")}</row>`;
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;

  const parts = {};
  const listed = [];
  const links = [link("s", "sharedStrings", "sharedStrings.xml"), link("t", "styles", "styles.xml")];
  for (const [i, [name, sheet]] of Object.entries(sheets).entries()) {
    const {
      rows,
      state = "visible",
      merges = [],
      xml = "",
      range = "A1",
    } = Array.isArray(sheet) ? { rows: sheet } : sheet;
    const data = `<dimension ref="${range}"/><sheetData>${rows.map(rowXml).join("")}${xml}</sheetData>`;
    const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join("");
    parts[`xl/worksheets/sheet${i}.xml`] = `<worksheet ${MAIN}>${data}<mergeCells>${merged}</mergeCells></worksheet>`;
    listed.push(`<sheet name="${escaped(name)}" sheetId="${i + 1}" state="${state}" r:id="r${i}"/>`);
    links.push(link(`r${i}`, "worksheet", `worksheets/sheet${i}.xml`));
  }
  parts["xl/workbook.xml"] =
    `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${listed.join("")}</sheets>${settings}</workbook>`;
  parts["xl/_rels/workbook.xml.rels"] = `<Relationships>${links.join("")}</Relationships>`;
  parts["xl/sharedStrings.xml"] =
    `<sst ${MAIN}>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`;
  parts["xl/styles.xml"] =
    `<styleSheet ${MAIN}><numFmts>${FORMATS.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode='${code}'/>`).join("")}</numFmts><cellXfs>${[0, 16, ...FORMATS.map((_, i) => 164 + i)].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
    mtime: "2020-06-15",
  });
}

/** The bytes of an .ods file. Each sheet is a list of rows, or `{ rows, isHidden }`. A row or a cell may be `{ xml }`. */
export function openDocument(sheets) {
  const cellXml = (cell) => {
    if (cell === null) return "<table:table-cell/>";
    if (typeof cell === "object") return cell.xml;
    const type = typeof cell === "number" ? `"float" office:value="${cell}"` : '"string"';
    return `<table:table-cell office:value-type=${type}><text:p>${escaped(String(cell))}</text:p></table:table-cell>`;
  };
  const rest = '<table:table-cell table:number-columns-repeated="16000"/>';
  const rowXml = (row) => row.xml ?? `<table:table-row>${row.map(cellXml).join("")}${rest}</table:table-row>`;
  const tables = Object.entries(sheets).map(([name, sheet]) => {
    const rows = `${(sheet.rows ?? sheet).map(rowXml).join("")}<table:table-row table:number-rows-repeated="1048000">${rest}</table:table-row>`;
    return `<table:table table:name="${name}" table:style-name="${sheet.isHidden ? "hidden" : "shown"}">${rows}</table:table>`;
  });
  const styles = '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>';
  const content = `<office:document-content>${styles}<office:spreadsheet>${tables.join("")}</office:spreadsheet></office:document-content>`;
  return zipSync({ "content.xml": strToU8(content) }, { mtime: "2020-06-15" });
}
