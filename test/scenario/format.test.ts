import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/scenario/load.js";
import { load, mistakesIn } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { duel, pairsOf, refusal, resolved, STYLES } from "./support.js";

describe("include", () => {
  test("files merge in order under the one that names them, with paths relative to each", async () => {
    const others = {
      "lib/one.yaml": "include: two.json\nseed: 2\nmaxRounds: 7\narchetypes: {a: {armor: 1, life: 1, moves: [kick]}}",
      "lib/two.json": { seed: 3, fights: 30, maxRounds: 3 },
      "three.yaml": "maxRounds: 9",
    };
    const { seed, fights, maxRounds, archetypes } = await resolved(
      duel("include: [lib\\one.yaml, three.yaml]"),
      {},
      others,
    );
    expect({ seed, fights, maxRounds }).toEqual({ seed: 2, fights: 30, maxRounds: 9 });
    expect(archetypes.a).toMatchObject({ armor: 1, life: 20, moves: ["jab", "hook"] });
  });

  test("a file that is included twice counts where it first appears", async () => {
    const others = { "base.yaml": "seed: 1", "x.yaml": "include: base.yaml\nseed: 2", "y.yaml": "include: base.yaml" };
    expect((await resolved(duel("include: [x.yaml, y.yaml]"), {}, others)).seed).toBe(2);
  });

  test.each([
    [
      { "x.yaml": "include: scenario.yaml" },
      "x.yaml:1:1: include: a cycle of includes: scenario.yaml -> x.yaml -> scenario.yaml",
    ],
    [{}, "scenario.yaml:8:1: cannot read x.yaml: no such file or folder"],
    [{ "x.yaml/y": "" }, "scenario.yaml:8:1: cannot read x.yaml: it is a folder"],
    [{ "x.yaml": "\nseed: x" }, 'x.yaml:2:1: seed: expected a whole number, not "x"'],
  ])("a mistake names the file that holds it (%#)", async (others, message) => {
    expect(await refusal(duel("include: x.yaml"), {}, others)).toBe(message);
  });
});

describe("extends", () => {
  const family = `${STYLES}archetypes:
  base: {abstract: true, body: 5, reflex: 5, perks: [strong, quick], styles: {boxing: 4, judo: 2}, bonus: {soak: 1}}
  heir: {extends: base, mental: 3, perks: [tough], styles: {judo: null}, bonus: {attack: 2}}
  grandchild: {extends: heir, bonus: null}
`;

  test("maps merge, lists replace, null removes, and a template does not fight", async () => {
    const { archetypes } = await resolved(family);
    expect(Object.keys(archetypes)).toEqual(["heir", "grandchild"]);
    const { perks, styles, bonus, body } = archetypes.heir;
    expect([perks, styles, bonus, body]).toEqual([["tough"], { boxing: 4 }, { attack: 2, soak: 1 }, 5]);
    expect(archetypes.grandchild).toEqual({ ...archetypes.heir, bonus: {} });
  });

  test("a template's mistake is reported once, and what it lacks at each heir that lacks it", async () => {
    expect(await mistakesIn(family.replace("body: 5", "body: x"))).toHaveLength(1);
    expect(await refusal(family.replace("mental: 3, ", ""))).toMatch(
      /heir\.mental: is missing.*\n.*grandchild\.mental: is missing/,
    );
  });

  test.each([
    ["  c: {extends: d}\n  d: {extends: c}", "a cycle of extends: c -> d -> c"],
    ["  c: {extends: c}", "a cycle of extends: c -> c"],
    ["  c: {extends: A}", 'there is no "A" in archetypes; did you mean "a"?'],
    ["  c: {extends: [a, b]}", "expected the name of one archetype"],
  ])("%j is refused", async (more, words) => {
    expect(await refusal(duel(more))).toContain(words);
  });
});

describe("params", () => {
  const using = (damage) =>
    duel(
      `  c: {life: $n, armor: $n, attack: -$m, moves: [jab], tactics: [{use: jab, when: life > $n}]}\nparams: {n: 3, m: -2}`,
    ).replace("1d6", JSON.stringify(damage));

  test("they stand in numbers and conditions", async () => {
    expect((await resolved(using("1"))).archetypes.c).toMatchObject({
      life: 3,
      attack: 2,
      tactics: [{ when: "life > 3" }],
    });
  });

  test.each([
    ["2d$n - $m", "2d3 + 2"],
    [`\${n}d6 + 2*$m`, "3d6 - 4"],
  ])("the formula %s is %s", async (typed, formula) => {
    expect((await resolved(using(typed))).moves.jab.damage).toBe(formula);
  });

  test.each([
    [using("$nn"), 'there is no "nn" in params; did you mean "$n"?'],
    [using("2$n"), "$n touches another number"],
    [duel("params: {x: 1, y: $x}"), "params.y: a param cannot use a param"],
    [duel("params: {a b: 1}"), "may hold only letters, digits and _"],
  ])("a misuse is refused (%#)", async (scenario, words) => {
    expect(await refusal(scenario)).toContain(words);
  });
});

describe("teams, groups, matchups and goals", () => {
  const cast = (more) =>
    duel(`  d: {extends: a}\n  c: {extends: a}\nteams: {t: [a, a]}\ngroups: {x: [b, a], y: [c, t]}\n${more}`);

  test.each([
    ["", "a-b a-c a-d b-c b-d c-d"],
    ["matchups: [[b, a], [a, b], [b, a], [a, a]]", "b-a a-b a-a"],
    ["matchups: [[x, y]]", "b-c b-t a-c a-t"],
    ["matchups: [[x], [a, x], [x, x]]", "a-b"],
  ])("%j plays %s", async (more, pairs) => {
    expect(pairsOf(await load(cast(more))).join(" ")).toBe(pairs);
  });

  test("a team lists its fighters, repeats included", async () => {
    expect((await load(cast(""))).sides.get("t")).toEqual(["a", "a"]);
  });

  test("a goal spells out its groups, and is judged for the side that it names first", async () => {
    const { goals } = await load(
      cast("goals: [{archetype: x, score: [45%, 0.55]}, {matchup: [d, a], meanRounds: [3, 8]}]"),
    );
    expect(goals).toEqual([
      { side: "b", measure: "score", low: 0.45, high: 0.55 },
      { side: "a", measure: "score", low: 0.45, high: 0.55 },
      { side: "d", matchup: { a: "a", b: "d" }, measure: "meanRounds", low: 3, high: 8 },
    ]);
  });

  test("a goal finds its one matchup among many", async () => {
    const many = Array.from({ length: 9 }, (_, i) => `  f${i}: {extends: a}\n`).join("");
    const { goals } = await load(duel(`${many}goals: [{matchup: [f7, b], score: [0, 1]}]`));
    expect(goals).toMatchObject([{ side: "f7", matchup: { a: "b", b: "f7" } }]);
  });

  test.each([
    ["matchups: [[a, T]]", 'matchups[0][1]: there is no archetype, team or group "T"; did you mean "t"?'],
    ["matchups: [[a]]", "needs two sides"],
    ["goals: [{archetype: a, score: [45, 55]}]", "a rate of 45 is over 1; did you mean 45%?"],
    ["goals: [{archetype: a, score: [55%, 45%]}]", "swap the two"],
    ["goals: [{archetype: a}]", "needs a band"],
    ["goals: [{archetype: t, score: [0, 1]}]", "no matchup that is played bears on this goal"],
    ["goals: [{score: [0, 1]}]", "needs either archetype or matchup"],
  ])("%s is refused", async (more, words) => {
    expect(await refusal(cast(more))).toContain(words);
  });

  test("a team may not take an archetype's name, or hold a template", async () => {
    expect(await refusal(duel("  c: {abstract: yes}\nteams: {a: [b], t: [c]}"))).toMatch(
      /teams\.a: duplicate name.*\n.*"c" is abstract/,
    );
  });

  test("--only keeps a side's or a group's matchups, and the goals that they settle", async () => {
    const scenario = cast('goals: [{archetype: "*", score: [0, 1]}]');
    const one = await load(scenario, { only: ["c"] });
    expect([pairsOf(one), one.goals.map(({ side }) => side)]).toEqual([["a-c", "b-c", "c-d"], ["c"]]);
    expect(pairsOf(await load(scenario, { only: ["x"] }))).toHaveLength(5);
    expect(await refusal(scenario, { only: ["C"] })).toContain('did you mean "c"?');
    expect(await refusal(scenario, { only: ["t"] })).toContain("is in none of the scenario's matchups");
  });
});

describe("--set", () => {
  const scenario = duel(`  c: {extends: a, tactics: [{use: jab, when: life > 1}, hook]}
  d: {extends: c}
  Dr: {extends: a}
  Dr. No: {extends: a}
  Zoë 李: {extends: a}`);

  test.each([
    ["archetypes.a.life=7", "d", { life: 7 }],
    ["archetypes.a.armor = −0", "a", { armor: 0 }],
    ["archetypes.a.attack=–3", "a", { attack: -3 }],
    ["archetypes.a.moves=hook, jab", "a", { moves: ["hook", "jab"] }],
    ["archetypes.a.description=a: b #1", "a", { description: "a: b #1" }],
    ["archetypes.a.description=-", "a", { description: "-" }],
    ["archetypes.d.tactics[0].when=life == 2", "d", { tactics: [{ use: "jab", when: "life == 2" }, "hook"] }],
    ["archetypes.c.tactics[0]=null", "c", { tactics: ["hook"] }],
    ["archetypes.c.tactics[2]={use: jab}", "c", { tactics: [{ use: "jab" }, "hook", { use: "jab" }] }],
    ["archetypes.Dr. No.life=7", "Dr. No", { life: 7 }],
    ['archetypes["Dr. No"].life=7', "Dr. No", { life: 7 }],
    ["archetypes.Zoe\u0308\u00a0李.life=7", "Zoë 李", { life: 7 }],
    ["archetypes.e={extends: b}", "e", { life: 30 }],
  ])("%s", async (set, name, fields) => {
    expect((await resolved(scenario, { set: [set] })).archetypes[name]).toMatchObject(fields);
  });

  test("it comes after include, the last counts, and --seed comes last of all", async () => {
    const options = { set: ["maxRounds=4", "maxRounds=5", "seed=2", "archetypes.b=null"], seed: "9", fights: "2M" };
    const { maxRounds, seed, fights, archetypes } = await resolved(duel("include: x.yaml"), options, {
      "x.yaml": "maxRounds: 3",
    });
    expect([maxRounds, seed, fights, Object.keys(archetypes)]).toEqual([5, 9, 2_000_000, ["a"]]);
  });

  test.each([
    ["archetypes.A.life=7", 'there is no "A" in archetypes; did you mean "a"?'],
    ["archetypes.a.lief=7", 'unknown field; did you mean "life"?'],
    ["archetype.a.life=7", 'unknown field; did you mean "archetypes"?'],
    ["archetypes.a.lief=null", 'unknown field; did you mean "life"?'],
    ["archetypes.a.life.x=7", "has no fields"],
    ["archetypes.c.tactics[5]=jab", "pick an item with [0] to [1], or add one with [2]"],
    ["archetypes.c.tactics[2]=null", "has no item [2] to remove"],
    ["archetypes.a.life=", "the value is empty"],
    ["archetypes.a.life", "a value is missing"],
    ["include=x.yaml", "cannot be set"],
  ])("%s is refused", async (set, words) => {
    const message = await refusal(scenario, { set: [set] });
    expect(message).toContain(`--set ${set}: `);
    expect(message).toContain(words);
  });
});

test("all mistakes come at once, each with its file, line, field and what would be right", async () => {
  const scenario = `ruleset: posture
figths: 10
moves:
  jab: {damage: 1d6 +}
  hook: {damage: 2d6}
archetypes:
  a: {lief: 20, moves: [hok]}
  b:
    life: 30
    moves: [hook]
    target: wekest
  c:
    life: 30
    moves: [hook]
    tactics: [{use: hoop, when: postur > 1}]
`;
  expect(await mistakesIn(scenario)).toEqual([
    'scenario.yaml:2:1: figths: unknown field; did you mean "fights"?',
    "scenario.yaml:4:9: moves.jab.damage: expected a whole number or dice at the end of the formula; write it like 2d6 + 3",
    'scenario.yaml:7:7: archetypes.a.lief: unknown field; did you mean "life"?',
    'scenario.yaml:7:25: archetypes.a.moves[0]: there is no "hok" in moves; did you mean "hook"?',
    'scenario.yaml:11:5: archetypes.b.target: unknown value "wekest"; did you mean "weakest"?',
    'scenario.yaml:15:16: archetypes.c.tactics[0].use: this fighter has no move "hoop"; did you mean "hook"?',
    'scenario.yaml:15:27: archetypes.c.tactics[0].when: unknown variable "postur"; did you mean "posture"?',
  ]);
});

test.each([
  ["ruleset: postur", 'unknown ruleset "postur"; did you mean "posture"?'],
  ["", "ruleset: is missing"],
  ["ruleset: posture", "archetypes: is missing"],
  ["formatVersion: 2\nruleset: later", "format 2 is newer than this fairfight reads"],
  ["- a", "expected a map of fields"],
])("the scenario %j is refused", async (scenario, words) => {
  expect(await refusal(scenario)).toContain(words);
});

const shipped = readdirSync(join(ROOT, "scenarios")).filter((file) => file.endsWith(".yaml"));
test.each(shipped)("%s, once resolved, loads again to the same thing", async (file) => {
  const first = await loadScenario(join(ROOT, "scenarios", file));
  const second = await load(first.resolved);
  expect(JSON.stringify(second.resolved)).toBe(JSON.stringify(first.resolved));
  expect([second.matchups, second.goals]).toEqual([first.matchups, first.goals]);
});
