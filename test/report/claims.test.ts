import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scenarioFile } from "../support/files.js";
import { findingOf, finished, kindsIn, numbered, published, reportOf, roundRobin } from "./support.js";

function reportOfGame(members, scenario) {
  const game = `import { defineRuleset, life, whole, z } from "fairfight/ruleset";
export default defineRuleset({ apiVersion: 1, archetype: z.object({ life: life(), hit: whole().default(1) }), ${members} });`;
  return reportOf(scenarioFile({ ruleset: "./game.js", fights: 400, ...scenario }, { "game.js": game }));
}

const RATS = {
  archetypes: { mage: { life: 100, hit: 5 }, rat: { life: 20 } },
  teams: { rats: ["rat", "rat", "rat"] },
  matchups: [["mage", "rats"]],
};
const TWINS = { archetypes: { x: { life: 10 }, y: { life: 10 } } };

const sweeping = (move) => `moves: () => [{ name: "blast" }, { name: "spare" }], turn(fighter, fight) {
  const move = ${move};
  for (const enemy of fighter.enemies) if (!enemy.isOut) fight.deal(move, enemy, fighter.sheet.hit);
}`;

test("a move that hits three targets is used once", async () => {
  const { results } = await reportOfGame(sweeping("fight.chooseMove(fighter, fight.target(fighter))"), RATS);
  expect(findingOf(results, "dominant").cause).toContain("blast, used 1.0 times a round (per 100 uses: 300 attacks).");
});

test("where the ruleset asks for no choice, only attacks are spoken of", async () => {
  const { results } = await reportOfGame(sweeping("fighter.moves[0]"), RATS);
  expect(findingOf(results, "dominant").cause).toContain("blast, in 3.0 attacks a round, counting each target.");
  expect(findingOf(results, "unused-move").summary).toContain("Nobody attacked with spare.");
});

test("nothing is said of acting first or second in fights that end before anyone's turn", async () => {
  const members = `turn() {}, roundStart(fight) {
    const fighter = fight.fighters[fight.dice.die(2) - 1];
    fight.deal(fighter.moves[0], fight.target(fighter), 10);
  }`;
  const { out, results } = await reportOfGame(members, { ...TWINS, fights: 2_000 });
  expect(kindsIn(results)).toEqual(["first-round"]);
  expect(readFileSync(join(out, "report.html"), "utf8")).not.toContain('"firstActorWins"');
});

test("double knockouts are no stalemates, even where other fights are won in the last round", async () => {
  const members = `turn(fighter, fight) {
    if (fight.round === 2) fight.harm("doom", fight.target(fighter), 10);
    else if (fight.dice.die(3) === 1) for (const each of fight.fighters) fight.harm("blast", each, 10);
  }`;
  expect(kindsIn((await reportOfGame(members, { ...TWINS, maxRounds: 2 })).results)).not.toContain("stalemate");
});

test("a stalemate of healers is put down to the healing", async () => {
  const healer = { life: 40, armorClass: 12, moves: ["poke", "mend"] };
  const scenario = {
    ruleset: "./d20.ts",
    fights: 400,
    moves: { poke: { toHit: 5, damage: "1d4" }, mend: { heal: "4d8 + 10" } },
    archetypes: { x: healer, y: healer },
  };
  const { results } = await reportOf(
    scenarioFile(scenario, { "d20.ts": readFileSync(join(ROOT, "scenarios/custom/d20.ts")) }),
  );
  const { cause, advice } = findingOf(results, "stalemate");
  expect(cause).toMatch(
    /^x heals 1\.\d life a round, against 1\.\d damage taken; .* mend, used 0\.0\d times a round\. y heals/,
  );
  expect(cause + advice).not.toContain("poke");
  expect(advice).toContain("Weaken the healing");
});

test("quick endings are laid on the winner alone only if the loser's wins cannot account for them", async () => {
  const rounds = [
    [1, 30_000],
    [5, 70_000],
  ];
  const findingAt = async (aWins) =>
    findingOf((await published([finished("x", "y", { aWins, rounds })])).results, "first-round");
  const [open, sure] = [await findingAt(70_000), await findingAt(90_000)];
  expect(open.advice).toContain("x-blow and y-blow");
  expect(open.cases[0].text).toMatch(/end in round 1$/);
  expect(sure.advice).not.toContain("y-blow");
  expect(sure.cases[0].text).toContain("x-blow deals most of x's damage");
});

test("a win is not said to come mostly through a move that deals under half of the damage", async () => {
  const bout = finished("x", "y", { aWins: 90_000 });
  bout.tally.a.damage = [4, 3, 3].map((damage, i) => ({ archetype: "x", move: `blow-${i}`, counts: [[damage, 9]] }));
  expect(findingOf((await published([bout])).results, "lopsided").cases[0].text).toMatch(/against y$/);
});

test("a side that wins its few fights is not said to beat nobody", async () => {
  const { results } = await published(roundRobin(numbered(20), (a) => (a === "fighter-000" ? 1 : 0.5), 4));
  expect(findingOf(results, "dominant").summary).toContain("clearly beats 0 of 19 opponents");
});
