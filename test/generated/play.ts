import { openArena } from "../../src/engine/arena.js";
import { RuleError } from "../../src/language/tree/terms.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { load } from "../support/fights.js";

/** `npm test` plays a hundred games. For more, set `GAMES`, and `FIRST_GAME` for other ones. */
const [FIRST, GAMES] = [Number(process.env.FIRST_GAME ?? 1), Number(process.env.GAMES ?? 100)];

/** The seeds of that share of the games. */
export function seeds(share = 1) {
  return Array.from({ length: Math.ceil(GAMES * share) }, (_, i) => FIRST + i);
}

/** Writes the game's files, and loads them as a user's would be. */
export async function matchupsOf({ rules, scenario }, options = {}) {
  const loaded = await load(JSON.stringify(scenario), options, { "game.rules.yaml": rules });
  // The sides' names choose the dice, and a renamed game is to have the same.
  return scenario.matchups.map(([a, b]) => {
    const matchup = prepareMatchup(loaded, { a, b });
    return { ...matchup, a: { ...matchup.a, name: "a" }, b: { ...matchup.b, name: "b" } };
  });
}

/** The tally of some fights, or the located failure that stopped them. */
export function played(matchup, first, fights, listeners) {
  try {
    return { tally: openArena(matchup, listeners).play(first, fights).tally() };
  } catch (error) {
    if (!(error instanceof RuleError && error.line > 0)) throw error;
    return { failure: error.message };
  }
}
