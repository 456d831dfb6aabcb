import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { withoutPasswords } from "../../src/output/terminal/passwords.js";
import { addressOf, placeOf } from "../../src/runner/queue/address.js";
import { quoted } from "../../src/text/wording.js";
import { fairfight, start } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { installation } from "./redis.js";
import { DUEL } from "./support.js";

/** Every command here is refused before it connects. */
const URL = "redis://:hunter2@127.0.0.1:1";

describe("the URL of a queue", () => {
  test("gives the host, port, database, login and TLS", () => {
    expect(addressOf("redis://farm")).toEqual({ host: "farm", port: 6379, db: 0, isTls: false });
    const address = addressOf("rediss://ci:a%2Fb@c@[::1]:7000/3");
    expect(address).toEqual({ host: "::1", port: 7000, db: 3, username: "ci", password: "a/b@c", isTls: true });
    expect(placeOf(address)).toBe("Redis at [::1]:7000");
  });

  test.each([
    "",
    "farm:6379",
    ":hunter2@farm",
    "http://:hunter2@farm",
    "redis://:hunter2@",
    "redis://:hunter2@farm:99999",
    "redis://:hunter2%@farm",
    "redis://hunter2:1/x@farm",
    "redis://hunter2:1#x@farm",
    "redis://farm?password=hunter2",
    "env:redis://:hunter2@farm",
  ])("%j is refused without being quoted", async (written) => {
    const error = await (async () => addressOf(written))().catch((thrown) => thrown);
    expect(error.message).toMatch(/^--queue: .*expected/);
    expect(inspect(error, { depth: 5 })).not.toContain("hunter2");
  });

  test("has no default, and an unset variable is named", async () => {
    expect(() => addressOf("env:FAIRFIGHT_UNSET")).toThrow("--queue env:FAIRFIGHT_UNSET: that environment variable");
    expect(await fairfight(["worker"])).toMatchObject({ status: 2, stderr: expect.stringContaining("queue") });
  });
});

describe("a password in the wrong place", () => {
  test.each([
    URL,
    `--queue=${URL}`,
    "reddis:/ci:hunter2@farm",
    ":hunter2@farm",
    "redis://hunter2@farm",
    'redis://:a"b@c/ hunter2@farm',
    "redis://:password=hunter2@farm",
    "redis://:hunter2password=x@farm",
    "redis://farm?password=hunter2",
    `redis://:${"hunter2".repeat(20)}@farm`,
  ])("is hidden in %j, whole or quoted", (word) => {
    expect(withoutPasswords(`${word}: not ${quoted(word)}`, ["run", word])).not.toContain("hunter");
  });

  test("leaves the rest of a message alone", () => {
    const words = ["redis://:fights@farm", "C:\\games\\duel.yaml"];
    expect(withoutPasswords("no fights in C:\\games\\duel.yaml", words)).toBe("no fights in C:\\games\\duel.yaml");
  });

  test.each([[["worker", "--queue", URL, URL]], [["run", URL]], [["run", DUEL, "--workers", URL]]])(
    "is not printed by %j",
    async (args) => {
      const { status, stdout, stderr } = await fairfight(args);
      expect(status).toBe(2);
      expect(stderr).toContain(":***@");
      expect(stdout + stderr).not.toContain("hunter2");
    },
  );
});

test("a worker does not start with a plug-in that is missing or broken", async () => {
  const cwd = folderWith({ "broken.mjs": "export default {" });
  const worker = (file) => fairfight(["worker", "--queue", URL, "--ruleset", file], { cwd });
  const [missing, broken] = await Promise.all([worker("absent.ts"), worker("broken.mjs")]);
  expect(missing).toMatchObject({ status: 2, stderr: "error: absent.ts: cannot read it: no such file or folder\n" });
  expect(broken).toMatchObject({ status: 2, stderr: expect.stringContaining("--ruleset broken.mjs: cannot load it") });
});

test("without the optional packages a run works, and --queue says what to install", async () => {
  const cli = installation({ without: ["bullmq", "ioredis"] });
  const run = (...args) => start(process.execPath, [cli, "run", DUEL, "--fights", "9", ...args], { cwd: folderWith() });
  const [local, queued] = await Promise.all([run("--workers", "1").done, run("--queue", URL).done]);
  expect(local.status).toBe(0);
  expect(queued).toMatchObject({ status: 2, stderr: expect.stringContaining("npm install bullmq@6 ioredis@6") });
});
