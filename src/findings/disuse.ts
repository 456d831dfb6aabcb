import { entryLabel } from "../results/phrases.js";
import { fightersOf } from "../results/results.js";
import type { SheetView } from "../results/sheets.js";
import { counted, grouped, listed } from "../text/wording.js";
import { sentences } from "./causes.js";
import { casesOf, type FindingContext, type RawFinding } from "./context.js";
import type { Usage } from "./evidence.js";

/** In fewer fights than this, what never happened may only be rare. */
const LEAST_FIGHTS = 200;

/** The archetypes that played all their matchups, alone or in a team, and enough fights to judge by. */
function judged({ setup, evidence }: FindingContext): { sheet: SheetView; usage: Usage }[] {
  const subjects = new Set(setup.subjects.flatMap((name) => fightersOf(setup, name)));
  return setup.sheets.flatMap((sheet) => {
    const usage = evidence.usage.get(sheet.name);
    return subjects.has(sheet.name) && usage && usage.fights >= LEAST_FIGHTS ? { sheet, usage } : [];
  });
}

export function unusedMoves(context: FindingContext): RawFinding | undefined {
  const used = new Set([...context.evidence.usage.values()].flatMap(({ moves }) => [...moves]));
  const found = judged(context)
    .map(({ sheet, usage }) => ({
      name: sheet.name,
      fights: usage.fights,
      // A ruleset that asks for no choices may play a move in ways that are not counted.
      verb: usage.tactics.size > 0 ? "used" : "attacked with",
      moves: sheet.moves.filter(({ name, innate }) => !innate && !usage.moves.has(name)).map(({ name }) => name),
    }))
    .filter(({ moves }) => moves.length > 0)
    .sort((x, y) => y.moves.length - x.moves.length);
  if (found.length === 0) return undefined;
  const neglect = ({ name, fights, verb, moves }: (typeof found)[number], most?: number): string =>
    `${name} never ${verb} ${listed(moves, most)} in ${counted(fights, "fight")}`;
  const usedByNobody = [...new Set(found.flatMap(({ moves }) => moves))].filter((move) => !used.has(move));
  const areChosen = found.every(({ verb }) => verb === "used");
  return {
    kind: "unused-move",
    severity: "low",
    summary: sentences(
      found.length > 1 &&
        `${grouped(found.length)} archetypes know moves that they never ${areChosen ? "use" : "attack with"}.`,
      found.length > 1 && usedByNobody.length > 0
        ? `Nobody ${areChosen ? "used" : "attacked with"} ${listed(usedByNobody, 6)}.`
        : `${neglect(found[0])}.`,
    ),
    advice: "Put an unused move in tactics, or make it worth choosing: until then these results say nothing of it.",
    ...casesOf(found, (each) => ({ sides: [each.name], about: each.moves, text: neglect(each, each.moves.length) })),
  };
}

export function idleEntries(context: FindingContext): RawFinding | undefined {
  const found = judged(context).flatMap(({ sheet, usage }) =>
    (["tactics", "defense"] as const).flatMap((list) =>
      (sheet[list] ?? []).flatMap((words, entry) => {
        const text = `${sheet.name}'s ${entryLabel({ list, entry })} (${words}) never fired in ${counted(usage.fights, "fight")}`;
        return usage[list].has(entry) ? [] : { sides: [sheet.name], about: [`${list}: ${words}`], text };
      }),
    ),
  );
  if (found.length === 0) return undefined;
  const others = found.length - 1;
  return {
    kind: "idle-entry",
    severity: "low",
    summary: sentences(
      `${found[0].text}.`,
      others > 0 && `Nor did ${grouped(others)} more ${others > 1 ? "entries" : "entry"}.`,
    ),
    advice:
      "Check that its condition can hold and its choice is legal then, and that no entry above always comes first.",
    ...casesOf(found, (each) => each),
  };
}
