import { outputPath } from "../../output/task.js";
import { print, printJson, safe } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { HISTOGRAMS, ONLY, PRECISION, SCENARIO, SIMULATING, single, WRITING } from "../options.js";

const SHARD = { shard: single("Play part I of N, as in 2/4, and write shard.json for merge") };

export default command(
  "run <scenario>",
  "Simulate the matchups and write the reports",
  (parser) =>
    parser
      .positional("scenario", SCENARIO)
      .options({ ...SIMULATING, ...PRECISION, ...ONLY, ...SHARD, ...WRITING, ...HISTOGRAMS }),
  async (args) => {
    const { shard } = args;
    if (shard !== undefined) {
      const { runShard } = await import("./shard.js");
      const result = await observe(args, (options) => runShard(args.scenario, shard, options));
      if (args.json) printJson(result);
      else print(`Shard ${result.shard}/${result.shards} is in ${safe(result.file)}`);
      return;
    }
    const { run } = await import("./run.js");
    const { showResults } = await import("./view.js");
    const results = await observe(args, (options) => run(args.scenario, options));
    await showResults(results, outputPath(args.scenario, args), args.json);
  },
);
