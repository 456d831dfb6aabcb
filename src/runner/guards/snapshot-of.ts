import type { FightInPlay } from "../../engine/fight/fight.js";
import { Snapshot } from "./snapshot.js";

const FIGHTER_FIELDS = ["name", "side", "sheet", "state", "maxLife", "moves", "events", "amounts", "archetype", "fate"];
const TEAM = "fighter.team (the other side's enemies)";

/** All that a fight hands to a plug-in and does not put back itself, but for the pairings, which may come later. */
export function snapshotOf(fight: FightInPlay): Snapshot {
  const { a, b, archetypes, areFixed } = fight.sides;
  const fighters = [...a.enlisted, ...b.enlisted];
  const moves = archetypes.flatMap((archetype) => archetype.moves);
  const snapshot = new Snapshot();

  // The engine's own objects come first, so that no walk through the plug-in's data goes inside them.
  snapshot.addFields(fight, "fight", ["rules", "dice", "narrate", "maxRounds"]);
  snapshot.addFields(fight.dice, "fight.dice", []);
  for (const move of moves) snapshot.addFields(move, "move", ["name", "sheet", "aim"]);
  for (const fighter of fighters) {
    snapshot.addFields(fighter, "fighter", areFixed ? [...FIGHTER_FIELDS, "team", "enemies", "place"] : FIGHTER_FIELDS);
    snapshot.addFields(fighter.state, "state", []);
    for (const [name, value] of Object.entries(fighter.state)) {
      if (Array.isArray(value)) snapshot.addFields(value, `state.${name}`, []);
    }
  }

  if (areFixed) snapshot.add(fight.fighters, "fight.fighters");
  for (const { draft, encounters, roster } of [a, b]) {
    if (!draft) for (const team of encounters ?? [roster]) snapshot.add(team, TEAM);
  }
  snapshot.add(fight.rules, "rules");
  for (const fighter of fighters) {
    snapshot.add(fighter.moves, "fighter.moves");
    snapshot.add(fighter.sheet, "sheet");
  }
  for (const move of moves) {
    snapshot.add(move.sheet, "move.sheet");
    snapshot.add(move.aim, "aim");
  }
  return snapshot;
}
