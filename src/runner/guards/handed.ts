import { everyoneIn, type PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { PluginFight } from "../../fight/plugin/fight.js";
import type { PluginFighter } from "../../fight/plugin/fighter.js";
import { ForbiddenChange } from "./forbidden-change.js";
import type { Snapshot } from "./snapshot.js";

const FIGHTER_FIELDS = ["side", "sheet", "state", "moves", "events", "amounts", "team", "enemies"];

export function addSheets(snapshot: Snapshot, matchup: PreparedMatchup): void {
  for (const { sheet, moves } of everyoneIn(matchup)) {
    snapshot.add(sheet, "sheet");
    for (const move of moves) snapshot.add(move, "move.sheet");
  }
}

export function addFight(snapshot: Snapshot, fight: PluginFight): void {
  snapshot.addFields(fight, "fight", ["rules", "dice", "narrate", "fighters"]);
  snapshot.addFields(fight.dice, "fight.dice", []);
}

export function addFighter(snapshot: Snapshot, fighter: PluginFighter, { areFixed }: PluginFight): void {
  for (const move of fighter.moves) {
    snapshot.addFields(move, "move", ["name", "sheet", "events", "amounts"]);
    snapshot.add(move.aim, "aim");
  }
  snapshot.addFields(fighter, "fighter", areFixed ? [...FIGHTER_FIELDS, "name", "summoner"] : FIGHTER_FIELDS);
  snapshot.add(fighter.moves, "fighter.moves");
  snapshot.addFields(fighter.state, "state", []);
  for (const [name, value] of Object.entries(fighter.state))
    if (Array.isArray(value)) snapshot.addFields(value, `state.${name}`, []);
}

/** The lists of fighters are written anew for a draft or a gauntlet, so they are held to the fighters' places. */
export function checkLineUp({ fighters, sides: { a, b }, listed }: PluginFight): void {
  if (listed < 0) return;
  const isFrom = (first: number, list: readonly PluginFighter[]): boolean =>
    list.every((fighter, i) => fighter?.place === first + i);
  if (fighters.length !== listed || !isFrom(0, fighters)) throw new ForbiddenChange("fight.fighters");
  const isWhole = a.fighters.length + b.fighters.length === fighters.length;
  if (!(isWhole && isFrom(0, a.fighters) && isFrom(a.fighters.length, b.fighters)))
    throw new ForbiddenChange("fighter.team or fighter.enemies");
}
