import { appendFileSync, existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Queue } from "bullmq";
import { expect, test } from "vitest";
import { PREFIX, queueFor, repliesKey } from "../../src/runner/queue/protocol.js";
import { loadScenario } from "../../src/scenario/load.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";
import { NAP } from "../plugins/support.js";
import { folderWith, scenarioFile } from "../support/files.js";
import { describeWithRedis, farm, installation, until } from "./redis.js";
import { BRAWLERS, brawl, DUEL, filesIn, filesOfRun, ROSTER } from "./support.js";

/** A worker given HOLD writes that file in the middle of a block, and then crawls for as long as the file is there. */
const HOLDING = brawl(
  `if (process.env.HOLD && ++turns === 1000) writeFileSync(process.env.HOLD, "");
    if (turns >= 1000 && existsSync(process.env.HOLD)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);`,
  'import { existsSync, writeFileSync } from "node:fs";\nlet turns = 0;',
);

function brawlers(plugin = brawl()) {
  const file = scenarioFile(BRAWLERS, { "brawl.mjs": plugin });
  const path = join(dirname(file), "brawl.mjs");
  return { file, path, ruleset: ["--ruleset", path] };
}

const HELD = brawlers(HOLDING);
const HELD_FIGHTS = 9000;
let localFiles: Promise<object> | undefined;

/** Starts a worker and a run, by the library or `asCommand`, and waits until the worker is in the middle of a block. */
async function heldRun(site, asCommand = false) {
  const { file, ruleset } = HELD;
  const [hold, out] = [join(folderWith(), "held"), join(folderWith(), "out")];
  const holder = await site.worker(ruleset, { env: { HOLD: hold } });
  const submitter =
    asCommand &&
    site.command(["run", file, "--queue", site.url, "--fights", `${HELD_FIGHTS}`, "--out", out, "--quiet"]);
  const outcome = asCommand || filesOfRun(file, { queue: site.url, fights: HELD_FIGHTS }).catch((error) => error);
  await until(() => existsSync(hold));
  async function expectLocalBytes() {
    localFiles ??= filesOfRun(file, { fights: HELD_FIGHTS });
    expect(await outcome).toEqual(await localFiles);
  }
  return { holder, submitter, outcome, ruleset, out, release: () => rmSync(hold), expectLocalBytes };
}

/** The keys of jobs and replies, as opposed to the few that a queue and its members always have. */
async function leftovers({ client }) {
  return (await client.keys("*")).filter((key) => /:replies:|:[\da-f-]{36}-\d+/.test(key));
}

function stop({ child, done }, signal = "SIGINT") {
  child.kill(signal);
  return done;
}

describeWithRedis("a run through a queue", () => {
  test("gives the bytes of a local run to each of two submitters, and leaves nothing in Redis", async (context) => {
    const site = await farm(context, "p@ss/wörd 1");
    const workers = await Promise.all([site.worker(), site.worker()]);
    const runs = [
      [ROSTER, { fights: 3000, only: ["boxer"] }],
      [DUEL, { precision: "0.5%", seed: 2 }],
    ];
    const queued = await Promise.all(runs.map(([file, options]) => filesOfRun(file, { ...options, queue: site.url })));
    expect(queued).toEqual(await Promise.all(runs.map(([file, options]) => filesOfRun(file, options))));
    await until(async () => (await leftovers(site)).length === 0);
    for (const worker of workers) expect((await stop(worker)).status).toBe(130);
    expect(await site.client.keys("*")).toEqual([]);
  });

  test("gives those bytes when a worker is killed in the middle of a block", async (context) => {
    const site = await farm(context);
    const { holder, ruleset, expectLocalBytes } = await heldRun(site);
    await site.worker(ruleset);
    await stop(holder, "SIGKILL");
    await expectLocalBytes();
  });

  test("gives those bytes when Ctrl-C makes a worker hand its jobs back", async (context) => {
    const site = await farm(context);
    const { holder, ruleset, expectLocalBytes } = await heldRun(site);
    const [held] = await site.client.keys("*:lock");
    const other = await site.worker(ruleset);
    other.child.kill("SIGSTOP");
    const { status, stderr } = await stop(holder);
    const isStillLocked = await site.client.exists(held);
    other.child.kill("SIGCONT");
    expect({ status, isStillLocked }).toEqual({ status: 130, isStillLocked: 0 });
    expect(stderr).not.toContain("warning");
    await expectLocalBytes();
  });

  test("gives those bytes when blocks are delivered twice", async (context) => {
    const site = await farm(context);
    const { ruleset, release, expectLocalBytes } = await heldRun(site);
    const [active] = await site.client.keys("*:active");
    const queue = new Queue(active.split(":")[1], { connection: site.client, prefix: PREFIX });
    const waiting = await until(async () => (await queue.getWaitingCount()) > 0 && queue.getWaiting());
    for (const { name, data } of waiting) await queue.add(name, data);
    await site.worker(ruleset);
    // The held blocks keep the run open until every copy has been played and answered.
    await until(async () => (await queue.getCompletedCount()) === waiting.length);
    release();
    await expectLocalBytes();
  });

  test("gives those bytes when Redis restarts and forgets the jobs", async (context) => {
    const site = await farm(context);
    const { release, expectLocalBytes } = await heldRun(site);
    await stop(site.server, "SIGKILL");
    await site.startRedis();
    release();
    await expectLocalBytes();
  });

  test("takes its jobs back on Ctrl-C, and writes nothing", async (context) => {
    const site = await farm(context);
    const { submitter, out, release } = await heldRun(site, true);
    expect(await site.client.keys("*:wait")).toHaveLength(1);
    expect(await stop(submitter)).toMatchObject({ status: 130, stderr: "Interrupted. Nothing was written.\n" });
    expect(existsSync(out)).toBe(false);
    expect(await site.client.keys("*:wait")).toEqual([]);
    release();
    await until(async () => (await leftovers(site)).every((key) => key.includes(":replies:")));
    const [replies] = await leftovers(site);
    expect(await site.client.ttl(replies)).toBeGreaterThan(0);
  });

  test("that is killed with its workers is cleared away by the next process", async (context) => {
    const site = await farm(context);
    const { holder, submitter } = await heldRun(site, true);
    await Promise.all([stop(holder, "SIGKILL"), stop(submitter, "SIGKILL")]);
    await until(async () => (await site.client.keys("*:member:*")).length === 0);
    expect(await leftovers(site)).not.toEqual([]);
    await stop(await site.worker());
    expect(await site.client.keys("*")).toEqual([]);
  });
});

describeWithRedis("a run stops with a clear message", () => {
  test("if there is no worker, and leaves nothing in Redis", async (context) => {
    const site = await farm(context);
    await expect(filesOfRun(DUEL, { queue: site.url })).rejects.toThrow(
      `no worker on Redis at 127.0.0.1:${site.port} takes the jobs; start one with: fairfight worker --queue URL`,
    );
    expect(await site.client.keys("*")).toEqual([]);
  });

  test("if all the workers go", async (context) => {
    const { holder, outcome } = await heldRun(await farm(context));
    await stop(holder, "SIGKILL");
    expect(String(await outcome)).toMatch(/^RunError: the workers on Redis at \S+ have gone; start one with/);
  });

  test.for(["SIGKILL", "SIGSTOP"])("if Redis is lost to %s", async (signal, context) => {
    const site = await farm(context);
    const { holder, submitter } = await heldRun(site, true);
    site.server.child.kill(signal);
    const { status, stderr } = await submitter.done;
    expect(status).toBe(3);
    expect(stderr).toMatch(/^error: lost Redis at [\d.:]+: (the connection was refused|it does not answer)\n$/);
    expect((await stop(holder)).status).toBe(130);
  });

  test("if Redis is down, and so does a worker", async (context) => {
    const site = await farm(context, "hunter2");
    await stop(site.server, "SIGKILL");
    const stderr = `error: cannot reach Redis at 127.0.0.1:${site.port}: the connection was refused\n`;
    const ends = [["run", DUEL], ["worker"]].map((args) => site.command([...args, "--queue", site.url]).done);
    for (const end of await Promise.all(ends)) expect(end).toEqual({ status: 3, stdout: "", stderr });
  });

  test("if the password is wrong or missing, or the database does not exist", async (context) => {
    const { url, port } = await farm(context, "hunter2");
    const place = `--queue: Redis at 127.0.0.1:${port}`;
    const refusal = (queue) => filesOfRun(DUEL, { queue }).catch(({ name, message }) => `${name} ${message}`);
    expect(await refusal(url.replace("2@", "3@"))).toBe(`InputError ${place} refused the user name or password`);
    expect(await refusal(url.replace(":hunter2@", ""))).toBe(
      `InputError ${place} needs a password; give it in the URL`,
    );
    expect(await refusal(`${url}/99`)).toContain(`${place} refused the connection: ERR DB index is out of range`);
  });
});

describeWithRedis("a worker", () => {
  test("of another version or plug-in refuses, and one with a copy of any name plays", async (context) => {
    const site = await farm(context);
    const { file } = brawlers();
    const [older, edited, bare] = await Promise.all([
      site.worker(brawlers().ruleset, { cli: installation({ version: "0.0.1" }) }),
      site.worker(brawlers(brawl("fight.dice.die(2);")).ruleset),
      site.worker(),
    ]);
    const refusals = [
      `:${older.child.pid} refuses the jobs: it runs fairfight 0.0.1, and this is`,
      `:${edited.child.pid} refuses the jobs: its plug-in brawl.mjs, or a file that it imports, differs`,
      `:${bare.child.pid} refuses the jobs: it lacks the plug-in brawl.mjs`,
    ];
    const error = await filesOfRun(file, { queue: site.url }).catch((thrown) => thrown);
    expect(error.name).toBe("RunError");
    for (const refusal of refusals) expect(error.message).toContain(refusal);

    await site.worker(["--ruleset", "copy.mjs"], { cwd: folderWith({ "copy.mjs": brawl().replaceAll("\n", "\r\n") }) });
    const warnings = [];
    const files = await filesOfRun(file, { queue: site.url, onWarning: (message) => warnings.push(message) });
    expect(files).toEqual(await filesOfRun(file));
    for (const refusal of refusals) expect(warnings.filter((warning) => warning.includes(refusal))).toHaveLength(1);
  });

  test("waits out a long loss of Redis, and can be stopped during one", async (context) => {
    const site = await farm(context);
    const [patient, stopped] = await Promise.all([site.worker(), site.worker()]);
    await stop(site.server, "SIGKILL");
    await site.printing(stopped, "still trying");
    // Long enough for BullMQ to give up its wait for a job and begin to reconnect.
    await delay(2000);
    expect(await stop(stopped)).toMatchObject({ status: 130, stderr: expect.stringMatching(/trying\nStopped.*\n$/) });
    await site.startRedis();
    await site.printing(patient, "is back");
    expect(await filesOfRun(DUEL, { queue: site.url, fights: 10 })).toHaveProperty(["results.json"]);
  });

  test("refuses once its plug-in has been edited", async (context) => {
    const site = await farm(context);
    const { path, ruleset } = brawlers();
    await site.worker(ruleset);
    appendFileSync(path, "// An edit.\n");
    await expect(filesOfRun(brawlers().file, { queue: site.url })).rejects.toThrow("has changed since it started");
  });

  test("loads no file that a job names, and outlives a job that makes no sense", async (context) => {
    const site = await farm(context);
    const mark = join(folderWith(), "loaded");
    const { file } = brawlers(brawl("", `(await import("node:fs")).writeFileSync(${JSON.stringify(mark)}, "");`));
    const packed = matchupPacker(await loadScenario(file))({ a: "large", b: "small" });
    rmSync(mark);
    const worker = await site.worker();
    const queue = new Queue(queueFor(), { connection: site.client, prefix: PREFIX });
    await queue.add("fights", { nonsense: true });
    await site.printing(worker, "a job was dropped");
    await queue.add("fights", { ticket: 1, submitter: "test", job: { blocks: [{ packed, first: 1, count: 1 }] } });
    const reply = await until(() => site.client.lpop(repliesKey("test")));
    expect(reply).toContain("there is no built-in ruleset ./brawl.mjs");
    expect(existsSync(mark)).toBe(false);
  });

  test("outlives fights that throw or never end, and the submitter is told which", async (context) => {
    const site = await farm(context);
    const { file, ruleset } = brawlers(
      brawl(`if (fighter.maxLife === 1) throw new Error("too weak");\nwhile (fighter.maxLife === 2) ${NAP}`),
    );
    await site.worker(ruleset);
    const withLife = (life) =>
      filesOfRun(file, { queue: site.url, fights: 100, set: [`archetypes.small.life=${life}`] });
    await expect(withLife(1)).rejects.toThrow(
      /vs small, fight \d+: the ruleset .* failed at .*brawl.mjs:\d+: too weak/,
    );
    await expect(withLife(2)).rejects.toThrow(/vs small, fight \d+: the ruleset .* is stuck/);
    expect(await withLife(3)).toHaveProperty(["results.json"]);
  });

  test("and a run read the URL from a variable, and neither password nor path is printed or stored", async (context) => {
    const site = await farm(context, "hunter2");
    const { file, ruleset } = brawlers();
    const [out, env] = [folderWith(), { FARM: site.url }];
    const monitor = await site.client.monitor();
    context.onTestFinished(() => monitor.disconnect());
    const sent = [];
    monitor.on("error", () => {}).on("monitor", (_, words) => /^(auth|hello)$/i.test(words[0]) || sent.push(...words));
    const worker = await site.printing(site.command(["worker", "--queue", "env:FARM", ...ruleset], { env }), "ready");
    const submitted = await site.command(["run", file, "--queue", "env:FARM", "--out", out], { env }).done;
    expect(submitted.status).toBe(0);
    expect(JSON.stringify([submitted, await stop(worker), filesIn(out), sent])).not.toContain("hunter2");
    expect(sent.join()).toContain("./brawl.mjs");
    expect(sent.join()).not.toContain(dirname(file));
    expect(sent.join()).not.toContain("defineRuleset");
  });
});
