// Starting a thread and optimizing the engine in it cost several times what most tests' fights do. So within one test
// file, a pool that is closed with no job under way is kept for the next run that wants as many threads.
// The command's tests, in processes of their own, start and end their threads as a user's run does.
import { createRequire } from "node:module";

const piscina = createRequire(import.meta.url)("piscina");
const kept = [];

class KeptPool extends piscina.Piscina {
  jobs = 0;

  async run(task, options) {
    this.jobs++;
    try {
      return await super.run(task, options);
    } finally {
      this.jobs--;
    }
  }

  async destroy() {
    if (this.jobs > 0) return this.end();
    if (!kept.includes(this)) kept.push(this.removeAllListeners("error"));
  }

  end() {
    return super.destroy();
  }
}

const value = new Proxy(KeptPool, {
  construct(_, [options]) {
    const place = kept.findIndex(({ maxThreads }) => maxThreads === options.maxThreads);
    return place < 0 ? new KeptPool(options) : kept.splice(place, 1)[0];
  },
});
Object.defineProperty(piscina, "Piscina", { value });

export async function endKeptThreads() {
  await Promise.all(kept.splice(0).map((pool) => pool.end()));
}
