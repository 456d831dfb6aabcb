import { describe, expect, test } from "vitest";
import { simulate } from "../../src/runner/simulate.js";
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

const SLIP_LINE = 19;

/** The same plug-in as CommonJS with no "use strict", where JavaScript ignores a write that it cannot make. */
function sloppy(source) {
  return source
    .replace(/import (.*) from (".*");/, "const $1 = require($2);")
    .replace("export default", "module.exports =");
}

const DUEL = { archetypes: { a: { life: 30, combo: [5, 5, 5] }, b: { life: 30 } } };

/** Plays in this thread what a worker would, in blocks of 2,000 fights. */
async function play(source, { fights = 4000, ...cast } = {}) {
  const file = source.includes("module.exports") ? "game.js" : "game.mjs";
  const content = {
    ruleset: `./${file}`,
    ...(source.includes("spells") && { spells: { fire: { power: 0 } } }),
    ...DUEL,
    ...cast,
  };
  const scenario = await load(content, {}, { [file]: source });
  const workers = { capacity: 1, play: (job) => playJob({ job, pulse: new Int32Array(4) }) };
  const batches = [{ packed: matchupPacker(scenario)(scenario.matchups[0]), fights }];
  const warnings = [];
  const options = { expectedFights: fights, onWarning: (warning) => warnings.push(warning) };
  for await (const { tally } of simulate(workers, batches, options)) return { tally, warnings };
}

function expectRate({ a, fights }, rate) {
  expect(Math.abs(a.wins / fights - rate)).toBeLessThan(4 * Math.sqrt((rate * (1 - rate)) / fights));
}

describe("a change that outlasts its fight is undone and named", () => {
  test("a field that state() lacks, set by a rare event, leaves an even fight even", async () => {
    const slip = `if (${SELDOM} && f.side === "a") t.state.cursed = true;`;
    const { tally, warnings } = await play(plugin({ slip, damage: "f.state.cursed ? 1 : dice.die(8)" }));
    expectRate(tally, 0.5);
    expect(warnings).toEqual([expect.stringContaining("./game.mjs sets state.cursed, which state() does not give")]);
  });

  test("armor that a rare event strips from a sheet still wins 95%", async () => {
    const parts = { slip: `if (${SELDOM}) t.sheet.armor = 0;`, damage: "Math.max(0, dice.die(8) - t.sheet.armor)" };
    const { tally, warnings } = await play(plugin(parts), {
      archetypes: { a: { life: 12, armor: 3 }, b: { life: 12 } },
    });
    expectRate(tally, 0.95);
    expect(warnings).toEqual([expect.stringContaining("changes sheet.armor in a fight")]);
  });

  const right = () =>
    play(
      plugin({
        state: "on: false",
        slip: `if (f.side === "a") { if (${SELDOM}) f.state.on = true; if (f.state.on) bonus = 9; }`,
      }),
    );

  test.for([
    ["sheet.deep.ranks[].fire", "f.sheet.deep.ranks[0].fire = 1", "f.sheet.deep.ranks[0].fire"],
    ["sheet.deep.ranks", "f.sheet.deep.ranks.length = 0", "!f.sheet.deep.ranks.length"],
    ["sheet.armor", "delete f.sheet.armor", "f.sheet.armor === undefined"],
    ["sheet.angry", "f.sheet.angry = true", "f.sheet.angry"],
    ["sheet.angry", "f.sheet.angry ||= true", "(f.sheet.angry ??= false)"],
    ["sheet.wards", 'f.sheet.wards.delete("fire")', '!f.sheet.wards.has("fire")'],
    ["sheet.wards.fire.size", 'f.sheet.wards.get("fire").size = 1', 'f.sheet.wards.get("fire").size'],
    ["sheet.marks", "f.sheet.marks.add(t)", "f.sheet.marks.has(t)"],
    ["sheet.slots", "f.sheet.slots[1] = 1", "f.sheet.slots[1]"],
    ["sheet.hit.constant", "f.sheet.hit.constant = 1", "f.sheet.hit.constant"],
    ["rules.edge", "fight.rules.edge = 1", "fight.rules.edge"],
    ["spells.fire.power", 'f.sheet.tables.spells.get("fire").power = 1', 'f.sheet.tables.spells.get("fire").power'],
    ["move.sheet.power", "move.sheet.power = 1", "move.sheet.power"],
    ["move.against(target).edge", "move.against(t).edge = 1", "move.against(t).edge"],
    ["move.charged", "move.charged = true", "move.charged"],
    ["fighter.angry", "f.angry = true", "f.angry"],
    ["fighter.sheet", "f.sheet = { ...f.sheet, armor: 1 }", "f.sheet.armor"],
    ["fighter.state", "f.state = { ...f.state, angry: true }", "f.state.angry"],
    ["fight.storm", "fight.storm = true", "fight.storm"],
    ["state.waits.jab", "f.state.waits[move.name] = 1", "f.state.waits.jab"],
  ])("%s, by %s, gives just the fights that a field of the state would", async ([field, change, isOn]) => {
    const slip = `if (f.side === "a") { if (${SELDOM}) { ${change}; } if (${isOn}) bonus = 9; }`;
    const { tally, warnings } = await play(plugin({ state: "waits: []", slip }));
    expect(tally).toEqual((await right()).tally);
    expect(warnings).toEqual([expect.stringContaining(` ${field}`)]);
  });

  test("a change that a later turn takes back, so that few fights leave it behind", async () => {
    const slip = (where) =>
      `if (${where}.dazed) { ${where}.dazed = false; return; } if (dice.die(20) === 1) ${where}.dazed = true;`;
    const declared = await play(plugin({ state: "dazed: false", slip: slip("f.state") }));
    const deleting = await play(
      plugin({ slip: slip("f.state").replace("f.state.dazed = false", "delete f.state.dazed") }),
    );
    expect(deleting).toEqual({ tally: declared.tally, warnings: [expect.stringContaining("state.dazed")] });
  });

  test("a list of fighters that a rule sorts in place", async () => {
    const cast = { teams: { pair: ["a", "b"] }, matchups: [["a", "pair"]] };
    const { warnings } = await play(plugin({ slip: "f.enemies.sort((x, y) => y.life - x.life);" }), cast);
    expect(warnings).toEqual([expect.stringContaining("fighter.team (the other side's enemies)")]);
  });

  test("a table's entry that is changed while a sheet is worked out", async () => {
    const members =
      'moves(sheet, { tables }) { const spell = tables.spells.get("fire"); spell.power += sheet.life; return [spell]; },';
    const { warnings } = await play(plugin({ members }));
    expect(warnings).toEqual([expect.stringContaining("changes spells.fire.power while preparing a matchup")]);
  });

  test("a variable of the plug-in's own, which cannot be seen, earns a warning however rarely it is set", async () => {
    const { warnings } = await play(
      plugin({ top: "let edge = 0;", slip: "if (dice.die(5000) === 1) edge = 1; bonus = edge;" }),
    );
    expect(warnings).toEqual([expect.stringContaining("do not repeat")]);
  });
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

  test("that is a sheet's list, and is used up, is filled again and named", async () => {
    const slip = "if (fight.round === 2) f.state.queue = f.sheet.combo; bonus = f.state.queue.shift() ?? 0;";
    const { tally, warnings } = await play(plugin({ state: "queue: []", slip }));
    expectRate(tally, 0.976);
    expect(warnings).toEqual([expect.stringContaining("changes sheet.combo")]);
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

describe("a harmless plug-in gives the same fights, with a warning that names the field, when it keeps", () => {
  test.for([
    ["a cache on its sheet", "sheet.mean", { slip: "f.sheet.mean ??= fill(); bonus = f.sheet.mean;" }],
    ["a memo that grows", "sheet.memo", { slip: "bonus = f.sheet.memo[f.life + 100 * t.life] ??= fill();" }],
    [
      "a Map of its own making",
      "sheet.seen",
      { slip: "const seen = (f.sheet.seen ??= new Map()); if (!seen.has(t.life)) seen.set(t.life, fill());" },
    ],
    [
      "a field that it resets itself",
      "state.hits",
      { members: "fightStart({ fighters }) { for (const f of fighters) f.state.hits = 0; },", slip: "f.state.hits++;" },
    ],
  ])("%s", async ([, field, parts]) => {
    // Filling afresh in every fight would take 10,000 calls or more.
    const top =
      'let fills = 0; const fill = () => { if (++fills > 9000) throw new Error("filled too often"); return 0; };';
    const { tally, warnings } = await play(plugin({ top, ...parts }), { fights: 6000 });
    expect(tally).toEqual((await play(plugin({}), { fights: 6000 })).tally);
    expect(warnings).toEqual([expect.stringContaining(` ${field}`)]);
  });
});

describe.for([
  ["an ES module", (source) => source],
  ["sloppy-mode CommonJS", sloppy],
])("in %s, assigning to", ([, dialect]) => {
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
  const tabled = ({ stance = "+f.state.angry", situation = "+f.state.angry", steering = 1, speed = 0 }) => `
import { defineRuleset, formula, life, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), combo: z.array(whole()).default([]) }),
  state: () => ({ angry: false }),
  events: ["hits"],
  order: { roll: formula().parse("d4"), initiative: (f, _, rolled) => rolled + (f.side === "a" ? ${speed} : 0) },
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
  /** Enough for turns to be remembered. */
  const LONG = { fights: 160_000 };

  test.for([
    ["tabledAttack.stance gives one number to attacks that go differently", { stance: "0" }],
    ["tabledAttack.stance gave undefined", { stance: "f.state.angy" }],
    ["the situation given to fight.attack is the same for attacks that differ", { situation: "0" }],
    ["tabledAttack.steering promises too much", { steering: 0 }, LONG],
  ])("is held to its plain rules: %s", async ([message, parts, size]) => {
    await expect(play(tabled(parts), size)).rejects.toThrow(message);
  });

  test.for(["undefined", "-f.state.angry", "f.state.angry / 2"])(
    "is right with the situation %s",
    async (situation) => {
      expect(await play(tabled({ situation }))).toEqual({ tally: (await play(tabled({}))).tally, warnings: [] });
    },
  );

  test("keeps a fraction of initiative when its turns are remembered", async () => {
    expect((await play(tabled({ speed: 0.5 }), LONG)).warnings).toEqual([]);
  });
});
