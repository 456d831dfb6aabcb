// How long a run through a queue takes to recover from a fault, or to say that it cannot, and what the queue costs.
// It starts its own redis-server on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { run } from "../dist/index.js";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const DUEL = fileURLToPath(new URL("duel.yaml", import.meta.url));
const MOST_SECONDS = 10;
const ENDLESS = 1e11;

const out = mkdtempSync(join(tmpdir(), "fairfight-bench-"));
const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");
const queue = `redis://127.0.0.1:${port}`;
const children = [];

/** Starts a program, and waits until it says that it is ready. */
function launch(program, args) {
  const child = spawn(program, args, { cwd: out });
  children.push(child);
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => /is ready|Ready to accept/.test(text) && resolve(child));
    child.on("error", reject).on("exit", () => reject(new Error(`${program} ended early`)));
  });
}

const startWorker = () => launch(process.execPath, [CLI, "worker", "--queue", queue, "--workers", "1"]);

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function show(label, work) {
  const taken = await seconds(work);
  console.log(`${label}: ${taken.toFixed(1)} s${taken > MOST_SECONDS ? `, over ${MOST_SECONDS} s` : ""}`);
  if (taken > MOST_SECONDS) process.exitCode = 1;
}

/** Starts a run that must end with `message`. `playing` settles when its first fights are in. */
function doomed(message) {
  let onProgress;
  const playing = new Promise((resolve) => {
    onProgress = ({ fights }) => fights > 0 && resolve();
  });
  const ended = run(DUEL, { queue, out, fights: ENDLESS, onProgress }).catch((error) => {
    if (!message.test(error.message)) throw error;
  });
  return { playing: Promise.race([playing, ended]), ended };
}

/** Kills one of two workers, and times how long it takes until every job that was under way is finished. */
async function showRecovery(worker) {
  const redis = new Redis(queue);
  worker.kill("SIGKILL");
  const underWay = (await redis.keys("*:lock")).map((key) => key.replace(/:lock$/, ""));
  await show("worker killed, until its blocks are played by another", async () => {
    while (await redis.exists(underWay)) await delay(50);
  });
  redis.disconnect();
}

try {
  await show("Redis down, until the message", () => doomed(/cannot reach Redis/).ended);
  const server = await launch("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""]);
  await show("no worker, until the message", () => doomed(/no worker/).ended);

  const worker = await startWorker();
  const fights = 10_000_000;
  const local = await seconds(() => run(DUEL, { workers: 1, out, fights }));
  const queued = await seconds(() => run(DUEL, { queue, out, fights }));
  console.log(`one thread behind the queue, as a share of one local thread's speed: ${(local / queued).toFixed(2)}`);

  const survivor = await startWorker();
  const deserted = doomed(/have gone/);
  await deserted.playing;
  await showRecovery(worker);
  survivor.kill("SIGKILL");
  await show("all workers killed, until the message", () => deserted.ended);

  await startWorker();
  const cutOff = doomed(/lost Redis/);
  await cutOff.playing;
  server.kill("SIGKILL");
  await show("Redis killed, until the message", () => cutOff.ended);
} finally {
  for (const child of children) child.kill("SIGKILL");
  rmSync(out, { recursive: true, force: true });
}
