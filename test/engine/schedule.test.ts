import { describe, expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { lives, matchup, play, strike } from "./support.js";

/** Plays a fight, and gives the names of those who took each turn. */
function turnsOf(a, b, { turn = () => {}, ...parts }, faces = []) {
  const turns = [];
  const logged = (fighter, fight) => {
    turns.push(fighter.name);
    turn(fighter, fight);
  };
  play(matchup(a, b, { ...parts, turn: logged }), faces);
  return turns.join(" ");
}

describe("a turn gauge", () => {
  const gauge = { speed: ({ sheet }) => sheet.speed };

  test("gives a faster fighter more turns, the fullest gauge first", () => {
    // At tick 10 the gauges are 1,100 and 1,000.
    expect(turnsOf([{ speed: 310 }], [{ speed: 100 }], { gauge })).toBe("a0 a0 a0 b0");
  });

  test("draws among equals, and pays for several turns in one tick", () => {
    const parts = { gauge: { ...gauge, full: 10, ticks: 1 } };
    expect(turnsOf([{ speed: 10 }, { speed: 25 }], [{ speed: 10 }], parts, [2])).toBe("a1 a1 b0 a0");
  });

  test("can be pushed back", () => {
    const turn = (fighter, fight) => fighter.side === "a" && fight.shiftGauge(fighter.enemies[0], -1);
    expect(turnsOf([{ speed: 150 }], [{ speed: 100 }], { gauge, turn })).toBe("a0");
  });

  test("refuses a speed that is no number", () => {
    expect(() => turnsOf([{}], [{}], { gauge: { speed: () => undefined } })).toThrow("the speed of a0 is undefined");
  });
});

describe("a fighter who is out", () => {
  test("comes back with the life given, and keeps its side in", () => {
    const roundStart = (fight) => fight.round === 2 && fight.revive(fight.fighters[1], 6);
    const arena = play(matchup([{ damage: 10, target: "strongest" }], [{}, { life: 9 }], { maxRounds: 2, roundStart }));
    expect([lives(arena), arena.fight.winner]).toEqual([[10, 6, 0], "draw"]);
  });

  test("may rise the moment that it falls, even as its side's last", () => {
    const goesOut = (fighter, fight) => fight.round === 1 && fight.revive(fighter, 4);
    const { fight } = play(matchup([{ damage: 10 }], [{ damage: 1 }], { maxRounds: 5, goesOut }));
    expect([fight.winner, fight.round, fight.fighters[0].life]).toEqual(["a", 2, 9]);
  });

  test("takes down turns until it is gone, and then cannot be revived", () => {
    const downTurns = [];
    const downTurn = (fighter, fight) => {
      if (downTurns.push(fight.round) < 2) return;
      fight.remove(fighter);
      fight.revive(fighter, 5);
    };
    const arena = play(matchup([{ damage: 1 }], [{ life: 1 }, {}], { maxRounds: 4, downTurn }));
    expect([downTurns, lives(arena)]).toEqual([
      [1, 2],
      [10, 0, 7],
    ]);
  });
});

describe("a summon", () => {
  const caller = (summon) => ({ speed: 5, summons: [{ archetype: "wolf", ...summon }] });
  const summoned = [{ name: "wolf", life: 3, damage: 2, speed: 9 }];
  const turn = (fighter, fight) => (fighter.name === "a0" && fight.summon(fighter, "wolf")) || strike(fighter, fight);

  test("joins the order in the next round, up to its most", () => {
    expect(turnsOf([caller({ most: 2 })], [{ life: 99 }], { summoned, turn, maxRounds: 3 }, [1])).toBe(
      "a0 b0 wolf #1 a0 b0 wolf #1 wolf #2 a0 b0",
    );
  });

  test("can be hit, and is summoned afresh after it falls", () => {
    const arena = play(matchup([caller()], [{ damage: 2 }], { summoned, turn, maxRounds: 3 }));
    expect(lives(arena)).toEqual([10, 1, 8]);
  });

  test.each([
    [false, "b"],
    [true, "draw"],
  ])("with keepsSideIn %s, the fall of its summoner gives %s", (keepsSideIn, winner) => {
    const { fight } = play(matchup([caller({ keepsSideIn })], [{ damage: 10, target: "first" }], { summoned, turn }));
    expect(fight.winner).toBe(winner);
  });

  test("is gone again in the next fight", () => {
    const fights = matchup([caller()], [{ damage: 1 }], { summoned, turn, maxRounds: 20 });
    const { a } = openArena(fights).play(1, 3).tally();
    expect(a.fightDamage).toEqual([[openArena(fights).play(1, 1).tally().a.fightDamage[0][0], 3]]);
  });
});
