import { InputError, inputError, mistakeAt } from "../../text/mistake.js";
import { parseNumber } from "../../text/numbers.js";
import type { Path } from "../../text/path.js";
import { quoted } from "../../text/wording.js";
import type { Node } from "../../text/yaml/node.js";
import { placeIn, type Row } from "./grid.js";
import { plainGridAt } from "./read-table.js";

const CARD = /^(?:card|name|move|card name)s?:?$/i;
const COPIES = /^(?:copies|count|qty|quantity|number|amount):?$/i;

const columnOf = ({ cells }: Row, header: RegExp): number | undefined =>
  [...cells].find(([, { text }]) => header.test(text))?.[0];

/** A sheet with a row for each card, as a map from each card to its copies. */
export async function readDeck(file: string, link: Node, path: Path): Promise<Node> {
  const grid = await plainGridAt(file, link, String(path.at(-1)));
  const header = grid.rows.find((row) => columnOf(row, CARD) !== undefined && columnOf(row, COPIES) !== undefined);
  if (header === undefined) throw inputError(grid.source, "a deck needs a header row with the columns card and copies");
  const [ofCard, ofCopies] = [CARD, COPIES].map((each) => columnOf(header, each) as number);
  const cards = new Map<string, Node>();
  for (const { number, cells } of grid.rows.slice(grid.rows.indexOf(header) + 1)) {
    const [card, given] = [cells.get(ofCard)?.text, cells.get(ofCopies)];
    if ((card ?? given) === undefined || given?.text === header.cells.get(ofCopies)?.text) continue;
    const [place, copies] = [placeIn(grid, number, ofCopies), given?.number ?? parseNumber(given?.text ?? "")];
    if (card === undefined || copies === undefined) {
      const message =
        card === undefined
          ? "these copies have no card"
          : `expected a whole number, not ${given ? quoted(given.text) : "an empty cell; write 0 for none"}`;
      throw new InputError([mistakeAt(place, path, given?.fault ?? message)]);
    }
    cards.set(card, { place, value: Number(cards.get(card)?.value ?? 0) + copies });
  }
  return { place: { source: grid.source }, value: cards };
}
