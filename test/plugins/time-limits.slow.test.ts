import { describe, test } from "vitest";
import { duel, game, inFolder, NAP } from "./support.js";

const stuck = (step) => `is stuck: ${step} has gone on for 4 seconds, so it probably loops for ever`;
const PLAYING = ["--fights", "100", "--workers", "1", "--quiet"];

describe.concurrent("a plug-in that loops outside a fight ends the command", () => {
  const inSheet = (life) => ({
    "game.ts": game({ members: `sheet(a) { while (a.life === ${life}) ${NAP} return a; },` }),
  });

  test.for(["sweep", "tune"])("%s names the values", async (command, { expect }) => {
    const files = { ...inSheet(21), "duel.yaml": `${duel()}goals: [{ archetype: ann, score: [98%, 99%] }]\n` };
    expect(
      await inFolder(files, [command, "duel.yaml", "--vary", "archetypes.ann.life=19..22", ...PLAYING]),
    ).toMatchObject({
      status: 3,
      stderr: `error: with archetypes.ann.life=21: archetypes.ann: the ruleset ./game.ts ${stuck("reading it")}\n`,
      hasWritten: false,
    });
  });

  test("sheet names the archetype and its line", async ({ expect }) => {
    expect(await inFolder(inSheet(18), ["sheet", "duel.yaml"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: duel.yaml:5:\d+: archetypes.bob: the ruleset .\/game.ts is stuck/),
    });
  });

  test("a loop is named even if it begins too late for the first time limit to prove it", async ({ expect }) => {
    const files = {
      "game.ts": game({ members: `sheet(a) { for (let i = 0; i < 6 || a.life === 18; i++) ${NAP} return a; },` }),
    };
    expect((await inFolder(files, ["sheet", "duel.yaml"])).stderr).toContain(
      `archetypes.bob: the ruleset ./game.ts ${stuck("reading it")}`,
    );
  });

  test.for([
    ["figures", "run"],
    ["build", "explore"],
  ])("a loop in %s is named by %s", async ([member, command], { expect }) => {
    const files = { "game.ts": game({ members: `${member}() { for (;;) ${NAP} },` }) };
    expect(await inFolder(files, [command, "duel.yaml", ...PLAYING])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(stuck(`${member}()`)),
    });
  });
});

describe.concurrent("the limit is on a step, and not on the whole", () => {
  test("a replay of many slow rounds is shown, once", async ({ expect }) => {
    const turn = `${NAP} fight.narrate?.("waits");`;
    const files = { "game.ts": game({ turn, damage: "0" }), "duel.yaml": `${duel()}maxRounds: 10\n` };
    const { status, stdout } = await inFolder(files, ["replay", "duel.yaml", "ann", "bob"]);
    expect([status, stdout.match(/waits/g).length]).toEqual([0, 20]);
  });

  test("a roster of many slow sheets is read", async ({ expect }) => {
    const more = Array.from({ length: 18 }, (_, i) => `  f${i}: { life: 5 }\n`).join("");
    const files = { "game.ts": game({ members: `sheet(a) { ${NAP} return a; },` }), "duel.yaml": duel() + more };
    expect(await inFolder(files, ["sheet", "duel.yaml"])).toMatchObject({ status: 0, stderr: "" });
  });
});
