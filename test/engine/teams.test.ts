import { describe, expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { mergeTallies } from "../../src/engine/tally/tally.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { matchup, play, strike } from "./support.js";

const totalsOf = ({ fates }) =>
  fates.map((fate) => Object.fromEntries(Object.entries(fate).map(([key, value]) => [key, value.total ?? value])));

describe("a fighter's fate", () => {
  test("has its falls, its damage with and without overkill, and its healing", () => {
    const turn = (fighter, fight) => (fighter.name === "b1" ? fight.heal(fighter.team[0], 3) : strike(fighter, fight));
    // b0 goes 10, 3, 6, 0; then b1 goes 10, 3, 0. b0 strikes once.
    const { a, b } = play(
      matchup([{ damage: 7, target: "first" }], [{ damage: 2 }, {}], { turn, maxRounds: 9 }),
    ).tally();
    expect(totalsOf(a)).toMatchObject([
      { survivals: 1, falls: 0, damageDealt: 28, lifeTaken: 23, damageTaken: 2, rounds: 4 },
    ]);
    expect(totalsOf(b)).toMatchObject([
      { survivals: 0, falls: 1, firstFalls: 1, damageTaken: 14, healing: 0 },
      { survivals: 0, falls: 1, firstFalls: 0, damageTaken: 14, healing: 3 },
    ]);
    expect([a.anyFalls, b.anyFalls]).toEqual([0, 1]);
  });

  test("has the spread of each fight's own figures", async () => {
    const scenario = await loadScenario("bench/duel.yaml");
    const duel = prepareMatchup(scenario, scenario.matchups[0]);
    const alone = Array.from(
      { length: 200 },
      (_, i) =>
        openArena(duel, { narrate() {} })
          .play(i + 1, 1)
          .tally().a.fates[0],
    );
    const squaresOf = (read) => alone.reduce((sum, fate) => sum + read(fate).total ** 2, 0);
    const [fate] = openArena(duel).play(1000, 3000).reuse().play(1, 200).tally().a.fates;
    expect(fate.damageDealt.squares).toBe(squaresOf(({ damageDealt }) => damageDealt));
    expect(fate.counts.map(({ figure }) => figure.squares)).toEqual(
      fate.counts.map((_, i) => squaresOf(({ counts }) => counts[i].figure)),
    );
  });

  test.each([60_000_001, 999_999_999])("has exact squares of %i damage a fight, past a safe integer", (damage) => {
    const squaresOf = (arena) => arena.tally().a.fates[0].damageDealt.squares;
    const arena = openArena(matchup([{ damage }], [{}])).play(1, 7);
    expect(squaresOf(arena)).toBe(String(7n * BigInt(damage) ** 2n));
    expect(squaresOf(arena.play(8, 2))).toBe(String(9n * BigInt(damage) ** 2n));
    expect(squaresOf(arena.reuse().play(1, 3))).toBe(String(3n * BigInt(damage) ** 2n));
  });
});

describe("a draft", () => {
  const heroes = matchup([{ damage: 1 }, { damage: 2 }, { damage: 3 }, { damage: 4 }], []).a.members;
  const armed = (hero) =>
    ["club", "axe"].map((item, i) => ({ ...hero, items: [item], sheet: { ...hero.sheet, damage: 9 * i } }));
  const drafted = (slot, parts) => {
    const fixed = matchup([], [{ life: 15, damage: 3 }], { maxRounds: 9, ...parts });
    return { ...fixed, a: { name: "a", members: [], slots: [slot] } };
  };

  test("deals each pair of heroes equally often, and none twice", () => {
    const fights = 12_000;
    const slot = { count: 2, loadouts: [], from: heroes.map((hero) => [hero]) };
    const { picks, a } = openArena(drafted(slot)).play(1, fights).tally();
    const fightsOf = (i, j) => [0, 1, 2].reduce((sum, outcome) => sum + picks.withA[3 * (4 * i + j) + outcome], 0);
    for (const [i, fate] of a.fates.entries()) {
      expect([fate.fights, fate.fighters]).toEqual([fightsOf(i, i), fightsOf(i, i)]);
      for (let j = i + 1; j < 4; j++)
        expect(Math.abs(fightsOf(i, j) - fights / 6)).toBeLessThan(4.5 * Math.sqrt(fights / 6));
    }
  });

  test("gives the hero the build of its item, prepared against whom it meets", () => {
    const lines = [];
    const prepare = (_, attacker, target) => attacker.damage + 2 * target.damage;
    const turn = (fighter, fight) =>
      fight.deal(fighter.moves[0], fighter.enemies[0], fighter.moves[0].against(fighter.enemies[0]));
    const slot = { count: 1, loadouts: [["club", "axe"]], from: heroes.map(armed) };
    const { picks, a } = play(drafted(slot, { prepare, turn }), [3, 2], (line) => lines.push(line)).tally();
    expect([lines[0], picks.a, a.fightDamage]).toEqual([
      "Side A is a2 + axe",
      ["a0", "a1", "a2", "a3", "club", "axe"],
      [[15, 1]],
    ]);
  });

  test("is the sum of its parts, however they are cut", () => {
    const fights = drafted({ count: 2, loadouts: [["club", "axe"]], from: heroes.map(armed) });
    const parts = [openArena(fights).play(300, 701), openArena(fights).play(9, 9).reuse().play(1, 299)];
    expect(parts.map((arena) => arena.tally()).reduce(mergeTallies)).toEqual(openArena(fights).play(1, 1000).tally());
  });
});

describe("a gauntlet", () => {
  const gauntlet = (parts) => {
    const fixed = matchup([{ damage: 5 }], [{ damage: 3 }, { damage: 4 }, { damage: 6 }], { maxRounds: 2, ...parts });
    const encounters = fixed.b.members.map((member) => ({ name: member.name, members: [member] }));
    return play({ ...fixed, b: { name: "day", members: [], encounters } }).tally();
  };
  const progress = ({ encounters }) => encounters.map(({ reached, passed, left }) => [reached, passed, left[0].sum]);

  test("carries life over, and ends at the first encounter that is lost", () => {
    const tally = gauntlet();
    expect(progress(tally)).toEqual([
      [1, 1, 7],
      [1, 1, 3],
      [1, 0, 0],
    ]);
    expect(tally).toMatchObject({ rounds: [[5, 1]], b: { wins: 1 } });
  });

  test("has the ruleset's rest between encounters, which is nobody's healing, and counts its resources before it", () => {
    const rest = (fighter, fight) => fighter.state.rations-- && fight.heal(fighter, 2);
    const tally = gauntlet({
      rest,
      state: () => ({ rations: 5 }),
      resources: { rations: ({ state }) => state.rations },
    });
    expect(progress(tally)).toEqual([
      [1, 1, 7],
      [1, 1, 5],
      [1, 1, 1],
    ]);
    expect(tally.encounters.map(({ left }) => left[2].sum)).toEqual([5, 4, 3]);
    expect([tally.a.wins, tally.a.fates[0].healing.total]).toEqual([1, 0]);
  });
});
