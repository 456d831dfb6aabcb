import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { scoreOf } from "../learning/support.js";
import { load } from "../support/fights.js";
import { seatsFor } from "../support/lessons.js";
import { generatedGame } from "./game.js";
import { played, seeds } from "./play.js";

const FIGHTS = 600;
/** In standard errors. */
const MOST_LUCK = 4.5;
const ERROR = Math.sqrt(0.25 / FIGHTS);

test.each(seeds(0.15))("in generated game %i, the default is no worse than a plain player", async (seed) => {
  const { rules, scenario } = generatedGame(seed);
  const files = { "game.rules.yaml": { ...rules, defaultMove: "best" } };
  const loaded = await load(JSON.stringify({ ...scenario, effort: 0.2 }), {}, files);
  for (const [place, sides] of loaded.matchups.entries()) {
    const matchup = prepareMatchup(loaded, sides);
    if (played(matchup, 1, FIGHTS).failure) return;
    const seats = await seatsFor(loaded, sides);
    if (seats === undefined) continue;
    const scoreWith = (a) =>
      scoreOf(
        openArena(matchup, { seats: { ...seats, a } })
          .play(1, FIGHTS)
          .tally(),
      );
    const score = scoreWith(seats.a);
    for (const plain of ["plain", "first", "random"])
      expect(scoreWith(plain) - score, `${plain} in matchup ${place}`).toBeLessThan(MOST_LUCK * Math.SQRT2 * ERROR);
    if (sides.a === sides.b && !rules.asymmetric) expect(Math.abs(score - 0.5)).toBeLessThan(MOST_LUCK * ERROR);
  }
});
