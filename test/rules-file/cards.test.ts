import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { load, tallyOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { blankSeats, learnedTally } from "../support/lessons.js";
import { loadGame, mistakesOf, movesIn, play, said } from "./support.js";

const game = (more, piles = "") => `stats: { deck: deck, rewards: deck }
moves: { power: 0, makes: move }
piles: { stock: { start: deck, hidden: true, refill: heap }, hand: { ${piles} }, heap: {} }
defaultMove: first
action: [damage: move.power, { put: move.makes, into: hand }]
${more}`;
const ofA = (...steps) => `turn: [{ if: side == a, then: [${steps.join(", ")}] }]`;
const DRAW = (count) => `{ draw: ${count}, from: stock, into: hand }`;
const PLAY = "{ while: true, do: [{ act: true, from: hand, into: heap, mayPass: true }] }";
const SIZES = '{ say: "= {count(stock)} {count(hand)} {count(heap)}" }';
const scenario = (
  a,
  more = "",
) => `moves: { one: { power: 1 }, two: { power: 2 }, three: { power: 3 }, seed: { makes: one }, dud: {} }
archetypes: { a: { life: 9, ${a} }, b: { life: 99 } }
${more}`;
const THREE = scenario("deck: [one, two, three]");

/** That it came about in that share of the fights, within four standard errors. */
function expectRate(count, fights, rate) {
  expect(Math.abs(count / fights - rate)).toBeLessThan(4 * Math.sqrt((rate * (1 - rate)) / fights));
}
const countOf = (tally, name) => tally.a.fates[0].counts.find(({ event }) => event === name).figure.total;

describe("piles", () => {
  test("a pile that runs out is refilled, and a full hand draws nothing", async () => {
    const rules = game(ofA(DRAW(3), SIZES, "{ put: all, from: hand, into: heap }"), "most: 2");
    expect(said(await play(rules, THREE, [], 2))).toEqual(["1 2 0", "1 2 0"]);
  });

  test("a card leaves the hand as it is played, and may make another", async () => {
    const result = await play(game(ofA(DRAW(2), PLAY, SIZES)), scenario("deck: [seed, two]"));
    expect([movesIn(result), said(result)]).toEqual([["seed", "two", "one"], ["0 0 3"]]);
  });

  test("a script passes when none of its entries applies", async () => {
    const result = await play(
      game(ofA(DRAW(3), PLAY, SIZES)),
      scenario("deck: [one, two, three], tactics: [three, one]"),
    );
    expect([movesIn(result), said(result)]).toEqual([["three", "one"], ["0 1 2"]]);
  });

  test.each([
    ["highest: it.power", 3],
    ["lowest: it.power", 1],
    ["lowest: it.power, which: it.power > 1", 2],
  ])("with %s, the card of power %i is put away", async (how, power) => {
    const rules = game(
      ofA(DRAW(3), `{ put: 1, from: hand, into: heap, ${how} }`, '{ say: "= {sum(heap, it.power)}" }'),
    );
    expect(said(await play(rules, THREE))).toEqual([String(power)]);
  });

  test.each([
    ["top", 1],
    ["bottom", 0],
    ["random", 1 / 3],
  ])("a card that is put at %s is the next to be drawn with a chance of %f", async (end, rate) => {
    const steps = [
      "{ put: 1, from: stock, into: hand, which: it.power == 3 }",
      `{ put: all, from: hand, into: stock, at: ${end} }`,
    ];
    const rules = game(ofA(...steps, DRAW(1), '{ if: "any(hand, it.power == 3)", count: again }'));
    const tally = tallyOf(await loadGame(rules, `maxRounds: 1\n${THREE}`), "a", "b", 20_000);
    expect(Math.abs(countOf(tally, "again") / 20_000 - rate)).toBeLessThanOrEqual(
      4 * Math.sqrt((rate * (1 - rate)) / 20_000),
    );
  });

  test("a side's shared pile has the decks of all its members", async () => {
    const rules = game(ofA(DRAW(1), SIZES)).replace("refill: heap", "shared: true");
    const two = `${THREE.replace("{ a:", "{ x:")}teams: { a: [x, x] }`;
    expect(said(await play(`${rules}\nturns: { initiative: 0 - place - 10 * (side == b) }`, two))).toEqual([
      "5 1 0",
      "4 1 0",
    ]);
  });

  // dominionstrategy.com, "Basic Opening Probabilities" (2011).
  test.each([
    ["{ one: 7, dud: 3 }", "max(first, second) == 5", 1 / 6],
    ["{ one: 7, dud: 3, two: 2 }", "max(first, second) >= 6", 14 / 33],
    ["{ one: 7, dud: 3, two: 2 }", "min(first, second) >= 5", 59 / 396],
  ])("two opening hands of Dominion from %s have %s with a chance of %f", async (deck, holds, rate) => {
    const hand = (name) => [DRAW(5), `{ let: { ${name}: "sum(hand, it.power)" } }`, "{ put: all, from: hand }"];
    const rules = game(ofA(...hand("first"), ...hand("second"), `{ if: "${holds}", count: seen }`));
    const tally = tallyOf(await loadGame(rules, `maxRounds: 1\n${scenario(`deck: ${deck}`)}`), "a", "b", 100_000);
    expectRate(countOf(tally, "seen"), 100_000, rate);
  });

  test("a combination without end is named", async () => {
    const rules = game(ofA(DRAW(2), PLAY)).replace("{ put: move.makes, into: hand }", DRAW(1));
    const loaded = await loadGame(rules, scenario("deck: [dud, seed], tactics: [dud, seed]"));
    expect(() => tallyOf(loaded, "a", "b", 1)).toThrow("a plays dud and seed without end");
  });
});

describe("what is hidden", () => {
  const GUESS = (hidden) => `stats: { deck: deck }
moves: { power: 0 }
piles: { stock: { start: deck, hidden: true }, hand: { hidden: ${hidden} } }
basicMoves:
  low: { do: [{ draw: "if(side == a, 1, 0)", from: stock, into: hand }, damage: "sum(hand, it.power) + sum(target.hand, it.power) == 1"] }
  high: { do: [{ draw: "if(side == a, 1, 0)", from: stock, into: hand }, damage: "sum(hand, it.power) + sum(target.hand, it.power) == 2"] }
action: [damage: 0]
triggers: { fightStart: [{ if: side == b, draw: 1, from: stock, into: hand }] }
turn: [{ if: side == a, then: act, else: win }]`;
  const guess = (who) =>
    `ai: expert\neffort: 0.03\nmatchups: [[a, b]]\nmoves: { one: { power: 1 }, two: { power: 2 } }
archetypes: { a: { life: 1 }, b: { life: 1 } }`.replace(`${who}: { life: 1`, `${who}: { life: 1, deck: [one, two]`);

  test("no player gains from the order of a hidden pile", async () => {
    const loaded = await loadGame(GUESS(false), guess("a"));
    const trying = openArena(prepareMatchup(loaded, { a: "a", b: "b" }), { seats: blankSeats() });
    expectRate(trying.play(1, 10_000).tally().a.wins, 10_000, 0.5);
    expectRate((await learnedTally(loaded, 10_000)).a.wins, 10_000, 0.5);
  });

  test("nor from an enemy's hidden hand, though it does from an open one", async () => {
    expectRate((await learnedTally(await loadGame(GUESS("enemies"), guess("b")), 4000)).a.wins, 4000, 0.5);
    expect((await learnedTally(await loadGame(GUESS(false), guess("b")), 4000)).a.wins).toBe(4000);
  });
});

describe("patterns", () => {
  const RULES = `stats: { pattern: pattern }
moves: { power: 0 }
action: [damage: move.power]
turn: [{ say: "= {max(enemies, it.pattern.power)}" }, use: pattern]`;
  const monster = (pattern) => `moves: { one: { power: 1 }, two: { power: 2 } }
archetypes: { a: { life: 99 }, b: { life: 9, pattern: ${pattern} } }`;

  test("a fixed one goes round, and the next move can be read", async () => {
    const result = await play(RULES, monster("[one, two, two]"), [], 4);
    expect(movesIn(result)).toEqual(["one", "two", "two", "one"]);
    expect(said(result).filter((_, i) => i % 2 === 0)).toEqual(["1", "2", "2", "1"]);
  });

  test("a weighted one is drawn by its weights", async () => {
    const tally = tallyOf(await loadGame(RULES, `maxRounds: 1\n${monster("{ one: 3, two: 1 }")}`), "a", "b", 20_000);
    expectRate(tally.b.fates[0].damageDealt.total - 20_000, 20_000, 1 / 4);
  });
});

describe("offers", () => {
  const CLIMB = (more) => `moves: { one: { power: 1 }, two: { power: 2 }, three: { power: 3 }, dud: {} }
archetypes: { a: { life: 9, deck: [one], rewards: [dud, two, three] }, rat: { life: 1 }, ogre: { life: ${more} } }
gauntlets: { b: [rat, ogre] }
matchups: [[a, b]]`;
  const rules = (how) =>
    game(
      `turn: [${DRAW(2)}, ${PLAY}, { if: side == b, then: win }]\nrest: [{ offer: 2, from: rewards, into: deck${how} }]`,
    );

  test("a script takes the highest of those that are drawn, and keeps it", async () => {
    const { a } = tallyOf(await loadGame(rules(", highest: it.power"), CLIMB(4)), "a", "b", 9000);
    const [dud, , three] = a.fates[0].cards.slice(1);
    expectRate(three.offered.total, 9000, 2 / 3);
    expect([dud.taken.total, three.taken.total, a.wins]).toEqual([0, three.offered.total, three.offered.total]);
  });

  test("the default learns which to take", async () => {
    const loaded = await loadGame(rules("").replace("defaultMove: first\n", ""), `effort: 0.2\n${CLIMB(4)}`);
    expectRate((await learnedTally(loaded, 6000)).a.wins, 6000, 2 / 3);
  });
});

test.each([
  [ofA("{ draw: 1, into: hand }"), /draw needs the pile that the cards come from/],
  [ofA("{ draw: 1, from: life, into: hand }"), /"life" is a number, where a pile belongs/],
  [ofA("{ draw: 1, from: stok, into: hand }"), /did you mean "stock"/],
  [ofA("{ act: true, from: hand }"), /say where a card goes/],
  [`${ofA("act")}\nbasicMoves: { pass: {} }`, /pass is fairfight's own move/],
  [`${ofA("act")}\nrules: { pool: deck }`, /only a stat can be a deck/],
])("%s is refused", async (more, message) => {
  expect(await mistakesOf(game(more), THREE)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ["deck: { one: 2, tow: 1 }", /deck.tow: .*did you mean "two"/],
  ["deck: { one: -1 }", /deck.one: .*0/],
  ["deck: { one: 150, two: 150 }", /300 cards is over the limit of 200/],
])("%s is refused", async (deck, message) => {
  expect(await mistakesOf(game(ofA("act")), scenario(deck))).toEqual([expect.stringMatching(message)]);
});

test("a deck may be a map, a list, or a spreadsheet's cell", async () => {
  const tallyWith = async (deck) => {
    const set = [`archetypes.novice.deck=${deck}`];
    return tallyOf(await loadScenario(join(ROOT, "test/cases/cards.json"), { set }), "novice", "zealot", 200);
  };
  const asMap = await tallyWith("{strike: 2, guard: 1, bash: 1}");
  expect(await tallyWith("[strike, strike, guard, bash]")).toEqual(asMap);
  expect(await tallyWith("strike x2, guard, 1 bash")).toEqual(asMap);
});

test("a deck may be a sheet of its own", async () => {
  const rules = { "game.rules.yaml": `apiVersion: 1\n${game(ofA(DRAW(3), PLAY))}` };
  const deckOf = async (sheet) => {
    const text = `ruleset: ./game.rules.yaml\n${scenario("deck: starter.csv")}`;
    return (await load(text, {}, { ...rules, "starter.csv": sheet })).resolved.archetypes.a.deck;
  };
  expect(await deckOf("Starter deck\nQty;Card\n2;one\n\n1;two\n1;one\n")).toEqual({ one: 3, two: 1 });
  await expect(deckOf("card,copies\none,2\ntow,1\n")).rejects.toThrow(/starter.csv, row 3.*"tow"/);
  await expect(deckOf("card,copies\none,many\n")).rejects.toThrow(/row 2, column B.*"many"/);
});

test("a card can be moved within a full pile, and is not drawn again for that or for being milled", async () => {
  const steps = [DRAW(2), "{ draw: 1, from: hand, into: hand, at: bottom }", "{ draw: 1, from: hand, into: heap }"];
  const rules = game(ofA(...steps, '{ say: "= {sum(heap, it.power)}" }', PLAY), "most: 2");
  expect(said(await play(rules, THREE))).toEqual(["1"]);
  const { cards } = tallyOf(await loadGame(rules, `maxRounds: 1\n${THREE}`), "a", "b", 1).a.fates[0];
  expect(cards.reduce((sum, { drawn }) => sum + drawn.total, 0)).toBe(2);
});
