import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { goalSubject } from "../../src/results/phrases.js";
import { editorSchema } from "../../src/scenario/editor-schema.js";
import { loadScenario } from "../../src/scenario/load.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";
import { load, mistakesIn } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { GAMES } from "./support.js";

const HEAD = `ruleset: ./tug.mjs
params: {n: 3}
charms: {ring: {pull: 0.1}, bell: {pull: 0}, cursed: {pull: -0.1}}
archetypes: {ann: {id: ann}, bob: {}, cy: {}, dee: {}, imp: {pull: -0.1}, base: {abstract: true}}
groups: {heroes: [ann, bob, cy, dee], tanks: [ann, bob]}
`;
const loaded = (more, options) => load(HEAD + more, options, GAMES);
const pairs = ({ matchups }) => matchups.map(({ a, b }) => `${a}-${b}`);

const EVERYTHING = `teams:
  band: [ann, {imp: $n}, {imp: {pull: 0.2, count: 2}}, {base: {name: boss}}]
  mob: {imp: 2, bob: 1}
drafts:
  arena: {from: heroes, size: 2}
  raid: {fixed: {imp: 2}, slots: [{from: heroes, size: 2}, {from: tanks, loadout: {charm: [ring, bell]}}]}
gauntlets:
  day: [imp, {imp: 2}, mob]
matchups: [[arena, arena], [raid, band], [mob, day]]
`;

describe("members", () => {
  test("may be counted, also by a param, or have changed fields", async () => {
    const { sides, resolved } = await loaded(EVERYTHING);
    expect(sides.get("band")).toEqual(["ann", "imp", "imp", "imp", "imp (band)", "imp (band)", "boss"]);
    expect(sides.get("mob")).toEqual(["imp", "imp", "bob"]);
    expect([resolved.archetypes["imp (band)"].pull, resolved.archetypes.imp.pull]).toEqual([0.2, -0.1]);
    expect((await loaded(EVERYTHING, { set: ["params.n=0", "teams.mob.imp=1"] })).resolved.teams).toMatchObject({
      band: ["ann", "imp (band)", "imp (band)", "boss"],
      mob: ["imp", "bob"],
    });
  });

  test("with changed fields stay out of the default matchups", async () => {
    expect(pairs(await loaded("teams: {band: [{imp: {pull: 1}}]}"))).toHaveLength(10);
  });

  test("resolve to a scenario that means the same", async () => {
    const first = await loaded(EVERYTHING);
    const second = await load(first.resolved, {}, GAMES);
    expect([second.resolved, second.sides, second.drafts]).toEqual([first.resolved, first.sides, first.drafts]);
  });
});

test("a draft is packed with its narrowest slot first, and a gauntlet with its encounters", async () => {
  const pack = matchupPacker(await loaded(EVERYTHING));
  const names = (members) => members.map(({ name }) => name);
  const { a } = pack({ a: "raid", b: "band" });
  expect(names(a.members)).toEqual(["imp", "imp"]);
  expect(a.slots.map(({ count, from, loadouts }) => [count, names(from).join(), loadouts])).toEqual([
    [1, "ann,bob", [{ field: "charm", items: ["ring", "bell"] }]],
    [2, "ann,bob,cy,dee", undefined],
  ]);
  const { encounters } = pack({ a: "mob", b: "day" }).b;
  expect(encounters.map(({ name, members }) => `${name}: ${names(members)}`)).toEqual([
    "imp: imp",
    "day 2: imp,imp",
    "mob: imp,imp,bob",
  ]);
});

test("without matchups, each draft plays itself", async () => {
  expect(pairs(await loaded('drafts: {arena: {from: "*", size: 2}}'))).toEqual(["arena-arena"]);
});

test("a ruleset's own drafts, count and name keep their meaning, and ours go under options", async () => {
  const game = GAMES["tug.mjs"]
    .replace("tables: {", "tables: { drafts: z.object({ wind: z.number() }),")
    .replace("bond: z", "count: z.number().optional(), bond: z");
  const more = `drafts: {north: {wind: 3}}
teams: {band: [{imp: {count: 7, options: {count: 2}}}]}
options: {drafts: {arena: {from: heroes, size: 2}}, gauntlets: {day: [imp]}}`;
  const { rulebook, drafts, gauntlets, sides, resolved } = await load(HEAD + more, {}, { "tug.mjs": game });
  expect(rulebook.tables.drafts.get("north").wind).toBe(3);
  expect([[...drafts.keys()], [...gauntlets.keys()]]).toEqual([["arena"], ["day"]]);
  expect([sides.get("band").length, resolved.archetypes["imp (band)"].count]).toEqual([2, 7]);
});

test.each([
  ["teams: {band: [{imq: 3}]}", /6:\d+: teams.band\[0\].imq: there is no archetype "imq"; did you mean "imp"/],
  ["teams: {band: [{imp: 3}, bobb]}", /teams.band\[1\]: there is no archetype "bobb"/],
  ["teams: {band: {imp: 2.5}}", /teams.band.imp: expected a whole number/],
  ["teams: {band: {imp: $m}}", /there is no "m" in params/],
  ["teams: {band: {imp: 0}}", /teams.band: has nobody in it/],
  ["teams: {band: {imp: 30, bob: 30}}", /60 fighters is over the limit of 50/],
  ["teams: {band: [{imp: {pul: 1}}]}", /6:\d+: .*pul: unknown field; did you mean "pull"/],
  ["teams: {band: [{imp: {name: bob}}]}", /name: needs a name that nothing else has/],
  ["drafts: {arena: {from: heroes}}", /drafts.arena: needs a size/],
  ["drafts: {arena: {size: 2}}", /needs from and size/],
  ["drafts: {arena: {from: heros, size: 2}}", /6:\d+: drafts.arena.from: .*did you mean "heroes"/],
  ["drafts: {arena: {from: heroes, size: 5}}", /draws 5, none twice, from 4 archetypes/],
  ["drafts: {arena: {from: tanks, size: 2, fixed: [ann]}}", /from 1 archetype besides the fixed members/],
  [
    "drafts: {arena: {slots: [{from: tanks, size: 2}, {from: [bob, cy], size: 2}]}}",
    /slots\[1\]: .*other slots may take "bob" first/,
  ],
  ["drafts: {arena: {size: 2, slots: [{from: tanks}]}}", /size: cannot go with slots/],
  ["teams: {duo: [ann, bob]}\ndrafts: {arena: {from: [duo, cy], size: 1}}", /from\[0\]: "duo" is a whole side/],
  ["drafts: {arena: {from: base, size: 1}}", /"base" is abstract/],
  ["drafts: {ann: {from: heroes, size: 1}}", /drafts.ann: duplicate name/],
  ["drafts: {arena: {from: heroes, size: 1, loadout: {charn: charms}}}", /no field "charn"; did you mean "charm"/],
  ["drafts: {arena: {from: heroes, size: 1, loadout: {charm: [rong]}}}", /there is no "rong" in charms/],
  [
    "drafts: {arena: {from: heroes, size: 1, loadout: {charm: charms}}}",
    /"ann" cannot take "cursed" .*will not wear it/,
  ],
  ["drafts: {arena: {from: heroes, size: 1, loadout: {moves: [bob]}}}", /"bob" is also an archetype/],
  ["drafts: {arena: {from: heroes, size: 1, loadout: {pull: [1, 2]}}}", /a loadout draws names/],
  ["gauntlets: {day: [imp, heroes]}", /gauntlets.day\[1\]: there is no archetype or team "heroes"/],
  ["gauntlets: {day: [imp], night: [imp]}\nmatchups: [[day, night]]", /are both gauntlets/],
  ["goals: [{encounter: 4, passRate: [0, 1]}]", /there is no encounter "4"/],
  ["goals: [{encounter: 1, left: {lfe: [0, 1]}}]", /there is no resource "lfe"; did you mean "life"/],
  ["goals: [{archetype: ann, counts: {hits: [0, 1]}}]", /the ruleset does not count "hits"/],
  ["goals: [{item: cursed, score: [0, 1]}]", /no draft draws "cursed"/],
  ["goals: [{archetype: ann, with: [0, 1]}]", /a goal on a pair has pair/],
])("%j is one located mistake", async (more, expected) => {
  const mistakes = await mistakesIn(HEAD + (more.startsWith("goals") ? EVERYTHING : "") + more, {}, GAMES);
  expect(mistakes).toEqual([expect.stringMatching(expected)]);
  expect(mistakes[0]).toMatch(/^scenario.yaml:\d+:\d+: /);
});

describe("goals", () => {
  const subjects = async (goal, options) =>
    (await loaded(`${EVERYTHING}goals: [${goal}]`, options)).goals.map(goalSubject);

  test.each([
    ["{archetype: cy, score: [0, 1]}", ["arena: cy's score", "raid vs band: cy's score"]],
    ["{matchup: [arena, arena], archetype: tanks, score: [0, 1]}", ["arena: ann's score", "arena: bob's score"]],
    ["{item: charms, score: [0, 1]}", ["raid vs band: ring's score", "raid vs band: bell's score"]],
    ["{matchup: [mob, day], fallRate: [0, 1]}", ["mob vs day: imp's fall rate", "mob vs day: bob's fall rate"]],
    ["{matchup: [raid, band], archetype: boss, healing: [0, 1]}", ["band vs raid: boss's healing"]],
    ["{archetype: mob, anyFalls: [0, 1]}", ["mob vs day: chance that anyone falls"]],
    ["{encounter: mob, left: {life: [0, 1]}}", ["mob vs day: life left after encounter 3"]],
    ["{matchup: [arena, arena], pair: [tanks, tanks], with: [-2%, 2%]}", ["arena: ann's effect with bob"]],
  ])("%s", async (goal, expected) => {
    expect(await subjects(goal)).toEqual(expected);
  });

  test("reach a summon where it is named", async () => {
    const set = ["goals=[{matchup: [party, ogre], archetype: wolf, fallRate: [0, 1]}]"];
    const { goals } = await loadScenario(join(ROOT, "scenarios/custom/d20-party.yaml"), { set });
    expect(goals.map(goalSubject)).toEqual(["party vs ogre: wolf's fall rate"]);
  });

  test("under --only a hero keeps its drafts and its own goals", async () => {
    const scenario = await loaded(`${EVERYTHING}goals: [{archetype: heroes, score: [0, 1]}]`, { only: ["dee"] });
    expect(pairs(scenario)).toEqual(["arena-arena", "raid-band"]);
    expect(scenario.goals.map(({ of }) => of)).toEqual(["dee", "dee"]);
    expect(pairs(await loaded(EVERYTHING, { only: ["ring"] }))).toEqual(["raid-band"]);
    expect(pairs(await loaded(EVERYTHING, { only: ["boss"] }))).toEqual(["raid-band"]);
  });
});

test("the editor's schema takes all of this, and refuses a misspelled key", async () => {
  const { ruleset } = (await loaded("")).loaded;
  const validate = new Ajv({ strictTypes: false, strictTuples: false }).compile(
    JSON.parse(JSON.stringify(editorSchema(ruleset))),
  );
  const text = `${HEAD}${EVERYTHING}goals: [{pair: [ann, bob], with: [-2%, 2%]}, {encounter: 1, left: {life: [1, 2]}}]`;
  expect(validate(parse(text)) || validate.errors).toBe(true);
  expect(validate(parse(text.replace("size: 2", "sise: 2")))).toBe(false);
  expect(validate(parse(text.replace("count: 2", "cont: 2")))).toBe(false);
});
