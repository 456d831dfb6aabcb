import type { FightInPlay } from "../../engine/fight/fight.js";
import type { FighterInPlay } from "../../engine/fight/fighter.js";
import type { Archetype, PreparedMatchup, PreparedSide } from "../../engine/fight/prepared-matchup.js";
import { ForbiddenChange } from "./forbidden-change.js";
import type { Snapshot } from "./snapshot.js";

const FIGHT_FIELDS = ["rules", "dice", "narrate", "maxRounds"];
const FIGHTER_FIELDS = ["side", "sheet", "state", "summoner", "moves", "events", "amounts"];
const TEAM = "fighter.team or fighter.enemies";

export function addSheets(snapshot: Snapshot, { a, b, summoned = [] }: PreparedMatchup): void {
  for (const { sheet, moves } of [...archetypesOf(a), ...archetypesOf(b), ...summoned]) {
    snapshot.add(sheet, "sheet");
    for (const move of moves) snapshot.add(move, "move.sheet");
  }
}

function archetypesOf({ members, slots = [], encounters = [] }: PreparedSide): Archetype[] {
  return [...members, ...slots.flatMap(({ from }) => from.flat()), ...encounters.flatMap((each) => each.members)];
}

/** Adds the engine's own objects that a fight hands to a plug-in. */
export function addFight(snapshot: Snapshot, fight: FightInPlay): void {
  const { a, b, archetypes, areFixed } = fight.sides;
  snapshot.addFields(fight, "fight", areFixed ? [...FIGHT_FIELDS, "fighters"] : FIGHT_FIELDS);
  snapshot.addFields(fight.dice, "fight.dice", []);
  for (const move of archetypes.flatMap(({ moves }) => moves)) {
    snapshot.addFields(move, "move", ["name", "sheet", "events", "amounts"]);
    snapshot.add(move.aim, "aim");
  }
  const fields = areFixed ? [...FIGHTER_FIELDS, "name", "team", "enemies"] : FIGHTER_FIELDS;
  for (const fighter of [...a.enlisted, ...b.enlisted]) {
    snapshot.addFields(fighter, "fighter", fields);
    snapshot.add(fighter.moves, "fighter.moves");
    snapshot.addFields(fighter.state, "state", []);
    for (const [name, value] of Object.entries(fighter.state))
      if (Array.isArray(value)) snapshot.addFields(value, `state.${name}`, []);
  }
  if (areFixed) snapshot.add(fight.fighters, "fight.fighters");
  for (const { draft, encounters, roster } of [a, b])
    if (!draft) for (const team of encounters ?? [roster]) snapshot.add(team, TEAM);
}

/** In a draft or a gauntlet the engine rewrites the lists of fighters, so they are held to the fighters' places. */
export function checkLineUp({ sides: { a, b, fighters } }: FightInPlay): void {
  if (fighters.length === 0) return;
  const isFrom = (first: number, list: readonly FighterInPlay[]): boolean =>
    list.every((fighter, i) => fighter?.place === first + i);
  if (!isFrom(0, fighters)) throw new ForbiddenChange("fight.fighters");
  const isWhole = a.fighters.length + b.fighters.length === fighters.length;
  const areOwn = fighters.every(
    ({ team, enemies, ownSide }) => team === ownSide.fighters && enemies === (ownSide === a ? b : a).fighters,
  );
  if (!(isWhole && areOwn && isFrom(0, a.fighters) && isFrom(a.fighters.length, b.fighters)))
    throw new ForbiddenChange(TEAM);
}
