import { Document, isCollection, isMap, isScalar, visit } from "yaml";
import type { Blueprint } from "./blueprint.js";

/** A first run should be quick, and a long roster has many matchups. */
const FIGHTS = 1000;

const COMMENTS = new Map([
  ["fights", "For each matchup. More fights give narrower intervals."],
  ["spreadsheets", "How your table is read. See docs/reference/spreadsheets.md."],
  ["columns", "Each header, and then the field that it stands for."],
  ["empty", "Cells that count as empty."],
  ["split", "Each header, and then the stats that its cells are cut into."],
  ["computed", "Worked out from other columns."],
  ["skipColumns", 'Not read. "*" is every other column that is no field.'],
  ["rows", "The rows that are read."],
  ["skipRows", "The rows that are left out."],
  ["numberRepeats", "A second Imp is read as Imp 2."],
]);

export function scenarioText({ links, spreadsheets, guesses }: Blueprint, rulesFile: string): string {
  const data = { ruleset: `./${rulesFile}`, fights: FIGHTS, ...links, spreadsheets };
  const document = documentOf(data, ["Check what was guessed:", ...guesses.map((guess) => `- ${guess}`)].join("\n"));
  visit(document, {
    Pair(_, { key }, path) {
      // Further in, a key is one of the designer's headers.
      const comment = isScalar(key) && path.length <= 6 ? COMMENTS.get(String(key.value)) : undefined;
      if (comment && isScalar(key)) key.commentBefore = asComment(comment);
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 });
}

export function rulesText({ fields, defaultMove, action, advice }: Blueprint): string {
  const about = "Your game's rules, with the stats that your table has. See docs/guides/rules-tutorial.md.";
  const document = documentOf({ apiVersion: 1, ...fields, defaultMove, action }, about);
  const last = isMap(document.contents) ? document.contents.items.at(-1)?.key : undefined;
  if (isScalar(last)) Object.assign(last, { spaceBefore: true, commentBefore: asComment(advice) });
  // A default such as 0.0 or false is held as text, and needs no quotes to be read.
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 }).replace(/: "(0|0\.0|false)"$/gm, ": $1");
}

function documentOf(data: object, comment: string): Document {
  const document = new Document(data, { aliasDuplicateObjects: false });
  document.commentBefore = asComment(comment);
  visit(document, {
    Seq(_, list) {
      list.flow = !list.items.some(isCollection);
    },
  });
  return document;
}

function asComment(text: string): string {
  return text.replace(/^/gm, " ");
}
