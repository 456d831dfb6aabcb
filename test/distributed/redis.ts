import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, test, vi } from "vitest";
import { CLI, start } from "../support/cli.js";
import { folderWith, ROOT, readJson } from "../support/files.js";

const WHY_SKIPPED = "redis-server is not installed, so the tests of --queue are skipped";
const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

/** Tests that need redis-server. Most of their time is spent waiting, so they run side by side. */
export function describeWithRedis(name, tests) {
  if (hasRedis) return describe.concurrent(name, tests);
  test(name, ({ skip }) => {
    if (process.env.CI) throw new Error("redis-server is not installed, and CI may not skip the tests of --queue");
    process.stderr.write(`${WHY_SKIPPED}\n`);
    skip(WHY_SKIPPED);
  });
}

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 90_000, interval: 20 });
}

/** A Redis server for one test, and the processes on it. All are ended with the test. */
export async function farm({ onTestFinished }, password = "") {
  const started = [];
  const launch = (program, args, options = {}) => started[started.push(start(program, args, options)) - 1];
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const url = `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
  const client = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(async () => {
    client.disconnect();
    for (const { child } of started) child.kill("SIGKILL");
    await Promise.all(started.map(({ done }) => done));
  });

  /** Waits until the process has printed `text`, and fails if it ends first. */
  async function printing(running, text) {
    const hasPrinted = () => (running.output.stdout + running.output.stderr).includes(text);
    await until(() => hasPrinted() || running.child.exitCode !== null);
    if (!hasPrinted()) throw new Error(`ended before it said "${text}": ${JSON.stringify(await running.done)}`);
    return running;
  }
  const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", password];
  const startRedis = () => printing(launch("redis-server", settings, { cwd: folderWith() }), "Ready to accept");
  const command = (args, { cli = CLI, ...options } = {}) => launch(process.execPath, [cli, ...args], options);

  return {
    url,
    port,
    client,
    server: await startRedis(),
    startRedis,
    printing,
    command,
    worker: (args = [], options = {}) =>
      printing(command(["worker", "--queue", url, "--workers", "1", ...args], options), "is ready"),
  };
}

/** The command of another installation: of another version, or `without` some packages. */
export function installation({ version = undefined, without = [] }) {
  const folder = folderWith();
  const manifest = readJson(ROOT, "package.json");
  for (const part of ["dist", "rules"]) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version: version ?? manifest.version }));
  mkdirSync(join(folder, "node_modules"));
  for (const name of readdirSync(join(ROOT, "node_modules")).filter((each) => !without.includes(each)))
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  return join(folder, "dist/cli/main.js");
}
