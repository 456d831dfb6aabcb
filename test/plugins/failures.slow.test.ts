import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { installation } from "../distributed/redis.js";
import { fairfight, start } from "../support/cli.js";
import { mistakesIn } from "../support/fights.js";
import { folderWith } from "../support/files.js";
import { duel, game, inFolder } from "./support.js";

const SELDOM = "fight.dice.die(1000) === 1";

describe.concurrent("a run ends with status 3, names the fight and writes nothing when a plug-in", () => {
  const mustBeWhole = "but must be a whole number, 0 or more";
  const dealing = (value) => ({ damage: `${SELDOM} ? ${value} : 3` });
  const stuck = "is stuck: one round has gone on for 4 seconds, so it probably loops for ever";

  test.for([
    ["loops for ever", { turn: `if (${SELDOM}) for (;;);` }, stuck, stuck],
    ["throws", { turn: `if (${SELDOM}) throw new Error("no such rule");` }, "failed at ./game.ts:8: no such rule"],
    ["deals NaN", dealing("NaN"), `failed at ./game.ts:10: the damage of attack is NaN, ${mustBeWhole}`],
    ["deals negative damage", dealing("-1"), `failed at ./game.ts:10: the damage of attack is -1, ${mustBeWhole}`],
    [
      "deals infinite damage",
      dealing("1 / 0"),
      `failed at ./game.ts:10: the damage of attack is Infinity, ${mustBeWhole}`,
    ],
    [
      "changes a sheet",
      { turn: `if (${SELDOM}) fighter.sheet.life++;` },
      "failed at ./game.ts:8: it changes sheet.life, which is read-only; keep what changes in fighter.state, and work out the rest in sheet(), moves() or prepare(), on a copy of what they are given",
    ],
    [
      "calls process.exit",
      { turn: `if (${SELDOM}) process.exit(0);` },
      "stopped its worker: worker exited with code: 0",
      "game.ts:8 called process.exit()",
    ],
  ])(
    "%s, and the command that it prints fails the same way",
    async ([, parts, problem, inReplay = problem], { expect }) => {
      const { status, stdout, stderr, hasWritten, folder } = await inFolder({ "game.ts": game(parts) });
      const fight = Number(/fight (\d+)/.exec(stderr)?.[1]);
      const replay = `replay duel.yaml ann bob --fight ${fight} --seed 1`;
      expect({ status, stdout, stderr, hasWritten }).toEqual({
        status: 3,
        stdout: "",
        stderr: `error: ann vs bob, fight ${fight}: the ruleset ./game.ts ${problem}\nSee it with: npx fairfight ${replay}\n`,
        hasWritten: false,
      });
      expect(fight).toBeGreaterThan(1);
      expect(await fairfight(replay.split(" "), { cwd: folder })).toMatchObject({
        status: 3,
        stderr: expect.stringContaining(inReplay),
      });
    },
  );

  test("assigns to a fighter's life", async ({ expect }) => {
    const files = { "game.ts": game({ turn: "fighter.enemies[0].life -= 5; return;" }) };
    expect(await inFolder(files)).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(
        /fight \d+: .*game.ts failed at .\/game.ts:8: fighter.life cannot be assigned to; change life with/,
      ),
      hasWritten: false,
    });
  });

  test("changes a sheet in a sloppy-mode file that it imports", async ({ expect }) => {
    const { status, stderr, hasWritten } = await inFolder({
      "game.ts": game({ top: 'import { weaken } from "./weaken.cjs";', turn: `if (${SELDOM}) weaken(fighter);` }),
      "weaken.cjs": "exports.weaken = (fighter) => {\n  fighter.sheet.life--;\n};\n",
    });
    expect([status, hasWritten]).toEqual([3, false]);
    expect(stderr).toContain("failed at ./weaken.cjs:2: it changes sheet.life, ");
  });

  // The engine has a dice.js of its own, which is on the stack too.
  test.for(["ts", "js", "mjs"])(
    "fails in a .%s file that it imports, whose line is named",
    async (ending, { expect }) => {
      const types = ending === "ts" ? "interface Die {\n  sides: number;\n}\n" : "\n\n\n";
      const { status, stderr, hasWritten } = await inFolder({
        "duel.yaml": duel("./my rules (new)/game.ts"),
        "my rules (new)/game.ts": game({ top: `import { roll } from "./lib/dice.${ending}";`, damage: "roll(fight)" }),
        [`my rules (new)/lib/dice.${ending}`]: `${types}export function roll(fight) {\n  return fight.dice.die(0);\n}\n`,
      });
      expect([status, hasWritten]).toEqual([3, false]);
      expect(stderr).toContain(`failed at ./my rules (new)/lib/dice.${ending}:5: a die cannot have 0 sides\n`);
    },
  );
});

describe.concurrent("a run ends before its first fight, and writes nothing, when a plug-in", () => {
  test.for([
    [
      "does not compile",
      game({ turn: "const = 1;" }),
      2,
      /^error: duel.yaml:1:\d+: ruleset: cannot load .\/game.ts: .\/game.ts:8: Unexpected token\n$/,
    ],
    [
      "has an async turn",
      game().replace("turn(", "async turn("),
      2,
      /cannot load .\/game.ts: turn must be a plain function, not async/,
    ],
    [
      "calls process.exit as it loads",
      game({ top: "process.exit(0);" }),
      3,
      /^error: \S+game.ts:2 called process.exit\(\) before/,
    ],
  ])("%s", async ([, text, status, message], { expect }) => {
    expect(await inFolder({ "game.ts": text })).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(message),
      hasWritten: false,
    });
  });
});

describe.concurrent("a run warns once that fights do not repeat when a plug-in", () => {
  test.for([
    ["uses Math.random", { damage: "1 + Math.floor(6 * Math.random())" }],
    ["uses Math.random in one turn of thousands", { turn: "if (fight.dice.die(5000) === 1) Math.random();" }],
    ["keeps a count in a variable", { top: "let turns = 0;", damage: "++turns % 7" }],
  ])("%s", async ([, parts], { expect }) => {
    expect(await inFolder({ "game.ts": game(parts) })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: the fights of .\/game.ts do not repeat \(seen in ann vs bob\)[^\n]*\n$/),
    });
  });
});

describe("a plug-in that cannot be loaded is refused at the scenario's ruleset line", () => {
  const member = (members) => ({ "game.ts": game({ members }) });
  const importing = (file, text) => ({ "game.ts": game({ top: `import "./${file}";` }), [file]: text });

  test.each(
    [
      [{ "game.ts": game({ top: 'throw new Error("not yet");' }) }, "./game.ts:2: not yet"],
      [{ "game.ts": game({ top: 'import "./gone.js";' }) }, "./game.ts:2: Cannot find module './gone.js'"],
      [
        { "game.ts": game({ top: 'import { hole } from "fairfight/ruleset"; hole();' }) },
        "./game.ts:2: hole is not a function",
      ],
      [importing("lib/broken.ts", "\n\nconst a = ;"), "./lib/broken.ts:3: Unexpected token"],
      [importing("lib/broken.mjs", "\n\nconst a = ;"), "./lib/broken.mjs:3: Unexpected token"],
      [importing("lib/early.mjs", '\nthrow new Error("too early");'), "./lib/early.mjs:2: too early"],
      [{ "game.ts": "" }, "it has no ruleset as its default export; write export default defineRuleset({ ... })"],
      [member("apiVersion: 2,"), "its apiVersion is 2, but this version of fairfight takes apiVersion: 1"],
      [{ "game.ts": game().replace("turn(", "fightEnd(") }, "it has no turn"],
      [member("roundstart() {},"), 'unknown member "roundstart"; did you mean "roundStart"?'],
      [member("tactics: { worht: () => 1 },"), 'unknown member "tactics.worht"; did you mean "worth"?'],
      [member("order: {},"), "it has no order.initiative"],
      [member("gauge: { speed: () => 1, ticks: 100001 },"), "gauge.ticks must be a whole number from 1 to 100,000"],
      [member("order: null,"), "order must be an object"],
      [member("state: { rage: 0 },"), "state must be a function"],
      [
        member("*roundStart() {},"),
        "roundStart must be a plain function, not async or a generator: a fight never waits",
      ],
      [member("events: { hits: 0 },"), 'events must be a list of different names, such as ["hits", "misses"]'],
      [
        member('variables: { "on-fire": () => 1 },'),
        'variables has "on-fire", which a condition cannot name; use a name such as isBurning',
      ],
      [member("archetype: { life: life() },"), "archetype must be a schema made with z.object({ ... })"],
      [
        member("archetype: z.object({ target: whole() }),"),
        'the archetype field "target" is fairfight\'s own; give yours another name',
      ],
      [member("tables: { teams: z.object({}) },"), 'the key "teams" is fairfight\'s own; give the table another name'],
    ].map(([files, message]) => [message, files]),
  )("%s", async (message, files) => {
    const mistakes = await mistakesIn(duel(), {}, files);
    expect(mistakes.map((mistake) => mistake.replace(/^scenario.yaml:1:\d+: /, ""))).toEqual([
      `ruleset: cannot load ./game.ts: ${message}`,
    ]);
  });
});

test("a run ends, and does not wait for ever, if its threads cannot start", async () => {
  const cli = installation({});
  rmSync(join(cli, "../../bundle/thread.js"));
  // The first thread fails while the plug-in loads, and so before it has a job that would fail with it.
  const top = "await new Promise((resolve) => setTimeout(resolve, 2000));";
  const cwd = folderWith({ "duel.yaml": duel(), "game.ts": game({ top }) });
  expect(await start(process.execPath, [cli, "run", "duel.yaml", "--workers", "1"], { cwd }).done).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^error: ann vs bob: .*Cannot find module/),
  });
});

test("a sheet that throws is a mistake at the archetype, with the plug-in's line", async () => {
  const members = 'sheet(fields) { if (fields.die === 8) throw new Error("no d8"); return fields; },';
  expect(await mistakesIn(duel(), {}, { "game.ts": game({ members }) })).toEqual([
    expect.stringMatching(
      /^scenario.yaml:5:\d+: archetypes.bob: the ruleset .\/game.ts failed at .\/game.ts:6: no d8$/,
    ),
  ]);
});
