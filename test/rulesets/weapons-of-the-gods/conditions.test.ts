import { describe, expect, test } from "vitest";
import { ALWAYS_CRITICAL, ANN_FIRST, HIT, MISS, play } from "./script.js";

const STRUCK = [ANN_FIRST, HIT, "0", MISS];
const CALM = [ANN_FIRST, MISS, MISS];

describe("burning", () => {
  test("is one die in each of the next rounds, past armor, recorded under its own name", async () => {
    const setup = { move: { inflicts: "burning", rounds: 2 }, bob: { armor: 20 } };
    const fight = await play(setup, STRUCK, ["4", ...CALM], ["5", ...CALM], CALM);
    expect(fight.a.damage).toEqual({ move: [0, 0, 0, 0], burning: [2, 3] });
    expect(fight.a.events.burns).toBe(1);
  });

  test("lasts one round by default, and Chi Aura works on it", async () => {
    const setup = { move: { inflicts: "burning" }, bob: { aura: 1, chi: 5 } };
    const fight = await play(setup, STRUCK, ["5", ...CALM], CALM);
    expect([fight.a.damage.burning, fight.b.events.burningCancelled]).toEqual([[2], 1]);
  });

  test("replaces a running one", async () => {
    const fight = await play({ move: { inflicts: "burning", rounds: 3 } }, STRUCK, ["0", ...STRUCK]);
    expect(fight.bob.burning).toBe(3);
  });

  test("is ended by extinguish, a full action that is legal only while burning", async () => {
    const setup = { move: { inflicts: "burning", rounds: 3 }, bob: { tactics: ["extinguish"] } };
    const fight = await play(setup, [ANN_FIRST, HIT, "0"], CALM);
    expect([fight.a.damage.burning, fight.b.events.attempts]).toEqual([undefined, 1]);
  });
});

describe("blindness", () => {
  const attacksOfBob = (fight) => fight.totals("attack:").filter((_, i) => i % 2 === 1);

  test("lasts for as many of the target's turns as the move says", async () => {
    const fight = await play({ move: { inflicts: "blindness", rounds: 2 } }, STRUCK, CALM, CALM);
    expect([attacksOfBob(fight), fight.a.events.blindings]).toEqual([[5, 5, 10], 1]);
  });

  test("with no rounds is for good, and a shorter one does not replace that", async () => {
    const ann = { moves: ["move", "sand"], tactics: [{ use: "sand", when: "target.blind" }, "move"] };
    const setup = { ann, move: { inflicts: "blindness" }, moves: { sand: { inflicts: "blindness", rounds: 1 } } };
    const fight = await play(setup, STRUCK, STRUCK, CALM, CALM);
    expect(attacksOfBob(fight)).toEqual([5, 5, 5, 5]);
  });
});

describe("poison", () => {
  const poison = { move: { inflicts: "poison" } };

  test("converts any hit, and runs out after as many turns as its points", async () => {
    const fight = await play(poison, [ANN_FIRST, HIT, "0", "7", MISS], [ANN_FIRST, MISS, "7", MISS], CALM);
    expect([fight.b.life, fight.a.events.poisonings, fight.bob.poisonDifficulty]).toEqual([[50], 1, 18]);
  });

  test("ends on a hardiness roll that meets its difficulty", async () => {
    const fight = await play(poison, [ANN_FIRST, HIT, "0", "8", MISS]);
    expect(fight.bob.poisoned).toBe(0);
  });

  test("at 0 points does nothing", async () => {
    const fight = await play({ ...poison, bob: { armor: 10 } }, STRUCK);
    expect(fight.a.events.poisonings).toBeUndefined();
  });

  test("lets no chi be spent or regained", async () => {
    const ann = { moves: ["move", "sweep"], tactics: [{ use: "sweep", when: "target.poisoned" }, "move"] };
    const rules = { ...ALWAYS_CRITICAL, chiPerRound: 1 };
    const setup = { ...poison, ann, bob: { aura: 1, chi: 9 }, moves: { sweep: { critical: "down" } }, rules };
    const fight = await play(setup, [ANN_FIRST, HIT, "5", "0", MISS], [ANN_FIRST, HIT, "0", "0", MISS]);
    expect([fight.bob, fight.b.life]).toMatchObject([{ chi: 8, prone: true }, [48]]);
  });

  test("comes after the critical, and shares its points with a binding", async () => {
    const both = (critical, bob) => ({ move: { inflicts: "poison", critical }, bob, rules: ALWAYS_CRITICAL });
    const stunned = await play(both("stun"), [ANN_FIRST, HIT, "5", "0"]);
    expect(stunned.bob).toMatchObject({ bound: 2, poisoned: 2 });
    const tripped = await play(both("down", { chi: 5 }), [ANN_FIRST, HIT, "5", "0", MISS]);
    expect(tripped.bob).toMatchObject({ prone: false, chi: 0, poisoned: 2 });
  });
});

test("the free action goes to binding, grapple, poison, standing, retrieving and maiming, in that order", async () => {
  const effects = ["maim", "disarm", "down", "poison", "grapple", "stun"];
  const moves = Object.fromEntries(
    effects.map((name) => [name, { [name === "poison" ? "inflicts" : "critical"]: name }]),
  );
  const others = Object.fromEntries(effects.map((name) => [name, { weapon: null, moves: [name] }]));
  const bob = {
    life: 99,
    jade: 2,
    weapon: "club",
    lightfoot: 5,
    tactics: ["endure"],
    skills: { athletics: 4, hardiness: 4 },
  };
  // A hazard that never hurts gives bob a full action that rolls no dice.
  const hazard = { dice: 1, modifier: -50 };
  const setup = { moves, others, bob, a: effects, rules: { ...ALWAYS_CRITICAL, damageStep: 1, hazard } };
  const order = "9 8 7 6 5 4 0";
  const rest = (endured) => ["000000 0", endured ? "0123" : "", order, ...effects.map(() => MISS), "9999"];
  const fight = await play(
    setup,
    ["000000 0", order, ...effects.map(() => `${HIT} 9`), "0123"],
    rest(false),
    ...new Array(4).fill(rest(true)),
    rest(true).slice(0, -1),
  );
  const purposes = [...fight.said("bob rolls"), ...fight.said("cure")].map((line) => line.match(/ to (\w+)/)[1]);
  expect(purposes.filter((purpose) => purpose !== "resist").join(" ")).toBe(
    "shake shake escape recover stand retrieve cure",
  );
});

describe("a hazard", () => {
  test.each([
    ["mosquitoes", "6 0", 16 - 5],
    ["birds", "55", 25 - 5],
    ["swords", "5", 15 + 15 - 5],
    ["drowning", "5", 15 + 5],
    ["scalding", "55 0", 25],
    ["lava", "555", 35 + 5],
    [{ dice: 2 }, "55", 25],
    [{ dice: 2, modifier: -3, armor: true }, "55", 25 - 3 - 5],
  ])("%j rolls %s on each fighter from round 1, for %i against armor 5", async (hazard, roll, total) => {
    const armored = { armor: 5 };
    const fight = await play({ ann: armored, bob: armored, rules: { hazard, damageStep: 1 } }, [roll, roll, ...CALM]);
    const name = typeof hazard === "string" ? hazard : "hazard";
    expect([fight.a.damage[name], fight.b.damage[name]]).toEqual([[total], [total]]);
  });

  test("with a free defense is resisted whole by hardiness that reaches its total, and cannot be endured", async () => {
    const setup = { ann: { tactics: ["endure"], skills: { tactics: 2 } }, rules: { hazard: "scalding" } };
    const fight = await play(setup, ["56 6", "56 5", ...CALM]);
    expect([fight.a.life, fight.b.life, fight.b.damage.scalding]).toEqual([[50], [47], [0]]);
    expect(fight.said("prepares")).toEqual([]);
  });

  test("is resisted with hardiness in the one round after enduring", async () => {
    const setup = { ann: { tactics: [{ use: "endure", when: "round == 1" }] }, rules: { hazard: { dice: 1 } } };
    const fight = await play(setup, ["0 0", ANN_FIRST, MISS], ["0 0", "0", ...CALM], ["0 0", ...CALM]);
    expect(fight.b.damage.hazard).toEqual([0, 2, 2]);
  });

  test("is resisted with tactics after preparing, unless the fighter endured as well", async () => {
    const ann = { skills: { tactics: 2 }, tactics: [{ use: "endure", when: "round == 2" }] };
    const rounds = [
      ["0 0", ...CALM],
      ["0 01", "0", ANN_FIRST, MISS],
      ["5 0", "0", ...CALM],
    ];
    const fight = await play({ ann, rules: { hazard: { dice: 1 } } }, ...rounds);
    expect(fight.said("ann rolls").map((line) => line.split(" ")[2])).toEqual(["tactics", "hardiness"]);
    expect(fight.b.damage.hazard).toEqual([0, 2, 3]);
  });

  test("is not prepared for by a fighter who needs its free action, though the surprised have one", async () => {
    const rules = { ...ALWAYS_CRITICAL, hazard: { dice: 1 } };
    const bob = { skills: { tactics: 1 } };
    const prone = await play({ move: { critical: "down" }, bob, rules }, ["0 0", ANN_FIRST, HIT, "0", "9", MISS]);
    const surprised = await play({ ann: { ambush: true }, bob, rules }, ["0", "0 0", ANN_FIRST, MISS, "0"]);
    expect([prone.bob.prepared, surprised.bob.prepared]).toEqual([false, true]);
  });

  test("is cancelled by Chi Aura, and resisted at no penalty by the surprised", async () => {
    const setup = { ann: { ambush: true }, bob: { aura: 2, chi: 2 }, rules: { hazard: "mosquitoes" } };
    const fight = await play(setup, ["0", "0 0", "9 8", ANN_FIRST, MISS, "0"]);
    expect([fight.totals("bob rolls hardiness"), fight.a.damage.mosquitoes]).toEqual([[18], [1]]);
    expect(fight.b.events.hazardCancelled).toBe(2);
  });

  test("that puts both sides out is a draw", async () => {
    const fight = await play({ ann: { life: 2 }, bob: { life: 2 }, rules: { hazard: { dice: 1 } } }, ["0 0"]);
    expect([fight.winner, fight.rounds]).toEqual(["draw", 1]);
  });

  test("and burning land together, so one side out to each is a draw", async () => {
    const setup = { move: { inflicts: "burning" }, ann: { life: 4 }, bob: { life: 8 }, rules: { hazard: { dice: 1 } } };
    const fight = await play(setup, ["0 0", ...STRUCK], ["0 0", "0"]);
    expect([fight.winner, fight.rounds]).toEqual(["draw", 2]);
  });
});
