// Whether a run's cost follows its fights: not the moves that nobody makes, nor the number of dice that a default weighs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fairfight, inTurns, judge, metered, scratch } from "./support.js";

const SIDE = 50;
const range = (count, each) => Array.from({ length: count }, (_, i) => each(i));

/** Two teams of Critical Beatdown fighters who all differ, know all the moves, and have no tactics. */
function scenario(name, size, damages, bonus = {}) {
  const moves = Object.fromEntries(damages.map((damage, i) => [`move-${i}`, { type: "strike", damage }]));
  const fighter = (i) => ({
    body: 4 + (i % 3),
    reflex: 4 + (i % 2),
    mental: 5,
    styles: { all: 4 },
    bonus: { life: i, ...bonus },
  });
  const team = (first) => range(size, (i) => `fighter-${first + i}`);
  const file = join(scratch, `${name}.json`);
  writeFileSync(
    file,
    JSON.stringify({
      ruleset: "critical-beatdown",
      rules: { freeAttacks: 1 },
      moves,
      styles: { all: { moves: Object.keys(moves), defends: ["strike"] } },
      archetypes: Object.fromEntries(range(2 * size, (i) => [`fighter-${i}`, fighter(i)])),
      teams: { left: team(0), right: team(size) },
      matchups: [["left", "right"]],
    }),
  );
  return ["run", file, "--fights", 200, "--workers", 1];
}

const crowd = (moves) =>
  scenario(
    `moves-${moves}`,
    SIDE,
    range(moves, (i) => `${1 + (i % 3)}d6 + body + ${i % 7}`),
  );
/** Both kinds of dice have a mean of 525, which injures at every blow, so their fights are alike. */
const duel = (dice) => scenario(dice.split(" ")[0], 1, [dice, `${dice} + 1`], { life: 20_000 });
const [few, many, small, large] = [crowd(2), crowd(100), duel("2d6 + 518"), duel("50d20")];

let megabytes = 0;
const figureOf = await inTurns(3, {
  few: () => fairfight(few),
  async many() {
    const run = await metered(many);
    megabytes = Math.max(megabytes, run.megabytes);
    return run;
  },
  small: () => fairfight(small),
  large: () => fairfight(large),
});

const moves = figureOf(({ few, many }) => many / few);
console.log(`      ${SIDE} a side with 100 moves each take ${moves} times as long as with 2`);
judge(`they peak at ${megabytes.toFixed(0)} MB`, megabytes < 500, "under 500");
const dice = figureOf(({ small, large }) => large / small);
judge(`50d20 of damage takes ${dice} times as long as 2d6`, dice.value <= 1.5, "1.5 or less");
