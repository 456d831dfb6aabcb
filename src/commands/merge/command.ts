import { command } from "../command.js";
import { observe } from "../observe.js";
import { HISTOGRAMS, READING, required, SIMULATING, WRITING } from "../options.js";

export default command(
  "merge <files..>",
  "Join the shards of a run and write its reports",
  (parser) =>
    parser
      .positional("files", { ...required("The shard.json of each shard, in any order"), array: true })
      .options({ ...WRITING, ...HISTOGRAMS, json: READING.json, quiet: SIMULATING.quiet }),
  async (args) => {
    const [{ merge }, { showResults }] = await Promise.all([import("./merge.js"), import("../run/view.js")]);
    const { results, folder } = await observe(args, (options) => merge(args.files, options));
    await showResults(results, folder, args.json);
  },
);
