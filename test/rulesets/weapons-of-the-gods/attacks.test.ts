import { describe, expect, test } from "vitest";
import { ALWAYS_CRITICAL, ANN_FIRST, HIT, MISS, play } from "./script.js";

describe("an attack", () => {
  test("that ties is defended, and recorded as 0", async () => {
    const fight = await play({}, [ANN_FIRST, "5 5", MISS]);
    expect(fight.a.damage).toEqual({ move: [0] });
    expect(fight.a.events).toEqual({ attempts: 1 });
  });

  test.each([
    ["stick", "melee", "01"],
    ["club", "fight", "012"],
    ["bow", "ranged", "0123"],
    [null, "fight", "012"],
  ])("with %s rolls %s", async (weapon, skill, roll) => {
    const ann = { weapon, defense: ["dodge"], skills: { melee: 2, fight: 3, ranged: 4 } };
    const fight = await play({ ann }, [ANN_FIRST, roll, "9", MISS]);
    expect(fight.said("attack:")[0]).toContain(skill);
  });

  test("and a block add strike, and a dodge lightfoot", async () => {
    const ann = { weapon: "sword", lightfoot: 7 };
    const bob = { weapon: "sword", lightfoot: 5, defense: ["dodge"], skills: { dodge: 2 } };
    const fight = await play({ ann, bob }, [ANN_FIRST, "1 34", MISS]);
    expect(fight.totals("attack:")).toEqual([14, 13]);
    expect([fight.totals("bob dodges"), fight.totals("ann blocks")]).toEqual([[19], [22]]);
  });

  test.each([
    [4, "1", false],
    [5, "12", false],
    [9, "12", false],
    [10, "123", true],
    [55, "123456789012", true],
    [80, "123456789012", true],
  ])("that wins by %i rolls the damage dice %s, critical: %s", async (strike, dice, isCritical) => {
    const setup = { ann: { weapon: "keen" }, weapons: { keen: { kind: "artful", strike } } };
    const fight = await play(setup, [ANN_FIRST, "0 0", dice, MISS]);
    expect(fight.a.events).toEqual({ attempts: 1, hits: 1, ...(isCritical ? { criticals: 1 } : {}) });
  });

  test("follows criticalMargin, marginPerDie and damageStep", async () => {
    const rules = { criticalMargin: 4, marginPerDie: 2, damageStep: 7 };
    const fight = await play({ rules }, [ANN_FIRST, "4 0", "881", "3 0", "56"]);
    expect([fight.a.damage, fight.b.damage]).toEqual([{ move: [4] }, { cut: [2] }]);
    expect([fight.a.events.criticals, fight.b.events.criticals]).toEqual([1, undefined]);
  });
});

describe("damage", () => {
  test.each([
    ["is a point for each full 5", "stick", 0, "4", 2],
    ["reaches the next point at the step", "stick", 0, "5", 3],
    ["is 5 less unarmed", null, 0, "5", 2],
    ["is less the target's armor", "stick", 6, "5", 1],
    ["is never below 0", "stick", 40, "5", 0],
  ])("%s", async (_, weapon, armor, die, points) => {
    const fight = await play({ ann: { weapon }, bob: { armor } }, [ANN_FIRST, HIT, die, MISS]);
    expect(fight.b.life).toEqual([50 - points]);
  });

  test("adds the weapon's, and is recorded whole when it puts the target out", async () => {
    const fight = await play({ ann: { weapon: "sword" }, bob: { life: 1 } }, [ANN_FIRST, HIT, "5"]);
    expect(fight).toMatchObject({ winner: "a", a: { damage: { move: [4] } } });
  });
});

describe("Chi Aura", () => {
  test.each([
    ["cancels up to aura", { aura: 2, chi: 5 }, 1, { chi: 3, jade: 0 }],
    ["cancels no more than the hit", { aura: 9, chi: 5 }, 0, { chi: 2, jade: 0 }],
    ["is paid from chi, then jade", { aura: 3, chi: 1, jade: 4 }, 0, { chi: 0, jade: 2 }],
    ["cancels what can be paid for", { aura: 3, jade: 1 }, 2, { chi: 0, jade: 0 }],
  ])("%s", async (_, bob, damage, pools) => {
    const fight = await play({ bob }, [ANN_FIRST, HIT, "5", MISS]);
    expect(fight.a.damage.move).toEqual([damage]);
    expect(fight.a.events.auraCancelled).toBe(3 - damage);
    expect(fight.bob).toMatchObject(pools);
  });

  test("each pool regains chiPerRound, up to its start", async () => {
    const setup = { bob: { aura: 4, chi: 3, jade: 1 }, ann: { weapon: "sword" }, rules: { chiPerRound: 2 } };
    const fight = await play(setup, [ANN_FIRST, HIT, "5", MISS], [ANN_FIRST, MISS, MISS]);
    expect(fight.bob).toMatchObject({ chi: 2, jade: 1 });
  });
});

describe("a called shot", () => {
  const setup = {
    move: { calledShot: 35 },
    ann: { skills: { melee: 3 } },
    bob: { weakness: 10, skills: { melee: 3 } },
  };

  test("misses under its difficulty, whatever the defense", async () => {
    const fight = await play(setup, [ANN_FIRST, "444 012", "012 999"]);
    expect(fight.a.events).toEqual({ attempts: 1 });
  });

  test("must beat the defense too", async () => {
    const fight = await play(setup, [ANN_FIRST, "555 555", "012 999"]);
    expect(fight.a.events).toEqual({ attempts: 1 });
  });

  test("adds the target's weakness, which a plain hit does not", async () => {
    const called = await play(setup, [ANN_FIRST, "555 444", "0", "012 999"]);
    const plain = await play({ ...setup, move: {} }, [ANN_FIRST, "555 444", "0", "012 999"]);
    expect([called.a.damage.move, plain.a.damage.move]).toEqual([[4], [2]]);
  });
});

describe("an area attack", () => {
  const crowd = { others: { cid: {}, dee: { life: 40 } }, b: ["bob", "cid", "dee"] };

  test("is one roll, which each enemy defends in team order", async () => {
    const fight = await play({ ...crowd, move: { area: true } }, ["9 2 1 0", "4", "3 0", "9", "2 5", MISS, MISS, MISS]);
    expect(fight.said(" uses move")).toEqual(["ann uses move on dee (stick, area)"]);
    expect(fight.b.life).toEqual([48, 50, 37]);
    expect(fight.a.events).toEqual({ attempts: 3, hits: 2 });
  });

  test("reaches those who stood with the target before any knock-back, and no one elsewhere", async () => {
    const move = { area: true, critical: "knock-back" };
    const fight = await play(
      { ...crowd, move, ann: { weapon: "bow", target: "first" }, rules: { ...ALWAYS_CRITICAL, distance: 1 } },
      ["8 1 0 9", "9", "0 0", "0 0"],
    );
    expect(fight.b.life).toEqual([48, 48, 40]);
    expect(fight.said("knocked back")).toHaveLength(2);
  });

  test("passes over an enemy who is out", async () => {
    const setup = { move: { area: true }, bob: { life: 1 }, others: { cid: {} }, b: ["bob", "cid"] };
    const fight = await play(setup, ["9 1 0", "1", "0 0", "9", MISS], [ANN_FIRST, MISS, MISS]);
    expect(fight.a.events.attempts).toBe(3);
  });
});

describe("distance", () => {
  test("a fighter with no ranged weapon steps toward its target in place of attacking", async () => {
    const fight = await play({ rules: { distance: 3 } }, [ANN_FIRST], [ANN_FIRST, MISS]);
    expect([fight.ann.position, fight.bob.position]).toEqual([2, 2]);
    expect([fight.a.damage, fight.b.damage]).toEqual([{}, { cut: [0] }]);
  });

  test.each([
    [0, 5],
    [1, 0],
    [2, 5],
    [3, 10],
    [9, 10],
  ])("a shot at gap %i has a penalty of %i", async (distance, penalty) => {
    const archer = { weapon: "bow", defense: ["dodge"] };
    const fight = await play({ ann: archer, bob: archer, rules: { distance } }, [ANN_FIRST, MISS, MISS]);
    expect(fight.totals("attack:")).toEqual([10 - penalty, 10 - penalty]);
  });
});

describe("penalties", () => {
  test.each([
    ["blocking a shot is -10, with no strike", "ranged", { weapon: "sword" }, 9],
    ["blocking with a ranged weapon is -15, with no strike", "artful", { weapon: "crossbow" }, 4],
    ["and the same against a shot", "ranged", { weapon: "crossbow" }, 4],
    ["blocking blind with a ranged weapon is -20", "artful", { weapon: "crossbow", blind: true }, -1],
    ["blocking blind with any other has none", "artful", { weapon: "sword", blind: true }, 22],
  ])("%s", async (_, kind, bob, total) => {
    const ann = { weapon: "dull", defense: ["dodge"] };
    const fight = await play({ ann, bob, weapons: { dull: { kind, strike: -50 } } }, [ANN_FIRST, MISS, MISS]);
    expect(fight.totals("bob blocks")).toEqual([total]);
  });

  test.each([
    ["stick", false, 5],
    ["club", false, 5],
    ["bow", false, 0],
    ["bow", true, -5],
  ])("blind at point-blank with a %s, stackPenalties %s, a 10 totals %i", async (weapon, stackPenalties, total) => {
    const ann = { weapon, blind: true, defense: ["dodge"] };
    const fight = await play({ ann, rules: { stackPenalties } }, [ANN_FIRST, MISS, MISS]);
    expect(fight.totals("attack:")[0]).toBe(total);
  });
});

describe("an ambush", () => {
  const ambush = { ann: { ambush: true }, bob: { weapon: "sword" } };

  test("is noticed on an awareness roll of 18", async () => {
    const fight = await play(ambush, ["8", ANN_FIRST, MISS, MISS]);
    expect(fight.totals("bob blocks")).toEqual([22]);
  });

  test("costs the surprised their full action, their strike and 10 of their defense, in round 1 alone", async () => {
    const fight = await play(ambush, ["7", ANN_FIRST, "0 9", "0"], [ANN_FIRST, MISS, MISS]);
    expect(fight.totals("bob blocks")).toEqual([9, 22]);
    expect(fight.b.events.attempts).toBe(1);
  });

  test("is 5 harder to notice blind, and leaves a dodge its lightfoot", async () => {
    const bob = { blind: true, lightfoot: 5, defense: ["dodge"] };
    const fight = await play({ ...ambush, bob }, ["9", ANN_FIRST, MISS]);
    expect([fight.totals("awareness"), fight.totals("bob dodges")]).toEqual([[14], [14]]);
  });

  test("by one fighter tests every enemy, and none of its allies", async () => {
    const setup = { others: { cid: { ambush: true }, dee: {} }, a: ["ann", "cid"], b: ["bob", "dee"] };
    const fight = await play(setup, ["0 9", "9 8 7 6", "0 9 0", "0 9 0", MISS]);
    expect(fight.b.state.map(({ surprised }) => surprised)).toEqual([true, false]);
  });
});
