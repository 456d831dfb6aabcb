import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { parseFormula } from "../../../engine/expression/parse-formula.js";
import { readText } from "../../../scenario/read/read-file.js";
import { fromEngineFormula } from "../../../scenario/spreadsheet/engine-formula.js";
import { findRecords } from "../../../scenario/spreadsheet/records/find-records.js";
import { cellOf, itemsOf, picked } from "../../../scenario/spreadsheet/records/paths.js";
import { listed, ParseError, quoted } from "../../../text/wording.js";
import type { Node } from "../../../text/yaml/node.js";
import type { Blueprint } from "./blueprint.js";
import type { Survey } from "./survey.js";

const SKILLS = "Skills.json";
/** An enemy's `params`, in the engine's order and by the names that its formulas use. */
const PARAMS = ["life", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"];
const NAMES = [...PARAMS, "maxLife"].flatMap((name) => [name, `target.${name}`]);

const textAt = (node: Node, path: string): string => cellOf(picked(node, path))?.text ?? "";

/** The blueprint for an RPG Maker project, if `file` is its enemies and has its skills beside it. */
export function rpgMakerBlueprint({ records = [] }: Survey, link: string, file: string): Blueprint | undefined {
  const skillsFile = join(dirname(file), SKILLS);
  const actions = records.flatMap((enemy) => picked(enemy, "actions.skillId") ?? []).flatMap(itemsOf);
  const isEnemies = actions.length > 0 && records.every((enemy) => picked(enemy, `params[${PARAMS.length - 1}]`));
  if (!isEnemies || !existsSync(skillsFile)) return undefined;
  const used = new Set(actions.map(({ value }) => String(value)));
  const skills = findRecords(readText(skillsFile), skillsFile, undefined, "moves")
    .map(({ node }) => node)
    .filter((skill) => used.has(textAt(skill, "id")) && textAt(skill, "name"));
  const scripted = skills.filter((skill) => !isReadable(textAt(skill, "damage.formula")));
  const formulas = [...new Set(scripted.map((skill) => textAt(skill, "damage.formula")))];
  const idle = records.filter((enemy) => !picked(enemy, "actions.skillId")).map((enemy) => textAt(enemy, "name"));

  const archetypes = {
    columns: { ...Object.fromEntries(PARAMS.map((name, i) => [`params[${i}]`, name])), "actions.skillId": "moves" },
    skipColumns: ["*"],
    skipRows: idle.length > 0 ? idle : undefined,
    numberRepeats: true,
  };
  const moves = {
    columns: { "damage.formula": "formula", "damage.type": "effect" },
    empty: formulas.length > 0 ? { "damage.formula": formulas } : undefined,
    rows: { id: skills.map((skill) => Number(textAt(skill, "id"))) },
    skipColumns: ["*"],
    numberRepeats: true,
  };
  const unread = listed(scripted.map((skill) => quoted(textAt(skill, "name"))));
  return {
    links: { moves: posix.join(posix.dirname(link), SKILLS), archetypes: link },
    spreadsheets: { moves, archetypes },
    fields: {
      stats: Object.fromEntries(PARAMS.map((name) => [name, "whole"])),
      moves: { formula: "0d6", effect: 0 },
    },
    // The default player would first have to practice every matchup.
    defaultMove: "greedy",
    action: [
      { if: "move.effect == 1 or move.effect == 5", damage: "move.formula" },
      { if: "move.effect == 3", heal: "move.formula", to: "self" },
    ],
    advice: `Each skill's own formula is used. Effects 1 and 5 take HP, and effect 3 gives it back.
Put the rest of your game's real rules here, such as hit rates, variance, elements and states.`,
    guesses: [
      `These are RPG Maker's enemies, so life is params[0], and their moves are the skills in ${SKILLS}.`,
      ...(unread ? [`The formulas of ${unread} need the engine, so they count as 0.`] : []),
      ...(idle.length > 0 ? [`Left out for lack of actions: ${listed(idle.map(quoted))}.`] : []),
    ],
  };
}

function isReadable(formula: string): boolean {
  try {
    parseFormula(fromEngineFormula(formula || "0", NAMES), NAMES);
    return true;
  } catch (error) {
    if (error instanceof ParseError) return false;
    throw error;
  }
}
