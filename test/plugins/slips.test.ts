import { describe, expect, test } from "vitest";
import { replay } from "../../src/commands/replay/replay.js";
import { playScripted } from "../../src/runner/play-scripted.js";
import { simulate } from "../../src/runner/simulate.js";
import { sharedPulse } from "../../src/runner/threads/pulse.js";
import playJob from "../../src/runner/threads/worker.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";
import { load } from "../support/fights.js";

const SELDOM = "dice.die(1000) === 1";

/** A duel with a bit of everything for a slip to change. A slip goes at the start of a turn, and may add to `bonus`. */
function plugin({ top = "", members = "", state = "", slip = "", damage = "dice.die(8) + bonus" }) {
  return `import { defineRuleset, eachIn, formula, life, whole, z } from "fairfight/ruleset";
${top}
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), armor: whole().default(0), combo: z.array(whole()).default([]) }),
  rules: z.object({ edge: whole().default(0) }),
  tables: { spells: z.object({ power: whole() }) },
  sheet: (fields, { tables }) => ({
    ...fields, tables, deep: { ranks: [{ fire: 0 }] }, wards: new Map([["fire", { size: 0 }]]), marks: new Set(),
    slots: new Int32Array(2), memo: {}, hit: formula().parse("1d8"),
  }),
  moves: () => [{ name: "jab", power: 0 }, { name: "kick", power: 0 }],
  state: () => ({ ${state} }),
  prepare: () => ({ edge: 0 }),
  ${members}
  turn(f, fight) {
    const { dice } = fight, t = fight.target(f), move = fight.chooseMove(f, t);
    let bonus = 0;
    ${slip}
    if (!fight.over) fight.deal(move, t, ${damage});
  },
});`;
}

const MEMBERS_LINE = 15;
const SLIP_LINE = 19;

/** The same plug-in as CommonJS with no "use strict", where JavaScript ignores a write that it cannot make. */
function sloppy(source) {
  return source
    .replace(/import (.*) from (".*");/, "const $1 = require($2);")
    .replace("export default", "module.exports =");
}

const DUEL = { archetypes: { a: { life: 30, combo: [5, 5, 5] }, b: { life: 30 } } };

function scenarioOf(source, cast) {
  const file = source.includes("module.exports") ? "game.js" : "game.mjs";
  const content = {
    ruleset: `./${file}`,
    ...(source.includes("spells") && { spells: { fire: { power: 0 } } }),
    ...DUEL,
    ...cast,
  };
  return load(content, {}, { [file]: source });
}

/** Plays in this thread what a worker would, in blocks of 2,000 fights. */
async function play(source, { fights = 4000, ...cast } = {}) {
  const scenario = await scenarioOf(source, cast);
  const workers = { capacity: 1, play: (job) => playJob({ job, pulse: sharedPulse() }) };
  const batches = [{ packed: matchupPacker(scenario)(scenario.matchups[0]), fights }];
  const warnings = [];
  const options = { expectedFights: fights, onWarning: (warning) => warnings.push(warning) };
  for await (const { tally } of simulate(workers, batches, options)) return { tally, warnings };
}

function expectRate({ a, fights }, rate) {
  expect(Math.abs(a.wins / fights - rate)).toBeLessThan(4 * Math.sqrt((rate * (1 - rate)) / fights));
}

const DIALECTS = [
  ["an ES module", (source) => source],
  ["sloppy-mode CommonJS", sloppy],
];

function failsAt(line, text) {
  return expect.stringMatching(
    new RegExp(
      `failed${line ? ` at ./game.m?js:${line}` : ""}: it (changes|sets) ${text.replace(/[[\]().]/g, "\\$&")}, `,
    ),
  );
}

const failureOf = (playing) =>
  playing.then(
    () => undefined,
    (error) => error,
  );

describe.for(DIALECTS)(
  "in %s, a rare change stops a run and the replay of its fight, with an error that names",
  ([, dialect]) => {
    test.for([
      ["sheet.armor", "t.sheet.armor = 1"],
      ["sheet.armor", "Object.assign(t.sheet, { armor: 1 })"],
      ["sheet.armor", "delete f.sheet.armor", "no line"],
      ["sheet.angry", "f.sheet.angry = true"],
      ["sheet.memo.seen", "f.sheet.memo.seen ??= 1"],
      ["sheet.deep.ranks[].fire", "f.sheet.deep.ranks[0].fire = 1"],
      ["sheet.deep.ranks", "f.sheet.deep.ranks[0] = {}"],
      ["sheet.deep.ranks", "f.sheet.deep.ranks.pop()"],
      ["sheet.deep.ranks", "f.sheet.deep.ranks.length = 0", "no line"],
      ["sheet.combo.jab", "f.sheet.combo[move.name] = 1"],
      ["sheet.wards", 'f.sheet.wards.delete("fire")'],
      ["sheet.wards", 'f.sheet.wards.set("ice", 1)'],
      ["sheet.wards.fire.size", 'f.sheet.wards.get("fire").size = 1'],
      ["sheet.marks", "f.sheet.marks.add(t)"],
      ["sheet.slots", "f.sheet.slots.fill(1)"],
      ["sheet.slots", "f.sheet.slots[1] = 1", "no line"],
      ["sheet.hit.constant", "f.sheet.hit.constant = 1"],
      ["rules.edge", "fight.rules.edge = 1"],
      ["spells.fire.power", 'f.sheet.tables.spells.get("fire").power = 1'],
      ["move.sheet.power", "move.sheet.power = 1"],
      ["move.against(target).edge", "move.against(t).edge = 1"],
      ["move.charged", "move.charged = true"],
      ["fighter.moves", "f.moves.reverse()"],
      ["fighter.team or fighter.enemies", "f.enemies.push(f)"],
      ["fighter.enemies", "f.enemies = [t]"],
      ["fighter.angry", "f.angry = true"],
      ["fighter.sheet", "f.sheet = { ...f.sheet, armor: 1 }"],
      ["fighter.state", "f.state = { ...f.state }"],
      ["fight.fighters", "fight.fighters.reverse()"],
      ["fight.storm", "fight.storm = true"],
      ["state.cursed", "t.state.cursed = true"],
      ["state.waits.jab", "f.state.waits[move.name] = 1"],
    ])("%s, for %s", async ([field, change, hasNoLine]) => {
      const source = dialect(plugin({ state: "waits: []", slip: `if (${SELDOM}) ${change};` }));
      const expected = failsAt(hasNoLine ? undefined : SLIP_LINE, field);
      const { message, fight } = await failureOf(play(source));
      expect(message).toEqual(expected);
      const scenario = await scenarioOf(source);
      expect(replay(scenario, fight, { fight: fight.number }).ending).toEqual({ failure: expected });
      expect(replay(scenario, fight, { fight: fight.number - 1 }).ending).toHaveProperty("winner");
    });
  },
);

describe("a change is an error", () => {
  const messageOf = async (parts, cast) => (await failureOf(play(plugin(parts), cast)))?.message;

  test.for([
    ["t.sheet.armor = 1", "keep what changes in fighter.state"],
    ["t.state.cursed = true", "state() does not give; give every field there"],
    ["f.moves.reverse()", "sort or change a copy"],
  ])("that says the right way, for %s", async ([slip, rightWay]) => {
    expect(await messageOf({ slip })).toContain(rightWay);
  });

  test("though a later turn takes it back", async () => {
    const slip = "if (f.state.dazed) { delete f.state.dazed; return; } if (dice.die(20) === 1) f.state.dazed = true;";
    expect(await messageOf({ slip })).toEqual(failsAt(SLIP_LINE, "state.dazed"));
  });

  test("though the end of each fight takes it back", async () => {
    const members = "fightEnd({ fighters }) { for (const f of fighters) f.sheet.armor = 0; },";
    expect(await messageOf({ members, slip: "t.sheet.armor++;" })).toEqual(failsAt(SLIP_LINE, "sheet.armor"));
  });

  test("though the plug-in catches that error", async () => {
    expect(await messageOf({ slip: "try { t.sheet.armor++; } catch {}" })).toContain("it changes sheet.armor");
  });

  test("in place of the failure that it leads to", async () => {
    const parts = { slip: `if (${SELDOM}) f.sheet.armor = 0.5;`, damage: "1 + f.sheet.armor" };
    expect(await messageOf(parts)).toEqual(failsAt(SLIP_LINE, "sheet.armor"));
  });

  test("in one of the plug-in's own constants that is a move", async () => {
    const parts = {
      top: 'const JAB = { name: "jab", power: 0 };',
      members: "moves: () => [JAB],",
      slip: "JAB.power = 1;",
    };
    expect(await messageOf(parts)).toEqual(failsAt(SLIP_LINE, "move.sheet.power"));
  });

  test.for([
    [
      "spells.fire.power",
      'moves(sheet, { tables }) { const spell = tables.spells.get("fire"); spell.power += sheet.life; return [spell]; },',
    ],
    ["sheet.armor", "prepare(move, sheet) { sheet.armor++; },"],
    ["sheet.combo", "state: (sheet) => ({ next: sheet.combo.pop() }),"],
    ["state.hits", "roundStart({ fighters }) { for (const f of fighters) f.state.hits = 0; },"],
  ])("before any turn, in %s", async ([field, members]) => {
    expect(await messageOf({ members })).toEqual(failsAt(MEMBERS_LINE, field));
  });

  test.for([
    ["team", { teams: { foes: ["a", "b"] } }],
    ["draft", { drafts: { foes: { from: ["a", "b"], size: 2 } } }],
    ["gauntlet", { teams: { pair: ["a", "b"] }, gauntlets: { foes: ["pair", "b"] } }],
  ])("where it sorts a %s in place", async ([, sides]) => {
    const slip = "f.enemies.sort((x, y) => y.life - x.life);";
    expect(await messageOf({ slip }, { ...sides, matchups: [["a", "foes"]] })).toEqual(
      failsAt(SLIP_LINE, "fighter.team or fighter.enemies"),
    );
  });

  test("while experts learn", async () => {
    const scenario = await scenarioOf(plugin({ slip: `if (${SELDOM}) t.sheet.armor = 1;` }), { ai: "expert" });
    const packed = matchupPacker(scenario)(scenario.matchups[0]);
    const course = { sides: [packed.a, packed.b], pairs: [[0, 1]], archetypes: ["a", "b"] };
    const drill = { ...course, learner: 0, effort: 1, isOfExperts: true, mixes: false };
    const job = { blocks: [{ packed, first: 0, count: 0, drill }] };
    const { failure } = await playJob({ job, pulse: sharedPulse() });
    expect(failure.message).toEqual(failsAt(SLIP_LINE, "sheet.armor"));
  });

  test("on scripted dice", async () => {
    const { file } = await scenarioOf(sloppy(plugin({ slip: "t.sheet.armor = 1;" })));
    await expect(playScripted({ scenario: file, a: "a", b: "b", dice: [1] })).rejects.toThrow(
      `./game.js:${SLIP_LINE}: it changes sheet.armor, `,
    );
  });
});

test("a variable of the plug-in's own, which cannot be seen, earns a warning however rarely it is set", async () => {
  const { warnings } = await play(
    plugin({ top: "let edge = 0;", slip: "if (dice.die(5000) === 1) edge = 1; bonus = edge;" }),
  );
  expect(warnings).toEqual([expect.stringContaining("do not repeat")]);
});

describe("a list in the state", () => {
  const combo = "bonus = f.state.queue[fight.round - 2] ?? 0;";

  test("may be pointed at a sheet's list, which stays whole", async () => {
    const { tally, warnings } = await play(
      plugin({ state: "queue: []", slip: `if (fight.round === 2) f.state.queue = f.sheet.combo; ${combo}` }),
    );
    expectRate(tally, 0.976);
    expect(warnings).toEqual([]);
  });

  test("that is a sheet's list may not be used up", async () => {
    const slip = "if (fight.round === 2) f.state.queue = f.sheet.combo; bonus = f.state.queue.shift() ?? 0;";
    const { message } = await failureOf(play(plugin({ state: "queue: []", slip })));
    expect(message).toEqual(failsAt(SLIP_LINE, "sheet.combo"));
  });

  test.for(["f.state.queue = t.state.queue", "delete f.state.queue", "f.state.queue = undefined"])(
    "is the fighter's own again after %s",
    async (slip) => {
      const parts = { members: "state: (sheet) => ({ queue: sheet.combo }),", slip: combo };
      const right = await play(plugin(parts));
      parts.members += `fightEnd({ fighters: [f, t] }) { ${slip}; },`;
      expect(await play(plugin(parts))).toEqual(right);
    },
  );
});

describe("a cache in an object of the plug-in's own class", () => {
  const top =
    "class Memo { known = new Map(); last = 0; } class Hidden { #known = new Map(); add(key) { this.#known.set(key, 0); } }";
  const cached = (pairing, slip) => play(plugin({ top, members: `prepare: () => (${pairing}),`, slip }));

  test.for([
    ["move.against(target)", "new Memo()", "move.against(t).known.set(t.life, 0);"],
    ["move.against(target).memo", "{ memo: undefined }", "(move.against(t).memo ??= new Memo()).known.set(t.life, 0);"],
  ])("gives the same fights, with a warning that names %s", async ([field, pairing, slip]) => {
    const { tally } = await play(plugin({}));
    expect(await cached(pairing, slip)).toEqual({
      tally,
      warnings: [expect.stringContaining(`fills ${field} in a fight`)],
    });
  });

  test("earns no warning in a private field", async () => {
    expect(await cached("new Hidden()", "move.against(t).add(t.life);")).toEqual(await play(plugin({})));
  });

  test("may change nothing but its Maps", async () => {
    await expect(cached("new Memo()", "move.against(t).last = 1;")).rejects.toThrow(
      "it changes move.against(target).last",
    );
  });
});

describe.for(DIALECTS)("in %s, assigning to", ([, dialect]) => {
  test.for([
    ["fighter.life", "t.life -= 1", "fight.deal, harm and heal"],
    ["fighter.life", "f.life = f.life", "fight.revive"],
    ["fighter.maxLife", "f.maxLife = 31", "fighter.state"],
    ["fighter.isOut", "f.isOut = true", "fight.remove"],
    ["fighter.isGone", "f.isGone = true", "fight.remove"],
    ["fighter.gauge", "f.gauge = 0", "fight.shiftGauge"],
    ["fighter.aimedAt", "f.aimedAt = t", "fight.chooseAction"],
    ["fight.over", "fight.over = true", "fight.remove"],
    ["fight.winner", "fight.winner = f.side", "fight.remove"],
    ["fight.round", "fight.round = 500", "fighter.state"],
    ["fight.encounter", "fight.encounter++", "fighter.state"],
  ])("%s, as in %s, is an error with the line and the right way", async ([member, slip, rightWay]) => {
    await expect(play(dialect(plugin({ slip: `if (${SELDOM}) ${slip};` })))).rejects.toThrow(
      new RegExp(`failed at ./game.m?js:${SLIP_LINE}: ${member} cannot be assigned to; .*${rightWay}`),
    );
  });
});

describe("a wrong argument or answer is named:", () => {
  const worth = (value) => ({ members: `tactics: { worth: (move) => (move.name === "kick" ? ${value} : 1) },` });
  test.for([
    ["the count given to dice.sum is undefined", { damage: "dice.sum(f.sheet.count, 8)" }],
    ["the count given to dice.sum is NaN", { slip: `if (${SELDOM}) dice.sum(NaN, 8);` }],
    ["the count given to dice.sum is null", { damage: "dice.sum(null, 8)" }],
    ["the count given to dice.sum is 1.5", { damage: "dice.sum(1.5, 8)" }],
    ["a die cannot have undefined sides", { damage: "dice.sum(2, undefined)" }],
    ["a die cannot have 2.5 sides", { damage: "dice.die(2.5)" }],
    ["a die cannot have -6 sides", { damage: "dice.pair(-6)" }],
    ["dice.roll was given undefined", { damage: "dice.roll(f.sheet.hitt)" }],
    ["dice.roll was given 1d8, but needs a formula", { damage: 'dice.roll("1d8")' }],
    ["a chance is undefined", { slip: "dice.chance(f.sheet.crit);" }],
    ["the damage of jab is 0.5", { damage: "0.5" }],
    ["the life healed is -1", { slip: "fight.heal(f, -1);" }],
    ["the source given to fight.harm is undefined", { slip: "fight.harm(move.sheet.kind, t, 1);" }],
    ["the move given to fight.deal is undefined", { slip: `if (${SELDOM}) fight.deal(f.moves[2], t, 1);` }],
    ["the move given to fight.deal is another kind of object", { slip: "fight.deal(move.sheet, t, 1);" }],
    ["the target given to fight.heal is undefined", { slip: "fight.heal(f.team[1], 1);" }],
    ["the target given to fight.deal is another kind of object", { slip: "fight.deal(move, t.sheet, 1);" }],
    ["initiative must be a finite number", { members: "order: { initiative: (f) => f.sheet.speed }," }],
    [
      "tieBreak must be a finite number",
      { members: "order: { initiative: () => 0, tieBreak: (f) => f.sheet.speed }," },
    ],
    ["tactics.worth gave undefined for kick", worth("move.sheet.mean")],
    ["tactics.worth gave NaN for kick", worth("0 / 0")],
  ])("%s", async ([message, parts]) => {
    await expect(play(plugin(parts))).rejects.toThrow(message);
  });

  const named = 'const hit = formula(["might", "level"]).parse("1d8 + might + level");';
  test.for([
    ['has no number for "might"', { top: named, damage: "dice.roll(hit)" }],
    ['needs a number for "level", but bind() was given', { top: named, damage: "dice.roll(hit.bind({ might: 5 }))" }],
    [
      'needs a number for "level", but bind() was given',
      { top: named, damage: "dice.roll(hit.bind({ might: 5, level: NaN }))" },
    ],
  ])("a formula that %s", async ([message, parts]) => {
    await expect(play(plugin(parts))).rejects.toThrow(message);
  });

  test("a variable that gives undefined", async () => {
    const members = "variables: { rage: (f) => f.state.rgae },";
    const archetypes = { a: { life: 30, tactics: [{ use: "kick", when: "rage > 100" }, "jab"] }, b: { life: 30 } };
    await expect(play(plugin({ members }), { archetypes })).rejects.toThrow('the variable "rage" gave no number');
  });

  test("a negative count of dice, which may be meant, rolls none and earns a warning", async () => {
    const { tally, warnings } = await play(plugin({ slip: "bonus = dice.sum(-1, 6);" }));
    expect(tally).toEqual((await play(plugin({}))).tally);
    expect(warnings).toEqual([expect.stringContaining("gives dice.sum a negative count")]);
  });
});

describe("a tabled attack", () => {
  /** A hit angers its target, whose next attack is the stronger for it. */
  const tabled = ({ stance = "+f.state.angry", situation = "+f.state.angry", steering = 1 }) => `
import { defineRuleset, formula, life, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), combo: z.array(whole()).default([]) }),
  state: () => ({ angry: false }),
  events: ["hits"],
  order: { roll: formula().parse("d4"), initiative: (_f, _fight, rolled) => rolled },
  tabledAttack: {
    sides: 6, diceCount: () => 2, effects: 0, situational: [], steering: ${steering},
    stance: (f) => ${stance},
    resolve(f, move, t, dice, fight) {
      const rolled = dice.sum(2, 6);
      fight.deal(move, t, rolled + (f.state.angry ? 4 : 0));
      return +(rolled > 7);
    },
  },
  turn(f, fight) {
    const t = fight.target(f);
    t.state.angry = fight.attack(f, t, ${situation}) === 1;
    f.state.angry = false;
  },
});`;

  test.for([{ stance: "0" }, { stance: "f.state.angy" }, { situation: "0" }, { steering: 0 }])(
    "plays by its plain rules, whatever it promises: %j",
    async (parts) => {
      expect(await play(tabled(parts))).toEqual({ tally: (await play(tabled({}))).tally, warnings: [] });
    },
  );

  test.for(["undefined", "-f.state.angry", "f.state.angry / 2"])(
    "is right with the situation %s",
    async (situation) => {
      expect(await play(tabled({ situation }))).toEqual({ tally: (await play(tabled({}))).tally, warnings: [] });
    },
  );
});
