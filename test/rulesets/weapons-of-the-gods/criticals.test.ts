import { describe, expect, test } from "vitest";
import { ANN_FIRST, CRITICAL, critical, MISS, play } from "./script.js";

test("an effect needs a critical, and a target who is still in", async () => {
  const plain = await play({ move: { critical: "down" } }, [ANN_FIRST, CRITICAL, MISS]);
  const out = await play(critical("down", { bob: { life: 1 } }), [ANN_FIRST, CRITICAL]);
  expect([plain.bob.prone, out.bob.prone]).toEqual([false, false]);
});

describe("disarm", () => {
  test("leaves the target unarmed until it retrieves the weapon, on athletics against 15", async () => {
    const fight = await play(
      critical("disarm", { bob: { weapon: "sword", skills: { fight: 2 } } }),
      [ANN_FIRST, "4 0 0", "4", "01 9"],
      ["9 0", "5", MISS, MISS],
    );
    expect(fight.said("bob uses")).toEqual(["bob uses cut on ann (unarmed)", "bob uses cut on ann (sword)"]);
    expect(fight.totals("bob: initiative")).toEqual([12, 25]);
    expect(fight.a.events.disarms).toBe(1);
    expect(fight.b.life).toEqual([48]);
  });

  test("does nothing to the unarmed", async () => {
    const fight = await play(critical("disarm", { bob: { weapon: null } }), [ANN_FIRST, MISS, CRITICAL]);
    expect(fight.bob.disarmed).toBe(false);
  });

  test("makes an archer walk", async () => {
    const setup = critical("disarm", { ann: { weapon: "bow" }, bob: { weapon: "bow" }, rules: { distance: 1 } });
    const fight = await play(setup, [ANN_FIRST, CRITICAL, "0"]);
    expect(fight.bob.position).toBe(0);
  });
});

test("disorient stops Chi Aura from after the hit to the end of the next round", async () => {
  const ann = { moves: ["move", "cut"], tactics: [{ use: "move", when: "round == 1" }, "cut"] };
  const round = [ANN_FIRST, CRITICAL, MISS];
  const fight = await play(critical("disorient", { ann, bob: { aura: 1, chi: 9 } }), round, round, round);
  expect(fight.said("bob loses").map((line) => line.split(" ")[2])).toEqual(["1", "2", "1"]);
  expect(fight.a.events.disorientations).toBe(1);
});

describe("down", () => {
  test("is resisted for 5 of any chi, after Chi Aura is paid", async () => {
    const paid = await play(critical("down", { bob: { chi: 3, jade: 3 } }), [ANN_FIRST, CRITICAL, MISS]);
    expect([paid.bob, paid.a.events]).toMatchObject([{ chi: 0, jade: 1, prone: false }, { knockdownsResisted: 1 }]);
    const short = await play(critical("down", { bob: { chi: 5, aura: 1 } }), [ANN_FIRST, CRITICAL, "0", MISS]);
    expect([short.bob, short.a.events]).toMatchObject([{ chi: 4, prone: true }, { knockdowns: 1 }]);
  });

  test.each(["block", "dodge"])("is -5 to initiative, attack and %s, but not to standing", async (defense) => {
    const setup = critical("down", { bob: { defense: [defense] } });
    const fight = await play(setup, [ANN_FIRST, CRITICAL, "4", MISS], [ANN_FIRST, MISS, "5", MISS]);
    expect(fight.totals("bob: initiative")).toEqual([10, 5]);
    expect(fight.totals(`bob ${defense}s`)).toEqual([10, 14]);
    expect(fight.totals("attack:")).toEqual([11, 5, 10, 10]);
    expect(fight.totals("to stand")).toEqual([14, 15]);
  });

  test("does not hinder a shot, and costs the prone no chi", async () => {
    const bob = { weapon: "bow", defense: ["dodge"], chi: 5, aura: 1 };
    const ann = { weapon: "bow", defense: ["dodge"] };
    const setup = critical("down", { ann, bob, rules: { distance: 1, chiPerRound: 2 } });
    const round = [ANN_FIRST, CRITICAL, "0", MISS];
    const fight = await play(setup, round, round);
    expect(fight.totals("attack:")).toEqual([11, 10, 11, 10]);
    expect(fight.a.events).toEqual({ attempts: 2, hits: 2, criticals: 2, knockdowns: 1, auraCancelled: 2 });
  });

  test.each([
    ["7", "4", false],
    ["7", "5", true],
    ["0", "2", false],
    ["0", "3", true],
  ])("against tactics of 1%s, athletics of 1%s with lightfoot 2 stands: %s", async (tactics, athletics, stands) => {
    const setup = critical("down", { ann: { skills: { tactics: 1 } }, bob: { lightfoot: 2 } });
    const fight = await play(setup, [ANN_FIRST, CRITICAL, tactics, athletics, MISS]);
    expect(fight.bob.prone).toBe(!stands);
  });

  test("is opposed by the first of the largest tactics pools that is still in", async () => {
    const tactician = (tactics, life = 50) => ({ life, skills: { tactics } });
    const others = { cid: tactician(3, 1), dee: tactician(2), eve: tactician(2) };
    const setup = critical("down", { ann: tactician(1), others, a: ["ann", "cid", "dee", "eve"] });
    const fight = await play(
      setup,
      ["8 0 2 1 9", CRITICAL, CRITICAL, MISS, MISS],
      ["3 2 1 9", "01 9", MISS, MISS, MISS, MISS],
    );
    expect(fight.said("rolls tactics")).toEqual([expect.stringMatching(/^dee/)]);
  });
});

describe("embarrass", () => {
  const setup = critical("embarrass", { bob: { defense: ["dodge"], lightfoot: 1 } });

  test("is -10 to every skill roll of the next round, and of that round alone", async () => {
    const calm = [ANN_FIRST, MISS, MISS];
    const fight = await play(setup, [ANN_FIRST, "2 0 0", MISS], calm, calm);
    expect(fight.totals("bob: initiative")).toEqual([10, 0, 10]);
    expect(fight.totals("bob dodges")).toEqual([11, 10, 20]);
    expect(fight.totals("attack:")).toEqual([12, 10, 10, 0, 10, 10]);
    expect(fight.a.events.embarrassments).toBe(1);
  });

  test("in two rounds running covers both rounds after", async () => {
    const [hit, calm] = [
      [ANN_FIRST, "2 0 0", MISS],
      [ANN_FIRST, MISS, MISS],
    ];
    const fight = await play(setup, hit, hit, calm, calm);
    expect(fight.totals("bob: initiative")).toEqual([10, 0, 0, 10]);
  });

  test("hinders opposing tactics, and resisting a hazard", async () => {
    const bob = { moves: ["trip"], skills: { tactics: 1 } };
    const rules = { hazard: { dice: 1, freeDefense: true } };
    const moves = { trip: { critical: "down" } };
    const fight = await play(
      critical("embarrass", { bob, moves, rules }),
      ["0 9 0 9", ANN_FIRST, CRITICAL, CRITICAL],
      ["0 9 0 9", ANN_FIRST, "9 5", MISS, "0", MISS],
    );
    expect([fight.totals("bob rolls hardiness"), fight.totals("bob rolls tactics")]).toEqual([[19, 9], [9]]);
  });
});

describe("knock-back", () => {
  const threeDice = (bob) => ({ move: { critical: "knock-back" }, ann: { skills: { melee: 2 } }, bob });
  const BY_TEN = [ANN_FIRST, "00 0 012"];

  test("is resisted for 2 chi a damage die", async () => {
    const fight = await play(threeDice({ chi: 4, jade: 3 }), [...BY_TEN, "0 89"]);
    expect([fight.bob, fight.a.events]).toMatchObject([{ chi: 0, jade: 1, position: 0 }, { knockBacksResisted: 1 }]);
  });

  test("moves side B up a step for each die, and takes no part payment", async () => {
    const fight = await play(threeDice({ chi: 5 }), BY_TEN);
    expect(fight.said("knocked back")).toEqual(["bob is knocked back 3 steps (gap 3)"]);
    expect([fight.bob, fight.a.events]).toMatchObject([{ chi: 5, position: 2 }, { knockBacks: 1 }]);
  });

  test("moves side A down", async () => {
    const fight = await play(critical("knock-back", { bob: { moves: ["move"] } }), [ANN_FIRST, MISS, CRITICAL]);
    expect(fight.ann.position).toBe(-1);
  });

  test("from a distance is away from the attacker, whatever the side", async () => {
    // Bob knocks ann down to -1 and follows her there, so that cid, who is on her side, shoots from above him.
    const cid = { weapon: "bow", moves: ["move"], life: 60 };
    const bob = { moves: ["move"], defense: ["dodge"] };
    const setup = critical("knock-back", { ann: { weapon: "bow" }, bob, others: { cid }, a: ["ann", "cid"] });
    const fight = await play(setup, ["1 0 9", CRITICAL, MISS, MISS], ["1 0 9", MISS, CRITICAL]);
    expect(fight.bob.position).toBe(-2);
  });
});

describe("maim", () => {
  test("takes 5 lightfoot, down to 0", async () => {
    const dodges = async (lightfoot) => {
      const setup = critical("maim", { bob: { lightfoot, defense: ["dodge"] } });
      return (await play(setup, [ANN_FIRST, "9 0 0", MISS], [ANN_FIRST, MISS, MISS])).totals("bob dodges");
    };
    expect([await dodges(8), await dodges(3)]).toEqual([
      [18, 22],
      [13, 19],
    ]);
  });

  test("takes a two-handed weapon in place of lightfoot", async () => {
    const setup = critical("maim", { bob: { weapon: "pole", lightfoot: 5, defense: ["dodge"] } });
    const fight = await play(setup, [ANN_FIRST, "9 0 0", MISS], [ANN_FIRST, MISS, MISS]);
    expect(fight.said("bob uses")[0]).toContain("unarmed");
    expect([fight.totals("bob dodges"), fight.a.events.maimings]).toEqual([[15, 24], 1]);
  });

  test.each([
    [
      { chi: 9, jade: 3 },
      { maimed: false, chi: 9, jade: 1 },
    ],
    [
      { chi: 9, jade: 1 },
      { maimed: true, chi: 9, jade: 1 },
    ],
  ])("is cured for 2 jade, and no other chi: %j", async (bob, after) => {
    const fight = await play(critical("maim", { bob }), [ANN_FIRST, CRITICAL, MISS]);
    expect(fight.bob).toMatchObject(after);
  });
});
