import { shellWord } from "../../output/printed-commands.js";
import { grid, table } from "../../output/terminal/table.js";
import { fitsTerminal } from "../../output/terminal/terminal.js";
import type { Starter } from "./init.js";

export function starterText({ scenario, schema, rules, rulesSchema, spreadsheets, matchup, guesses }: Starter): string {
  // A path that starts with a hyphen would be read as an option.
  const file = shellWord(scenario.replace(/^-/, "./-"));
  const files = [
    [scenario, "your fighters, and what balanced means"],
    ...spreadsheets.map((sheet) => [sheet, "your roster, for a spreadsheet"]),
    ...(rules ? [[rules, "your game's rules"]] : []),
    [schema, "lets an editor complete and check the scenario"],
    ...(rulesSchema ? [[rulesSchema, "does the same for the rules"]] : []),
  ];
  const commands = [
    [`npx fairfight run ${file}`, "# play the matchups"],
    [`npx fairfight sheet ${file}`, "# see each fighter's figures"],
    [`npx fairfight replay ${file} ${shellWord(matchup.a)} ${shellWord(matchup.b)}`, "# watch one fight"],
    ...(rules ? [[`npx fairfight schema ${file} > ${shellWord(schema)}`, "# after you change the fields"]] : []),
  ];
  // A folded command could not be pasted, so its comment goes above it instead.
  const next = fitsTerminal(grid(commands)) ? commands : commands.flatMap(([line, comment]) => [[comment], [line]]);
  const guessed = guesses ? `\n\nGuessed:\n${table(guesses.map((guess) => [guess]))}` : "";
  return `Wrote:\n${table(files)}${guessed}\n\nNext:\n${grid(next)}`;
}
