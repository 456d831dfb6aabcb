import { workbook } from "./workbook.js";

const HEAD = "ruleset: posture\nmoves: {jab: {damage: 1d6}}\n";
const FIGHTER = "{life: 10, moves: [jab]}";
const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("");
const roster = (count) => `${HEAD}archetypes:\n${times(count, (i) => `  fighter-${i}: ${FIGHTER}\n`)}`;
const group = (name, from, count) => `  ${name}: [${times(count, (i) => `fighter-${from + i}, `)}]\n`;
const ONE_MATCHUP = "matchups: [[fighter-0, fighter-1]]\n";
const ROWS = [
  ["name", "life", "moves"],
  ["a", 10, "jab"],
];

const yaml = (text) => ({ "scenario.yaml": text });
const sheet = (file, content) => ({ "scenario.yaml": `${HEAD}archetypes: ${file}\n`, [file]: content });

/** The archive says that each of its files unpacks to 100 bytes. */
function understated(archive) {
  const bytes = Buffer.from(archive);
  for (let at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1))
    bytes.writeUInt32LE(100, at + 24);
  return bytes;
}

/**
 * Inputs that pass a limit, each with the words of its refusal and its files. The tests make them with `scale` 0,
 * just large enough, and bench/limits.js with `scale` 1, as large as a file may be.
 */
export const OVERSIZED = [
  ["a file over 10 MB", "10,000,001 bytes is over the limit of 10 MB", () => yaml("#".repeat(10_000_001))],
  [
    "an alias bomb",
    "aliases unfold to more than the limit of 1,000,000 values",
    () => yaml(`a0: &a0 [x]\n${times(25, (i) => `a${i + 1}: &a${i + 1} [${times(9, () => `*a${i}, `)}]\n`)}`),
  ],
  [
    "a merge-key bomb",
    "aliases unfold to more than the limit of 1,000,000 values",
    () => yaml(`a0: &a0 {x: 1}\n${times(25, (i) => `a${i + 1}: &a${i + 1} {<<: [${times(9, () => `*a${i}, `)}]}\n`)}`),
  ],
  [
    "a long list that a thousand archetypes inherit",
    "the scenario is over the limit of 1,000,000 values",
    (scale) =>
      yaml(
        `${HEAD}archetypes:\n  base: {life: 9, moves: [jab], tactics: [${"jab,".repeat(2000 + scale * 48_000)}]}\n${times(999, (i) => `  heir-${i}: {extends: base}\n`)}`,
      ),
  ],
  ["nesting in flow style", "limit of 32 deep", (scale) => yaml(`a: ${"[".repeat(40 + scale * 9_900_000)}`)],
  [
    "nesting in block style",
    "limit of 32 deep",
    (scale) => yaml(times(40 + scale * 4000, (i) => `${" ".repeat(i)}a:\n`)),
  ],
  ["nesting of lists on one line", "limit of 32 deep", (scale) => yaml(`a:\n${"- ".repeat(40 + scale * 4_900_000)}x`)],
  [
    "a chain of includes",
    "includes are over the limit of 32 deep",
    () => ({
      ...yaml("include: 0.yaml"),
      ...Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`${i}.yaml`, `include: ${i + 1}.yaml`])),
    }),
  ],
  [
    "a chain of extends",
    "extends is over the limit of 32 deep",
    (scale) => yaml(`${roster(1)}${times(33 + scale * 966, (i) => `  fighter-${i + 1}: {extends: fighter-${i}}\n`)}`),
  ],
  ["a device as an include", "it is a device or a pipe", () => yaml("include: /dev/zero")],
  ["too many archetypes in YAML", "limit of 20,000 archetypes", (scale) => yaml(roster(20_001 + scale * 210_000))],
  [
    "too many archetypes in JSON",
    "limit of 20,000 archetypes",
    (scale) =>
      yaml(`{"archetypes": {${times(20_001 + scale * 210_000, (i) => `"f${i}": {"life": 10, "moves": ["jab"]},\n`)}}}`),
  ],
  [
    "too many archetypes over two files",
    "20,001 archetypes is over the limit of 20,000",
    () => ({ ...yaml(`include: more.yaml\n${roster(20_000)}`), "more.yaml": `archetypes: {last: ${FIGHTER}}` }),
  ],
  [
    "too many archetypes in a CSV file",
    "limit of 20,000 archetypes",
    (scale) => sheet("r.csv", `name,life,moves\n${times(20_001 + scale * 430_000, (i) => `fighter-${i},10,jab\n`)}`),
  ],
  [
    "too many archetypes in a workbook",
    "limit of 20,000 archetypes",
    (scale) =>
      sheet(
        "r.xlsx",
        workbook({ A: [ROWS[0], ...Array.from({ length: 20_001 + scale * 4_000 }, (_, i) => [`f${i}`, 9, "jab"])] }),
      ),
  ],
  ["too many words", "limit of 2,000,000 words", (scale) => yaml(`a: [${"1,".repeat(700_000 + scale * 4_200_000)}]`)],
  [
    "too many columns",
    "limit of 1,000 columns",
    (scale) => sheet("r.csv", `name,life\na${",1".repeat(1000 + scale * 4_900_000)}`),
  ],
  [
    "too many rows",
    "limit of 25,000 rows",
    (scale) => sheet("r.csv", `name,life\n${"\n".repeat(25_000 + scale * 9_900_000)}a,1`),
  ],
  [
    "a workbook that inflates",
    "the workbook unpacks to over the limit of 10 MB",
    (scale) => sheet("r.xlsx", workbook({ A: { rows: ROWS, xml: " ".repeat(10_000_001 + scale * 200_000_000) } })),
  ],
  [
    "a workbook that understates its size",
    "is damaged",
    (scale) =>
      sheet("r.xlsx", understated(workbook({ A: { rows: ROWS, xml: " ".repeat(10_000 + scale * 200_000_000) } }))),
  ],
  [
    "a workbook with a value in its last cell",
    "limit of 25,000 rows",
    () =>
      sheet("r.xlsx", workbook({ A: { rows: ROWS, xml: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' } })),
  ],
  [
    "a workbook with a row far past its last",
    "limit of 25,000 rows",
    () => sheet("r.xlsx", workbook({ A: { rows: ROWS, xml: '<row><c r="A99999999999"><v>1</v></c></row>' } })),
  ],
  [
    "thousands of misspelled names",
    "stopped looking at the limit of 1,000 mistakes",
    (scale) =>
      yaml(
        `${roster(scale ? 1000 : 20)}${ONE_MATCHUP}groups:\n  all: [${times(1100 + scale * 20_000, (i) => `figther-${i}, `)}]`,
      ),
  ],
  [
    "thousands of unknown fields",
    "stopped looking at the limit of 1,000 mistakes",
    (scale) => yaml(`${roster(2)}rules:\n${times(1100 + scale * 20_000, (i) => `  parryCots${i}: 1\n`)}`),
  ],
  [
    "matchups listed one by one",
    "more than the limit of 100,000 matchups",
    () => yaml(`${roster(2)}matchups:\n${"  - [fighter-0, fighter-1]\n".repeat(100_002)}`),
  ],
  [
    "matchups listed in JSON",
    "more than the limit of 100,000 matchups",
    () => yaml(JSON.stringify({ ruleset: "posture", matchups: new Array(100_001).fill(["a", "b"]) })),
  ],
  [
    "a round robin of 448",
    "100,128 matchups is over the limit of 100,000",
    () => yaml(`opponents: all\n${roster(448)}`),
  ],
  [
    "a product of groups",
    "250,000 matchups is over the limit of 100,000",
    () => yaml(`${roster(1000)}groups:\n${group("x", 0, 500)}${group("y", 500, 500)}matchups: [[x, y]]`),
  ],
  [
    "a product of groups over and over",
    "limit of 1,000,000 pairs",
    (scale) =>
      yaml(`${roster(400)}groups:\n${group("x", 0, 400)}matchups: [${"[x, x], ".repeat(10 + scale * 10_000)}]`),
  ],
  [
    "goals for every matchup over and over",
    "limit of 500,000 figures",
    (scale) =>
      yaml(
        `${roster(200)}goals:\n${'- {matchup: ["*", "*"], score: [0, 1], winRate: [0, 1]}\n'.repeat(13 + scale * 3000)}`,
      ),
  ],
  [
    "51 fighters on a side",
    "51 in the list is over the limit of 50",
    () => yaml(`${roster(2)}teams: {t: [${"fighter-0,".repeat(51)}]}`),
  ],
  ["10,001 rounds", "maxRounds: 10,001 is over the limit of 10,000", () => yaml(`${roster(2)}maxRounds: 10001`)],
  ["2 trillion fights", "is over the limit of 1,000,000,000,000", () => yaml(`${roster(2)}fights: 2e12`)],
  ["1,001 dice", "1,001 dice is over the limit of 1,000", () => yaml(roster(2).replace("1d6", "1000d6 + d4"))],
  [
    "a large value in a formula",
    "1,000,001 is over the limit of 1,000,000",
    () => yaml(roster(2).replace("1d6", "d1000001")),
  ],
];
