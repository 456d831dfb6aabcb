import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { damageOf, duel, HIT, MISS, poke, scenarioOf, spell } from "../support/xerakhan.js";

describe("turn order", () => {
  test("the faster acts first", async () => {
    expect((await duel({ poke }, { a: { life: 1 }, b: { life: 1, speed: 2 } }, [HIT])).winner).toBe("b");
  });

  test.each([
    [1, "a"],
    [2, "b"],
  ])("a tie is drawn once for the fight: on %i side %s leads in round 2 as well", async (tie, winner) => {
    const setup = { a: { life: 1 }, b: { life: 1, speed: 1 } };
    expect((await duel({ poke }, setup, [tie, [MISS, MISS], HIT], 2)).winner).toBe(winner);
  });
});

describe("the chance to hit", () => {
  async function expectChance(aim, setup, chance) {
    const { a } = await duel(
      { move: { ...poke, aim } },
      setup,
      [
        [chance, MISS],
        [chance + 1, MISS],
      ],
      2,
    );
    expect(a.events).toMatchObject({ attempts: 2, misses: 1 });
    expect(a.damage.move[0]).toBe(0);
  }

  const small = ["sternum", "stomach", "heart", "lungs", "kidneys", "spine", "armpit", "inner-thigh", "neck"];
  test.each([["arm", 90], ["leg", 90], ["torso", 60], ["head", 25], ...small.map((aim) => [aim, 35])])(
    "the %s is %i",
    (aim, chance) => expectChance(aim, {}, chance),
  );

  test.each([
    ["rises with accuracy and falls with evasion", { a: { accuracy: 15 }, b: { evasion: 4 } }, 71],
    ["is at most 95", { a: { accuracy: 80 } }, 95],
    ["is at least 5", { b: { evasion: 80 } }, 5],
    ["follows hitChance", { rules: { hitChance: { torso: 42 } } }, 42],
    ["follows minChance", { rules: { minChance: 70 } }, 70],
    ["follows maxChance", { rules: { maxChance: 50 } }, 50],
  ])("%s", (_, setup, chance) => expectChance("torso", setup, chance));
});

describe("damage", () => {
  test.each([
    ["majjyck", { apprentice: 1, arcane: 2, abyssal: 3, ascendant: 4 }],
    ["martial", { unarmed: 1, armored: 2, armed: 3 }],
    ["melee", { improvised: 1, small: 1, "one-handed": 2, "two-handed": 3, heavy: 4 }],
  ])("the %s tiers deal %j", async (type, tiers) => {
    for (const [tier, base] of Object.entries(tiers))
      expect(await damageOf({ type, tier, aim: "arm" }), tier).toBe(base);
  });

  test("a stated formula overrides the tier, and the aim is the torso by default", async () => {
    const { a } = await duel({ move: { type: "melee", tier: "heavy", damage: "1d6 + 1" } }, {}, [[60, 5], MISS]);
    expect(a.damage.move).toEqual([12]);
  });

  // The multiplier at each of these points, in order.
  const POINTS = "arm leg torso sternum stomach heart lungs kidneys spine armpit inner-thigh neck head".split(" ");
  test.each([
    ["majjyck", "1111111111111"],
    ["martial", "1123322221113"],
    ["melee", "1122233321113"],
    ["skill", "1122232223333"],
    ["tech", "1122232231113"],
  ])("%s is multiplied by %s, point by point", async (type, multipliers) => {
    const found = [];
    for (const aim of POINTS) found.push(await damageOf({ type, damage: 1, aim }));
    expect(found.join("")).toBe(multipliers);
  });

  test.each([
    ["leg", "normalStrikes"],
    ["torso", "criticals"],
    ["spine", "hypercriticals"],
  ])("a Tech strike to the %s counts among %s", async (aim, event) => {
    expect((await duel({ move: { ...poke, aim } }, {}, [HIT, MISS])).a.events).toEqual({ attempts: 1, [event]: 1 });
  });

  test("headStrike: critical doubles at the head, and leaves a Majjyck focus or weakness as it is", async () => {
    const rules = { headStrike: "critical" };
    const smite = { type: "majjyck", damage: 5, aim: "head" };
    expect(await damageOf({ ...smite, type: "melee" }, { rules })).toBe(10);
    expect(await damageOf(smite, { rules })).toBe(5);
    expect(await damageOf(smite, { rules, a: { majjyckFocus: ["head"] } })).toBe(10);
    expect(await damageOf(smite, { rules, b: { majjyckWeakness: ["head"] } })).toBe(10);
  });

  test("a focus or weakness doubles only Majjyck, only at the points it names, and only once", async () => {
    const setup = { a: { majjyckFocus: ["leg", "torso"] }, b: { majjyckWeakness: ["leg", "torso"] } };
    expect(await damageOf({ type: "majjyck", damage: 5, aim: "leg" }, setup)).toBe(10);
    expect(await damageOf({ type: "majjyck", damage: 5, aim: "heart" }, setup)).toBe(5);
    expect(await damageOf({ type: "tech", damage: 5, aim: "leg" }, setup)).toBe(5);
  });

  test("the feat and flaw of the move's type are added before multiplying, down to 0", async () => {
    const move = { type: "melee", damage: 3 };
    expect(await damageOf(move, { a: { feats: { melee: 2, tech: 9 } }, b: { flaws: { melee: -1, skill: 9 } } })).toBe(
      8,
    );
    expect(await damageOf(move, { a: { feats: { melee: -5 } } })).toBe(0);
  });
});

describe("guard", () => {
  test.each([
    ["Martial at a core point passes it by", "martial", "torso", 4, 12, 4],
    ["Martial elsewhere wears it down", "martial", "leg", 10, 0, 4],
    ["Martial elsewhere loses its excess", "martial", "neck", 4, 0, 0],
    ["Martial elsewhere takes life once it is gone", "martial", "leg", 0, 6, 0],
    ["Skill under it passes it by", "skill", "leg", 7, 6, 7],
    ["Skill that reaches it breaks it too", "skill", "leg", 6, 6, 0],
    ["Melee goes to it first", "melee", "leg", 10, 0, 4],
    ["Melee carries its excess to life", "melee", "torso", 4, 8, 0],
    ["Tech carries its excess to life", "tech", "leg", 4, 2, 0],
    ["Majjyck carries its excess to life", "majjyck", "torso", 4, 2, 0],
  ])("%s", async (_, type, aim, guard, lifeLost, guardLeft) => {
    const { a, b } = await duel({ move: { type, aim, damage: 6 } }, { b: { guard } }, [HIT, MISS]);
    expect([a.damage.move[0], b.state[0].guard]).toEqual([lifeLost, guardLeft]);
    expect(a.events.guardDamage ?? 0).toBe(guard - guardLeft);
    expect(a.events.guardBreaks ?? 0).toBe(guard > 0 && guardLeft === 0 ? 1 : 0);
  });

  test("it never refills, and breaks once", async () => {
    const round = [HIT, MISS];
    const { a } = await duel({ poke }, { b: { guard: 2 } }, [round, round, round], 3);
    expect([a.damage.poke, a.events.guardBreaks]).toEqual([[0, 0, 1], 1]);
  });
});

describe("effects", () => {
  const idle = [MISS, MISS];

  test("a burn takes its amount at the start of each of its turns, past guard, feats and flaws", async () => {
    const setup = { a: { feats: { majjyck: 1 } }, b: { guard: 9, flaws: { majjyck: 1 } } };
    const { a, b } = await duel(
      { move: spell({ kind: "burn", amount: 4, turns: 2 }) },
      setup,
      [[HIT, MISS], idle, idle],
      3,
    );
    expect([a.damage.burn, b.life[0], b.state[0].guard, a.events.effects]).toEqual([[4, 4], 42, 7, 1]);
  });

  test("a burn that puts a fighter out comes before its attack, and its team fights on", async () => {
    const scenario = scenarioOf({ move: spell({ kind: "burn" }) }, { b: { life: 1 } });
    const { b } = await playScripted({ scenario, a: "ann", b: "bobs", dice: [1, HIT, MISS], rounds: 1 });
    expect([b.life, b.events.attempts]).toEqual([[0, 1], 1]);
  });

  test("a stun takes the attack of each of its turns", async () => {
    const { b } = await duel({ move: spell({ kind: "stun", turns: 2 }) }, {}, [HIT, MISS, [MISS, HIT]], 3);
    expect(b.damage.jab).toEqual([3]);
  });

  test("a weaken lowers the sum before it is multiplied, for one turn by default", async () => {
    const scenario = scenarioOf({ move: spell({ kind: "weaken", amount: 2 }) });
    const dice = [
      [HIT, HIT],
      [MISS, HIT],
    ];
    const { b } = await playScripted({ scenario, a: "ann", b: "bob", dice, rounds: 2, set: ["moves.jab.aim=torso"] });
    expect(b.damage.jab).toEqual([2, 6]);
  });

  test("a new effect replaces a stronger one of its kind, and runs beside one of another", async () => {
    const moves = {
      blaze: spell({ kind: "burn", amount: 5, turns: 9 }),
      daze: spell({ kind: "stun" }),
      ember: spell({ kind: "burn" }),
    };
    const tactics = [{ use: "blaze", when: "round == 1" }, { use: "daze", when: "round == 2" }, "ember"];
    const { a } = await duel(moves, { a: { tactics } }, [[HIT, MISS], HIT, [HIT, MISS], idle], 4);
    expect(a.damage.burn).toEqual([1, 5, 5]);
  });

  test("a normal strike leaves none, unless a weakness makes it hypercritical", async () => {
    const moves = { move: spell({ kind: "stun" }, "leg") };
    expect((await duel(moves, {}, [HIT, MISS])).a.events).toEqual({ attempts: 1, normalStrikes: 1 });
    const { a } = await duel(moves, { b: { majjyckWeakness: ["leg"] } }, [HIT]);
    expect(a.events).toEqual({ attempts: 1, hypercriticals: 1, effects: 1 });
  });

  test.each([
    ["burn", "target.burning and not target.stunned and not burning", [HIT, MISS, HIT, MISS]],
    ["stun", "target.stunned and not target.weakened", [HIT, HIT]],
    ["weaken", "target.weakened == 1 and target.guard == 3 and guard == 0", [HIT, MISS, HIT, MISS]],
  ])("tactics see a %s", async (kind, when, dice) => {
    const setup = { a: { tactics: [{ use: "poke", when }, "move"] }, b: { guard: 3 } };
    expect((await duel({ move: spell({ kind, turns: 5 }), poke }, setup, dice, 2)).a.damage.poke).toEqual([0]);
  });
});

test("the commentary shows the numbers", async () => {
  const setup = { a: { accuracy: 10, feats: { melee: 1 } }, b: { evasion: 5, guard: 4, flaws: { melee: -2 } } };
  const { commentary } = await duel({ cut: { type: "melee", damage: "1d6" } }, setup, [[65, 6], MISS]);
  expect(commentary.join("\n")).toContain(
    [
      "ann uses cut (melee) on bob",
      "  roll 65 against 65% (torso 60 + accuracy 10 - evasion 5): a critical strike",
      "  (base 6 (1d6) + feat 1 - flaw 2) x 2 = damage 10",
      "  bob's guard takes 4 and breaks (4 -> 0)",
      "bob loses 6 life to cut (50 -> 44)",
    ].join("\n"),
  );
});

test.each([
  [{ kind: "burn", amount: 2, turns: 1 }, ["  bob is burning, at 2 a turn, for 1 turn", "bob stops burning"], [MISS]],
  [{ kind: "weaken", amount: 2, turns: 2 }, ["  bob is weakened by 2 for 2 turns"], [MISS]],
  [
    { kind: "stun" },
    ["  bob is stunned for 1 turn", "bob is stunned, and cannot attack", "bob is no longer stunned"],
    [],
  ],
])("the commentary tells of %j once, in the game's words", async (effect, lines, turnOfBob) => {
  const { commentary } = await duel({ hex: spell(effect) }, {}, [HIT, turnOfBob]);
  expect(commentary.filter((line) => /burn|weaken|stun/.test(line) && !line.includes("life to"))).toEqual(lines);
});
