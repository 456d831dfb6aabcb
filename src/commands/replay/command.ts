import { LIMITS } from "../../limits.js";
import { ProgressLine } from "../../output/terminal/progress.js";
import { note, print, printJson, safe } from "../../output/terminal/terminal.js";
import { RunError } from "../../runner/run-error.js";
import { formatMistake, inputError } from "../../text/mistake.js";
import { parseCount } from "../../text/numbers.js";
import { command } from "../command.js";
import { AI, flag, READING, required, SCENARIO, SEED, single } from "../options.js";

export default command(
  "replay <scenario> <a> <b>",
  "Show one fight, blow by blow",
  (parser) =>
    parser
      .positional("scenario", SCENARIO)
      .positional("a", required("Side A: an archetype or team"))
      .positional("b", required("Side B"))
      .options({
        fight: single("The fight's number in the batch (default: 1)"),
        working: flag("Show the working too: every named value, counter and card"),
        ...SEED,
        ...AI,
        ...READING,
      }),
  async (args) => {
    const fight = parseCount(args.fight ?? "1") ?? 0;
    if (!Number.isInteger(fight) || fight < 1 || fight > LIMITS.fights) {
      throw inputError(`--fight ${args.fight}`, "expected a whole number from 1 to 10^12");
    }
    const { loadRoster, sideNamed } = await import("../../scenario/load.js");
    const { countedFight } = await import("./replay.js");
    const { replayText } = await import("./view.js");
    const scenario = await loadRoster(args.scenario, args, [args.a, args.b]);
    for (const warning of scenario.sheetWarnings) note(`warning: ${safe(formatMistake(warning))}`);
    const [a, b] = [args.a, args.b].map((side) => sideNamed(scenario, side));
    const isPlayed = (first: string, second: string): boolean =>
      scenario.matchups.some((each) => each.a === first && each.b === second);
    if (!isPlayed(a, b) && isPlayed(b, a)) {
      note(
        safe(`warning: run plays this matchup as ${b} vs ${a}; name the sides in that order to see one of its fights`),
      );
    }
    const line = new ProgressLine();
    const result = await countedFight(
      scenario,
      { a, b },
      { fight, working: args.working },
      {
        onLearning: (practices) => line.learning(practices),
      },
    );
    line.clear();
    const { headings: _, ...stored } = result;
    if (args.json) printJson({ formatVersion: 1, ...stored });
    else print(replayText(result, process.stdout.columns || undefined));
    if ("failure" in result.ending) throw new RunError(result.ending.failure);
  },
);
