import { print, printJson, safe } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, PRECISION, SCENARIO, SIMULATING, single, WRITING } from "../options.js";

const SHARD = { shard: single("Play part I of N, as in 2/4, and write shard.json for merge") };

export default command(
  "run <scenario>",
  "Simulate the matchups and write the reports",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({ ...SIMULATING, ...PRECISION, ...ONLY, ...SHARD, ...WRITING }),
  async (args) => {
    const { shard } = args;
    if (shard !== undefined) {
      const { runShard } = await import("./shard.js");
      const result = await observe(args, (observer) => runShard(args.scenario, shard, { ...args, ...observer }));
      if (args.json) printJson(result);
      else print(`Shard ${result.shard}/${result.shards} is in ${safe(result.file)}`);
      return;
    }
    const [{ run }, { outputPath }, { showResults }] = await Promise.all([
      import("./run.js"),
      import("../../output/task.js"),
      import("./view.js"),
    ]);
    const results = await observe(args, (observer) => run(args.scenario, { ...args, ...observer }));
    await showResults(results, outputPath(args.scenario, args), args.json);
  },
);
