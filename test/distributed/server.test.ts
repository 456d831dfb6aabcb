import { expect, test, vi } from "vitest";
import { describeWithRedis, farm } from "./redis.js";
import { DUEL, filesOfRun } from "./support.js";

describeWithRedis("a Redis server that is set up otherwise than the docs say", () => {
  test.sequential("gives one warning if it may evict jobs, through onWarning alone", async (context) => {
    const site = await farm(context);
    await site.client.config("SET", "maxmemory-policy", "allkeys-lru");
    const worker = await site.worker();
    const printed = vi.spyOn(console, "warn");
    context.onTestFinished(() => printed.mockRestore());
    const heard = [];
    await filesOfRun(DUEL, { queue: site.url, fights: 100, onWarning: (warning) => heard.push(warning) });
    expect(heard).toEqual([expect.stringContaining("set its maxmemory-policy to noeviction, not allkeys-lru")]);
    expect(printed).not.toHaveBeenCalled();
    expect(worker.output.stderr.match(/^.*noeviction.*$/gm)).toEqual([`warning: ${heard[0]}`]);
  });

  test.sequential("is refused if it does not allow INFO", async (context) => {
    const site = await farm(context);
    await site.client.acl("SETUSER", "default", "-info");
    await expect(filesOfRun(DUEL, { queue: site.url })).rejects.toThrow("must allow the command INFO");
  });
});
