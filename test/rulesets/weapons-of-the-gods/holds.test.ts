import { describe, expect, test } from "vitest";
import { ANN_FIRST, CRITICAL, critical, HIT, MISS, play } from "./script.js";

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
