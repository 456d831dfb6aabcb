import { describe, expect, test } from "vitest";
import { ALWAYS_CRITICAL, ANN_FIRST, HIT, MISS, play } from "./script.js";

/** Ann's hits are all criticals with that effect. A damage die of 0 is 2 points with a stick, and 1 unarmed. */
function critical(effect, { rules, ...rest } = {}) {
  return { move: { critical: effect }, rules: { ...ALWAYS_CRITICAL, ...rules }, ...rest };
}
const CRITICAL = `${HIT} 0`;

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

describe("entangle and stun", () => {
  const dealing = (points, effect, bob = {}) =>
    critical(effect, { ann: { weapon: "net" }, bob, weapons: { net: { kind: "artful", damage: 5 * points - 10 } } });

  test.each([
    [1, 15],
    [2, 18],
    [3, 20],
    [4, 30],
    [5, 30],
  ])("%i points take no life, and bind for as many turns, at difficulty %i", async (points, bindingDifficulty) => {
    const struggles = new Array(points - 1).fill([ANN_FIRST, MISS, "0"]);
    const fight = await play(dealing(points, "entangle"), [ANN_FIRST, CRITICAL, "0"], ...struggles, [
      ANN_FIRST,
      MISS,
      MISS,
    ]);
    expect(fight.bob).toMatchObject({ bound: 0, bindingDifficulty });
    expect([fight.b.life, fight.b.events.attempts, fight.a.events.entanglements]).toEqual([[50], 1, 1]);
  });

  test("6 points bind for the whole fight, at difficulty 40", async () => {
    const struggles = new Array(9).fill([ANN_FIRST, MISS, "9"]);
    const fight = await play(dealing(6, "stun"), [ANN_FIRST, CRITICAL, "9"], ...struggles);
    expect([fight.bob.bindingDifficulty, fight.b.events, fight.a.events.stuns]).toEqual([40, {}, 1]);
  });

  test("Chi Aura comes first, and at 0 points nothing changes", async () => {
    const fight = await play(dealing(2, "stun", { aura: 2, chi: 2 }), [ANN_FIRST, CRITICAL, MISS]);
    expect(fight.bob).toMatchObject({ bound: 0, chi: 0 });
  });

  test.each([
    ["stun", { athletics: 3, hardiness: 2 }, "hardiness", "08"],
    ["entangle", { athletics: 2, finesse: 2 }, "athletics", "03"],
    ["entangle", { athletics: 1, finesse: 2 }, "finesse", "08"],
  ])("from %s, %j escapes with %s, and then has its full action", async (effect, skills, skill, roll) => {
    const fight = await play(dealing(2, effect, { skills, lightfoot: 5 }), [ANN_FIRST, CRITICAL, roll, MISS]);
    expect(fight.totals(`rolls ${skill}`)).toEqual([18]);
    expect(fight.b.events.attempts).toBe(1);
  });

  test("the bound cannot dodge, and a new binding replaces the old", async () => {
    const ann = { moves: ["move", "stun"], tactics: [{ use: "stun", when: "target.bound" }, "move"] };
    const setup = critical("entangle", { ann, bob: { defense: ["dodge"] }, moves: { stun: { critical: "stun" } } });
    const fight = await play(setup, [ANN_FIRST, HIT, "5", "0"], [ANN_FIRST, CRITICAL, "0"]);
    expect([fight.said("bob dodges").length, fight.said("bob blocks").length]).toEqual([1, 1]);
    expect(fight.bob).toMatchObject({ stunned: true, bound: 1, bindingDifficulty: 18 });
  });
});

describe("grapple", () => {
  const grappler = { weapon: null };
  const SEIZED = [ANN_FIRST, CRITICAL, "0", MISS];

  test("by an armed attacker is a plain hit", async () => {
    const fight = await play(critical("grapple"), [ANN_FIRST, CRITICAL, MISS]);
    expect([fight.bob.grappler, fight.b.life]).toEqual([undefined, [48]]);
  });

  test("takes no life, stops dodges, is -10 to attacks, and lasts until the victim escapes", async () => {
    const setup = critical("grapple", { ann: grappler, bob: { defense: ["dodge"] } });
    const fight = await play(setup, SEIZED, [ANN_FIRST, MISS, "4", MISS], [ANN_FIRST, MISS, "5", MISS]);
    expect(fight.totals("attack:")).toEqual([11, 0, 10, 0, 10, 10]);
    expect(fight.said("bob blocks")).toHaveLength(2);
    expect([fight.b.life, fight.a.events.grapples, fight.bob.grappler]).toEqual([[50], 1, undefined]);
  });

  test("at 0 points does nothing", async () => {
    const fight = await play(critical("grapple", { ann: grappler, bob: { armor: 5 } }), [ANN_FIRST, CRITICAL, MISS]);
    expect(fight.bob.grappler).toBeUndefined();
  });

  const answeredWith = (effect, rest) =>
    critical("grapple", {
      ann: grappler,
      bob: { moves: ["answer"] },
      moves: { answer: { critical: effect } },
      ...rest,
    });
  const twoDice = { skills: { melee: 2 }, moves: ["answer"] };

  test("ends when the grappler needs its free action for something else", async () => {
    const setup = answeredWith("down", { bob: twoDice });
    const first = [ANN_FIRST, "2 01 0", "0", "99 0 0"];
    expect((await play(setup, first)).bob.grappler).toBeDefined();
    const fight = await play(setup, first, [ANN_FIRST, "9", "0 89", "01 9"]);
    expect(fight.bob.grappler).toBeUndefined();
  });

  test("ends when the grappler is knocked back, or goes out", async () => {
    const round = [ANN_FIRST, "2 01 0", "0", "99 0 0"];
    const knocked = await play(answeredWith("knock-back", { bob: twoDice }), round);
    const out = await play(answeredWith("maim", { ann: { ...grappler, life: 1 }, bob: twoDice }), round);
    expect([knocked.a.events.grapples, knocked.bob.grappler, out.bob.grappler]).toEqual([1, undefined, undefined]);
  });

  test("ends when the victim is knocked back", async () => {
    const setup = answeredWith("knock-back", { others: { cid: { moves: ["answer"] } }, a: ["ann", "cid"] });
    const fight = await play(setup, ["9 8 0", CRITICAL, CRITICAL]);
    expect([fight.a.events.grapples, fight.bob.grappler]).toEqual([1, undefined]);
  });

  test("belongs to the newest grappler", async () => {
    const fight = await play(critical("grapple", { ann: grappler, a: ["ann", "ann"] }), [
      "9 8 0",
      CRITICAL,
      CRITICAL,
      "0",
      MISS,
    ]);
    expect(fight.bob.grappler.name).toBe("ann #2");
  });

  test("survives the grappler's walking, and its victim cannot move", async () => {
    const ann = { ...grappler, target: "random", defense: ["dodge"] };
    const setup = critical("grapple", {
      ann,
      others: { cid: { weapon: "bow" } },
      b: ["bob", "cid"],
      rules: { distance: 2 },
    });
    const meet = ["9 1 0", "#1", MISS];
    const seize = ["9 1 0", "#1", CRITICAL, "0", MISS, MISS];
    const walkToCid = ["9 1 0", "#2", "0", MISS];
    const fight = await play(setup, meet, seize, walkToCid);
    expect([fight.ann.position, fight.bob.position, fight.bob.grappler.name]).toEqual([2, 1, "ann"]);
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
