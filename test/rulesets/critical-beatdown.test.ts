import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { LIBRARY } from "./critical-beatdown-library.js";

/** Attack Number 13 with a punch for 7; two actions; defenses 13 Slick and 7 Brutal; STUN 12, KNOCKDOWN 17, BREAK 15. */
const BOXER = { body: 5, reflex: 5, mental: 5, perks: ["strong", "quick", "will"], styles: { boxing: 6 } };
/** One action, which it spends on a move that deals nothing. Every defense is 4, Balanced. STUN 13, KNOCKDOWN 17, BREAK 12. */
const DUMMY = { body: 4, reflex: 4, mental: 6, perks: ["will"], styles: { idling: 1 }, bonus: { life: 200 } };

/** Initiative rolls that put one side first, whatever the sheets. */
const A_FIRST = [6, 1, 1, 6];
const B_FIRST = [1, 6, 6, 1];
/** The roll, by what it is worth. */
const roll = (worth) => (worth === 0 ? [3, 3] : worth > 0 ? [1 + worth, 1] : [1, 1 - worth]);
const BOTCH = [1, 1];
const CRITICAL = [6, 6];
const IDLE = roll(0);

function fight(a, b, dice, { rounds = 1, rules = {} } = {}) {
  const scenario = {
    ...LIBRARY,
    rules,
    archetypes: { a: { ...BOXER, tactics: ["punch"], ...a }, b: { ...DUMMY, ...b } },
  };
  return playScripted({ scenario, a: "a", b: "b", dice, rounds });
}

/** A has one action, and B's strike defense makes A's punch land by exactly the roll. */
const ONE_ACTION = { rules: { reflexPerAction: 7 } };
const even = (bonus = {}) => ({ bonus: { life: 200, strikeDefense: 9, ...bonus } });
/** STUN, KNOCKDOWN and BREAK are out of reach, and strike defense is 13, Brutal. */
const WALL = { body: 13, reflex: 1, mental: 20 };

describe("the game's worked examples", () => {
  test("body 5, strong +2 and margin 3: a punch deals 10, and a haymaker 15", async () => {
    const punch = await fight({}, WALL, [A_FIRST, roll(3), IDLE], ONE_ACTION);
    expect(punch.a.damage).toEqual({ punch: [10] });
    const haymaker = await fight(
      { tactics: ["haymaker"], bonus: { attack: 3 } },
      WALL,
      [A_FIRST, roll(3), IDLE],
      ONE_ACTION,
    );
    expect(haymaker.a.damage).toEqual({ haymaker: [15] });
  });

  test("on a critical whose 2d6 shows 7 they deal 22 and 27", async () => {
    const punch = await fight({ bonus: { attack: 3 } }, WALL, [A_FIRST, CRITICAL, [3, 4], IDLE], ONE_ACTION);
    expect(punch.a.damage).toEqual({ punch: [22] });
    const haymaker = await fight(
      { tactics: ["haymaker"], bonus: { attack: 6 } },
      WALL,
      [A_FIRST, CRITICAL, [3, 4], IDLE],
      ONE_ACTION,
    );
    expect(haymaker.a.damage).toEqual({ haymaker: [27] });
  });

  test.each([
    [1, {}, 3],
    [2, {}, 4],
    [3, {}, 5],
    [3, { firstInjury: 1, furtherInjury: 2 }, 5],
    [2, { firstInjury: 0, furtherInjury: 4 }, 4],
  ])("%i injuries with %j give a penalty of %i", async (injuries, rules, penalty) => {
    const dice = Array.from({ length: injuries }, () => [A_FIRST, roll(0), IDLE]);
    const { b } = await fight({}, { ...even(), body: 2, mental: 20 }, dice, {
      rounds: injuries,
      rules: { reflexPerAction: 7, ...rules },
    });
    expect(b.state[0]).toMatchObject({ injuries, penalty });
  });

  test("a grappler clinches and then punches uncontested; its opponent escapes and attacks with the rest", async () => {
    const tactics = [{ use: "clinch", when: "not target.helpless" }, "punch"];
    const { a, b } = await fight({ tactics }, { ...BOXER, tactics: ["punch"] }, [A_FIRST, roll(0), roll(1), roll(-1)]);
    expect(a.damage).toEqual({ clinch: [0], punch: [8] });
    expect(a.events).toEqual({ attempts: 2, landed: 2, uncontested: 1, holds: 1 });
    expect(b.events).toEqual({ attempts: 1, defended: 1 });
  });
});

describe("turn order", () => {
  const firstToAct = ({ commentary }) =>
    commentary
      .filter((line) => line.includes(" uses "))
      .map((line) => line[0])
      .join("");
  const idle = { ...DUMMY, tactics: ["wait"] };

  test("the higher initiative plus the roll goes first, rolled again each round", async () => {
    const dice = [roll(1), roll(0), IDLE, IDLE, roll(0), roll(1), IDLE, IDLE];
    expect(firstToAct(await fight(idle, {}, dice, { rounds: 2 }))).toBe("abba");
  });

  test("with initiative: once, the order and its ties are settled once", async () => {
    const dice = [roll(0), roll(0), 2, IDLE, IDLE, IDLE, IDLE];
    expect(firstToAct(await fight(idle, {}, dice, { rounds: 2, rules: { initiative: "once" } }))).toBe("baba");
  });

  test("a tie goes to the higher initiative, bonus included, and then to chance", async () => {
    expect(firstToAct(await fight(idle, { bonus: { initiative: 1 } }, [roll(1), roll(0), IDLE, IDLE]))).toBe("ba");
    expect(firstToAct(await fight(idle, {}, [roll(0), roll(0), 1, IDLE, IDLE]))).toBe("ab");
  });

  test("an injury's penalty comes off initiative and off the attack roll", async () => {
    const frail = {
      body: 2,
      mental: 20,
      styles: { idling: 1, boxing: 1 },
      tactics: ["punch"],
      bonus: { life: 200, strikeDefense: 8, attack: 8 },
    };
    const dice = [A_FIRST, roll(0), roll(2), roll(-1), roll(4), roll(-5), roll(3)];
    const result = await fight({}, frail, dice, { rounds: 2, ...ONE_ACTION });
    expect(firstToAct(result)).toBe("abab");
    expect(result.b.events).toEqual({ attempts: 2, defended: 1, landed: 1 });
  });
});

describe("an attack", () => {
  test("lands at a margin of 0, and not at -1", async () => {
    const { a } = await fight({}, even(), [A_FIRST, roll(0), roll(-1), IDLE]);
    expect(a.damage).toEqual({ punch: [0, 7] });
    expect(a.events).toEqual({ attempts: 2, landed: 1, defended: 1 });
  });

  test("that does not land takes base - body - soak from a Brutal target, and triggers no threshold", async () => {
    const brutal = { body: 5, mental: 1, perks: ["tough"], bonus: { life: 200, strikeDefense: 20, soak: 1 } };
    const { a } = await fight({ bonus: { damage: 30 } }, brutal, [A_FIRST, roll(0), IDLE], ONE_ACTION);
    expect(a.damage).toEqual({ punch: [37 - 5 - 3] });
    expect(a.events).toEqual({ attempts: 1, defended: 1 });
  });

  test("that does not land takes nothing from a Slick target, and rolls no damage", async () => {
    const { a } = await fight(
      { styles: { street: 1 }, tactics: ["wild-swing"] },
      { reflex: 20, bonus: { initiative: -20 } },
      [A_FIRST, roll(0), IDLE],
      { rules: { reflexPerAction: 20 } },
    );
    expect(a.damage).toEqual({ "wild-swing": [0] });
  });

  test.each([
    ["Brutal", { body: 5, reflex: 4 }, 7 - 5 - 1],
    ["Balanced", { body: 4, reflex: 4 }, 7 - 4 - 1],
    ["Slick", { body: 3, reflex: 4 }, 7],
  ])("on a helpless %s target is absorbed by its manner", async (_manner, sheet, damage) => {
    const tactics = [{ use: "clinch", when: "not target.held" }, "punch"];
    const { a } = await fight({ tactics }, { ...sheet, bonus: { soak: 1 } }, [A_FIRST, roll(0), roll(-2)]);
    expect(a.damage.punch).toEqual([damage]);
  });

  test("is soaked by tough and bonus soak, but an edged one by bonus soak alone", async () => {
    const tough = { ...WALL, perks: ["tough"], bonus: { soak: 1, strikeDefense: -3 } };
    const cutter = { styles: { boxing: 6, blades: 6 }, tactics: [{ use: "punch", when: "actions == 2" }, "slash"] };
    const { a } = await fight(cutter, tough, [A_FIRST, roll(0), roll(0), IDLE]);
    expect(a.damage).toEqual({ punch: [7 - 4], slash: [7 - 1] });
  });

  test("that is edged ignores tough even when it does not land", async () => {
    const tough = { body: 4, perks: ["tough"], bonus: { strikeDefense: 20 } };
    const { a } = await fight(
      { styles: { blades: 1 }, tactics: ["slash"] },
      tough,
      [A_FIRST, roll(0), IDLE],
      ONE_ACTION,
    );
    expect(a.damage).toEqual({ slash: [7 - 4] });
  });

  test("gains the signature bonus to hit, and to damage unless signatureDamage is off", async () => {
    const dice = [A_FIRST, roll(-3), IDLE];
    expect((await fight({ signature: ["punch"] }, even(), dice, ONE_ACTION)).a.damage).toEqual({ punch: [10] });
    const off = await fight({ signature: ["punch"] }, even(), dice, {
      rules: { reflexPerAction: 7, signatureDamage: false },
    });
    expect(off.a.damage).toEqual({ punch: [7] });
  });

  test("by a projectile meets the bare dodge figure, always as Slick", async () => {
    const dodger = {
      ...WALL,
      reflex: 6,
      perks: ["instinct"],
      styles: { idling: 1, boxing: 6 },
      tactics: ["wait"],
      bonus: { strikeDefense: 9, dynamicDefense: 9, initiative: -3 },
    };
    const { a } = await fight({ styles: { street: 4 }, tactics: ["dart"] }, dodger, [
      A_FIRST,
      roll(0),
      roll(-1),
      IDLE,
      IDLE,
    ]);
    expect(a.damage).toEqual({ dart: [0, 20] });
  });
});

describe("a critical", () => {
  test("lands whatever the margin, which then counts as 0", async () => {
    const { a } = await fight(
      {},
      { ...WALL, bonus: { strikeDefense: 50 } },
      [A_FIRST, CRITICAL, [1, 1], IDLE],
      ONE_ACTION,
    );
    expect(a.damage).toEqual({ punch: [7 + 2 + 5] });
    expect(a.events).toEqual({ attempts: 1, landed: 1, criticals: 1 });
  });

  test("adds each biometric that the formula names once more", async () => {
    const { a } = await fight(
      { styles: { wrestling: 1 }, tactics: ["spear"] },
      WALL,
      [A_FIRST, CRITICAL, [1, 1], IDLE],
      ONE_ACTION,
    );
    expect(a.damage).toEqual({ spear: [12 + 2 + 5 + 5] });
  });

  test("rolls the dice once more if the formula names no biometric", async () => {
    const dice = [A_FIRST, CRITICAL, [1, 2, 3], [1, 1], [4, 4, 4], IDLE];
    const { a } = await fight({ styles: { street: 1 }, tactics: ["wild-swing"] }, WALL, dice, ONE_ACTION);
    expect(a.damage).toEqual({ "wild-swing": [6 + 2 + 2 + 12] });
  });

  test("deals nothing with a move that has no damage, whatever the bonus", async () => {
    const { a } = await fight({ tactics: ["clinch"], bonus: { damage: 5 } }, {}, [A_FIRST, CRITICAL], ONE_ACTION);
    expect(a.damage).toEqual({ clinch: [0] });
  });
});

describe("a botch", () => {
  const puncher = { ...BOXER, tactics: ["punch"] };

  test("when contested ends the turn, and gives the target one uncontested action", async () => {
    const { a, b } = await fight({}, puncher, [A_FIRST, BOTCH, roll(-4), roll(-5), roll(-5)]);
    expect(a.events).toEqual({ attempts: 1, botches: 1 });
    expect(b.damage).toEqual({ punch: [0, 0, 7] });
    expect(b.events.uncontested).toBe(1);
  });

  test("gives a bonus turn with its own cap on free attacks", async () => {
    const stun = roll(5);
    const { b } = await fight({}, puncher, [B_FIRST, stun, stun, stun, BOTCH, stun, stun], {
      rules: { freeAttacks: 1, lifeMultiplier: 20 },
    });
    expect(b.events).toMatchObject({ attempts: 5, stuns: 5 });
  });

  test("when uncontested frees the target, which gets no bonus turn", async () => {
    const tactics = [{ use: "takedown", when: "not target.helpless" }, "punch"];
    const { b } = await fight({ styles: { boxing: 6, wrestling: 6 }, tactics }, { ...puncher, mental: 20 }, [
      A_FIRST,
      roll(0),
      BOTCH,
      roll(-5),
      roll(-5),
    ]);
    expect(b.events).toEqual({ attempts: 2, defended: 2 });
  });
});

describe("thresholds", () => {
  const target = { mental: 5, ...even() };
  const capped = { rules: { reflexPerAction: 7, freeAttacks: 0 } };

  test.each([
    [10, {}],
    [11, { stuns: 1 }],
    [12, { stuns: 1, injuries: 1 }],
    [14, { stuns: 1, injuries: 1 }],
    [15, { stuns: 1, injuries: 1, knockdowns: 1 }],
  ])("%i damage against STUN 11, BREAK 12 and KNOCKDOWN 15 gives %j", async (damage, effects) => {
    const dice = [A_FIRST, roll(0), effects.knockdowns ? [] : IDLE];
    const { a } = await fight({ bonus: { damage: damage - 7 } }, target, dice, capped);
    expect(a.events).toEqual({ attempts: 1, landed: 1, ...effects });
  });

  test("a knockdown move needs 1 damage, but a hold needs none", async () => {
    const wrestler = { styles: { wrestling: 1 }, tactics: ["takedown"] };
    const soaking = (soak) => ({ bonus: { soak, grappleDefense: 4 } });
    expect((await fight(wrestler, soaking(6), [A_FIRST, roll(0)], capped)).a.events).toMatchObject({
      knockdowns: 1,
      holds: 1,
    });
    expect((await fight(wrestler, soaking(7), [A_FIRST, roll(0)], capped)).a.events).toEqual({
      attempts: 1,
      landed: 1,
      holds: 1,
    });
  });

  test("a fighter with one action that is held and down escapes in one turn, and stands in the next", async () => {
    const wrestler = {
      styles: { wrestling: 1, idling: 1 },
      tactics: [{ use: "takedown", when: "round == 1" }, "wait"],
    };
    const dice = [A_FIRST, roll(-4), A_FIRST, IDLE, A_FIRST, IDLE, IDLE];
    const { a, b } = await fight(wrestler, {}, dice, { rounds: 3, ...ONE_ACTION });
    expect(a.events.uncontested).toBe(1);
    expect(b.events.attempts).toBe(1);
  });

  test("nothing follows the blow that puts the target out", async () => {
    const { a, winner } = await fight({ tactics: ["liver-shot"], bonus: { damage: 300 } }, {}, [A_FIRST, roll(0)]);
    expect(winner).toBe("a");
    expect(a.events).toEqual({ attempts: 1, landed: 1, perfectWins: 1, credits: 5 });
  });

  test("a stun check stuns when 2d6 + rank + margin reaches STUN, even at 0 damage", async () => {
    const check = (faces) =>
      fight(
        { tactics: ["liver-shot"] },
        { bonus: { strikeDefense: 7, soak: 50 } },
        [A_FIRST, roll(1), faces, IDLE],
        capped,
      );
    expect((await check([3, 3])).a.events.stuns).toBe(1);
    expect((await check([3, 2])).a.events.stuns).toBeUndefined();
  });

  test("a stun check is passed by a critical without a roll", async () => {
    const { a } = await fight(
      { tactics: ["liver-shot"] },
      { bonus: { soak: 50 } },
      [A_FIRST, CRITICAL, [1, 1], IDLE],
      capped,
    );
    expect(a.events.stuns).toBe(1);
  });

  test("the attacker's penalty comes off its stun check", async () => {
    const hitter = { ...BOXER, tactics: ["punch"], bonus: { damage: 8, soak: 50, strikeDefense: -5 } };
    const check = (faces) => fight({ tactics: ["liver-shot"] }, hitter, [B_FIRST, roll(0), roll(0), faces], capped);
    expect((await check([4, 5])).a.events.stuns).toBe(1);
    expect((await check([4, 4])).a.events.stuns).toBeUndefined();
  });
});

describe("a stun", () => {
  /** STUN 12, with BREAK out of reach. A punch that rolls +5 stuns. */
  const target = { ...BOXER, styles: { boxing: 6, idling: 1 }, tactics: ["wait"], bonus: { life: 200 } };
  const [stun, tap] = [roll(5), roll(-5)];

  test("gives an opening that uses an action if one is left", async () => {
    const { a } = await fight({}, target, [A_FIRST, stun, tap, IDLE, IDLE]);
    expect(a.damage).toEqual({ punch: [7, 12] });
    expect(a.events.uncontested).toBe(1);
  });

  test.each([
    ["unlimited", [stun, stun, stun, stun, stun, tap]],
    [2, [stun, stun, stun, stun]],
    [0, [stun, stun]],
  ])("chains into free attacks, up to freeAttacks: %s", async (freeAttacks, attacks) => {
    const { a } = await fight({}, target, [A_FIRST, attacks, IDLE, IDLE], { rules: { freeAttacks } });
    expect(a.events.attempts).toBe(attacks.length);
  });

  test("is seen by tactics as opening, with actions at 0 on a free attack", async () => {
    const tactics = [
      { use: "clinch", when: "opening and actions == 0" },
      { use: "haymaker", when: "opening" },
      "punch",
    ];
    const { a } = await fight({ tactics }, target, [A_FIRST, stun, roll(0), roll(0), IDLE]);
    expect(a.damage).toEqual({ punch: [12], haymaker: [12], clinch: [0] });
  });

  test("keeps the opening on the stunned fighter, whoever the policy would pick", async () => {
    const archetypes = { a: { ...BOXER, tactics: ["punch"], target: "strongest" }, b: target };
    const scenario = { ...LIBRARY, archetypes, teams: { pair: ["b", "b"] } };
    const dice = [roll(5), roll(0), roll(-1), stun, tap, IDLE, IDLE, IDLE, IDLE];
    const { b } = await playScripted({ scenario, a: "a", b: "pair", dice, rounds: 1 });
    expect(b.life).toEqual([260 - 19, 260]);
  });
});

describe("rewards", () => {
  test.each([
    [0, 5],
    [30, 3],
    [31, 1],
  ])("a winner that lost %i of 60 life earns %i credits", async (lost, credits) => {
    const hitter = { ...BOXER, tactics: ["punch"], bonus: { damage: lost - 7, life: -59 } };
    const dice = [B_FIRST, roll(0), lost > 0 ? A_FIRST : [], roll(5)];
    const { a } = await fight({}, hitter, dice, { rounds: 2, rules: { reflexPerAction: 7, freeAttacks: 0 } });
    expect(a.events.credits).toBe(credits);
    expect(a.events.perfectWins).toBe(lost === 0 ? 1 : undefined);
  });

  test("a draw earns nothing", async () => {
    const { a, b, winner } = await fight({}, even(), [A_FIRST, roll(-1), roll(-1), IDLE]);
    expect([winner, a.events.credits, b.events.credits]).toEqual(["draw", undefined, undefined]);
  });
});

describe("the default tactic", () => {
  test("takes the haymaker where it will land, and the punch where its -3 would cost more", async () => {
    const soft = await fight(
      { tactics: [] },
      { mental: 20, body: 20, reflex: 1, bonus: { strikeDefense: -20 } },
      [A_FIRST, roll(-5), IDLE],
      ONE_ACTION,
    );
    expect(Object.keys(soft.a.damage)).toEqual(["haymaker"]);
    const hard = await fight({ tactics: [] }, even(), [A_FIRST, roll(-5), IDLE], ONE_ACTION);
    expect(Object.keys(hard.a.damage)).toEqual(["punch"]);
  });

  test("weighs the target as it stands, so an opening gets the haymaker", async () => {
    const { a } = await fight(
      { tactics: [] },
      { ...BOXER, styles: { boxing: 6, idling: 1 }, tactics: ["wait"] },
      [A_FIRST, roll(5), roll(0), IDLE, IDLE],
      { rules: { freeAttacks: 0 } },
    );
    expect(a.damage).toEqual({ punch: [12], haymaker: [12] });
  });
});

test("a script with too few rolls, or with rolls left over, fails", async () => {
  await expect(fight({}, even(), [A_FIRST, roll(-1), roll(-1)])).rejects.toThrow("too few rolls");
  await expect(fight({}, even(), [A_FIRST, roll(-1), roll(-1), IDLE, 4])).rejects.toThrow("unused rolls");
});

test("the commentary shows the roll, the margin, the absorption and the threshold", async () => {
  const { commentary } = await fight({}, { ...even({ soak: 1 }), mental: 4 }, [A_FIRST, roll(4), IDLE], {
    rules: { reflexPerAction: 7, freeAttacks: 0 },
  });
  expect(commentary.slice(3, 9)).toEqual([
    "a uses punch on b",
    "  attack 13 + roll 4 (5-1) - defense 13 (Balanced) = margin 4: lands",
    "  base 7 + margin 4 - absorbed 1 (soak) = damage 10",
    "b loses 10 life to punch (245 -> 235)",
    "  10 reaches STUN 9: b is stunned",
    "a has no free attack left, so the opening is lost",
  ]);
});
