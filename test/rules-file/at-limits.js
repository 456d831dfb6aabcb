// Rules files that go as far as a limit lets them. Tests hold what comes of each, and bench/limits.js how long that takes.

const times = (count, item, between = ", ") => Array.from({ length: count }, (_, i) => item(i)).join(between);
const TWO = "archetypes: { a: { life: 20 }, b: { life: 20 } }";
const statuses = (count, body) => `statuses: { ${times(count, (i) => `s${i}: ${body(i)}`)} }`;
const GIVE_ALL = `give: [${times(200, (i) => `s${i}`)}]`;
const doubling = (levels, name, join) => times(levels, (i) => `${name}${i}: ${join(`${name}${i + 1}`)}`);

/** Each level of it stands twice in the one above, by a YAML alias. */
const aliased = (depth) =>
  depth === 0 ? "&c0 { p: 1, q: 2 }" : `&c${depth} { p: ${aliased(depth - 1)}, q: *c${depth - 1} }`;
/** Each level has a word of its own, and `otherwise` stands for the rest. */
const sparse = (depth, words) =>
  depth === 0
    ? "1"
    : `{ ${times(words, (i) => `w${i}: ${i === 0 || depth === 1 ? sparse(depth - 1, words) : "{ otherwise: 2 }"}`)}, otherwise: 1 }`;
const lookup = (chart, depth) => `"${chart}${"[k]".repeat(depth)}"`;

/** What it is; its rules, whose bulk goes by a scale from 0 to 1; the words that refuse it, if any; and its scenario. */
export const AT_LIMITS = [
  [
    "steps of remove: all over 200 statuses",
    (scale) =>
      `${statuses(200, () => "{}")}\naction: [{ ${GIVE_ALL} }, ${times(3000 * scale, () => "remove: all")}, damage: 1]`,
  ],
  [
    "steps that give 200 statuses",
    (scale) =>
      `${statuses(200, () => "{ turns: 2, stacks: 3 }")}\nprocedures: { p: [{ ${GIVE_ALL} }] }\naction: [${times(150 * scale, () => "do: p")}, damage: 1]`,
  ],
  [
    "200 statuses with every trigger",
    (scale) => {
      const triggers = [
        "turnStart",
        "turnEnd",
        "roundStart",
        "beforeHit",
        "onHit",
        "onBeingHit",
        "onKill",
        "onGiven",
        "onEnd",
      ];
      const each = times(Math.ceil(9 * scale), (i) => `${triggers[i]}: [{ heal: stacks, to: self }, gain: { n: 1 }]`);
      return `resources: { n: 0 }\n${statuses(200, () => `{ turns: 2, stacks: 3, ${each} }`)}\naction: [{ ${GIVE_ALL} }, damage: 9]`;
    },
  ],
  [
    "200 statuses that change each stat",
    (scale) =>
      `stats: { ${times(50, (i) => `v${i}: 1`)} }\n${statuses(200, () => `{ change: { ${times(50 * scale, (i) => `v${i}: v${i} + 1`)} } }`)}\naction: [{ ${GIVE_ALL} }, damage: "${times(50, (i) => `v${i}`, " + ")}"]`,
  ],
  [
    "200 names in each section",
    () =>
      [
        `stats: { ${times(200, (i) => `v${i}: 1`)} }`,
        `derived: { ${times(200, (i) => `e${i}: v${i} + r${i}`)} }`,
        `resources: { ${times(200, (i) => `r${i}: { most: 9, eachTurn: 1, cost: move.f${i} }`)} }`,
        `moves: { ${times(200, (i) => `f${i}: 0`)} }`,
        `aims: { ${times(200, (i) => `a${i}: { among: enemies, where: it.e${i} > 0, priority: it.r${i}, lowest: it.v${i} }`)} }`,
        `basicMoves: { ${times(200, (i) => `m${i}: { aim: a${i}, when: r${i} > 0, do: [damage: e${i}] }`)} }`,
        `reactions: { ${times(30, (i) => `x${i}: { when: r${i} > 0, do: [lose: { r${i}: 1 }] }`)} }`,
        "action: [react, damage: 1]",
      ].join("\n"),
  ],
  ["a file full of hits", (scale) => `action: [${times(19_000 * scale, () => "damage: 1", ",")}]`],
  [
    "a file full of named values",
    (scale) => `action: [${times(9_000 * scale, (i) => `let: {x${i}: d6}`, ",")}, damage: x0]`,
  ],
  ["one sum that fills the file", (scale) => `action: [damage: ${times(30_000 * scale, () => "d6", "+")}]`],
  [
    "a file full of tests",
    (scale) => `action: [${times(6_000 * scale, (i) => `{if: life==${i}, then: stop}`, ",")}, damage: 1]`,
  ],
  [
    "formulas that double up to the limit of parts",
    (scale) =>
      `formulas: { ${doubling(Math.ceil(13 * scale), "f", (f) => `${f} + ${f}`)}, f${Math.ceil(13 * scale)}: "if(chance(50%), d6, 0)" }\naction: [damage: f0]`,
  ],
  [
    "procedures that double up to the limit of parts",
    (scale) =>
      `procedures: { ${doubling(Math.ceil(13 * scale), "p", (p) => `[do: ${p}, do: ${p}]`)}, p${Math.ceil(13 * scale)}: [{ damage: 1, to: enemies }] }\naction: [do: p0]`,
  ],
  [
    "derived stats that double",
    () =>
      `resources: { n: 1 }\nderived: { ${doubling(30, "e", (e) => `"max(${e}, ${e})"`)}, e30: n }\naction: [damage: e0]`,
    "these rules go on without end",
  ],
  [
    "groups within groups",
    () => `action: [damage: "min(1, ${"sum(everyone, ".repeat(25)}it.life${")".repeat(25)})"]`,
    "these rules go on without end",
  ],
  [
    "loops within loops",
    () => `resources: { n: 0 }\naction: [${"{ repeat: 10000, do: [".repeat(8)}gain: { n: 0 }${"] }".repeat(8)}]`,
    "these rules go on without end",
  ],
  [
    "1,000 exploding dice in loops",
    () => `action: [{ repeat: 10000, do: [{ repeat: 10000, do: [damage: "0 * 1000d2!kh5"] }] }]`,
    "these rules go on without end",
  ],
  [
    "hits that each set off two more",
    () =>
      "resources: { n: 0 }\nbasicMoves: { hit: {} }\naction: [damage: 0]\ntriggers:\n  onBeingHit: [{ if: n < 11, then: [gain: { n: 1 }, { repeat: 9, do: [{ use: hit, to: target }] }, lose: { n: 1 }] }]",
    "these rules go on without end",
  ],
  [
    "charts nested 16 deep by aliases",
    () => `stats: { k: [p, q] }\ncharts: { c: ${aliased(15)} }\naction: [damage: ${lookup("c", 16)}]`,
    "over the limit of 100,000 for a chart",
  ],
  [
    "charts nested 16 deep with otherwise",
    () =>
      `stats: { k: [${times(40, (i) => `w${i}`)}] }\ncharts: { c: ${sparse(16, 20)} }\naction: [damage: ${lookup("c", 16)}]`,
    "over the limit of 100,000",
  ],
  [
    "200 charts at the limit of cells",
    () =>
      `stats: { k: [${times(40, (i) => `w${i}`)}] }\ncharts: { ${times(200, (i) => `c${i}: ${i ? "*c" : `&c ${sparse(3, 40)}`}`)} }\naction: [${times(200, (i) => `damage: ${lookup(`c${i}`, 3)}`)}]`,
    "over the limit of 2,000,000",
  ],
  [
    "a file full of words",
    (scale) =>
      `stats: { k: { type: [${times(25_000 * scale, (i) => `w${i}`, ",")}], list: true } }\naction: [damage: "1 + has(k, w0)"]`,
  ],
  ["a file full of events", (scale) => `action: [${times(13_000 * scale, (i) => `count: e${i}`, ",")}, damage: 1]`],
  [
    "the means of pools too large to work out",
    () =>
      `stats: { x: 1000d20!kh10 }\nderived: { ${times(200, (i) => `e${i}: round(average(x))`)} }\naction: [damage: e0]`,
    "more than 1,000,000 steps for one archetype",
  ],
  [
    "the mean of a pool that keeps changing",
    () =>
      "stats: { x: 0d6 }\nresources: { n: 200 }\naction: [{ repeat: 500, do: [gain: { n: 1 }, damage: 0 * round(average(x))] }]",
    "these rules go on without end",
    'archetypes: { a: { life: 20, x: "(n)d20kh10" }, b: { life: 20 } }',
  ],
  [
    "lists within lists on a sheet",
    () =>
      `stats: { tags: { type: [p, q], list: true } }\nderived: { might: "min(3, ${"sum(tags, ".repeat(7)}it == p${")".repeat(7)})" }\naction: [damage: might]`,
    "more than 1,000,000 steps for one archetype",
    `archetypes: { a: { life: 20, tags: [${times(60, () => "p")}] }, b: { life: 20 } }`,
  ],
].map(([name, rulesOf, refusal, scenario = TWO]) => ({
  name,
  refusal,
  filesOf: (scale) => ({
    "game.rules.yaml": `apiVersion: 1\n${rulesOf(scale)}\n`,
    "scenario.yaml": `ruleset: ./game.rules.yaml\nfights: 1\nmaxRounds: 2\nmatchups: [[a, b]]\n${scenario}\n`,
  }),
}));
