import { resolve } from "node:path";
import { note, print, printJson, safe } from "../../output/terminal/terminal.js";
import { fileProblem, inputError } from "../../text/mistake.js";
import { command, EXIT } from "../command.js";
import { observe } from "../observe.js";
import { flag, HISTOGRAMS, ONLY, repeatable, SCENARIO, SIMULATING, single, WRITING } from "../options.js";

export default command(
  "check <scenario>",
  "Fail if the balance has moved from the baseline, or misses a goal",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({
      baseline: single("The baseline (default: reports/baselines/<scenario's name>.json)"),
      "no-baseline": flag("Judge the scenario's goals alone"),
      update: flag("Write the baseline"),
      results: single("Judge this results.json, from run or merge, and play no fights"),
      tolerance: repeatable("A shift that does not matter, as in winRate=1% or meanRounds=5% (repeatable)"),
      junit: single("Write the verdict to this file as JUnit XML"),
      markdown: single("Write the verdict to this file as Markdown"),
      ...SIMULATING,
      precision: single("Play each matchup until it has this half-width and the power it needs; --fights is the cap"),
      ...ONLY,
      ...WRITING,
      ...HISTOGRAMS,
      out: single("Also write the reports of run to this folder"),
    }),
  async (args) => {
    if (args.noBaseline && args.baseline !== undefined) throw inputError("--no-baseline", "cannot go with --baseline");
    const { check } = await import("./check.js");
    const { verdictText } = await import("./view.js");
    const { appendToStepSummary } = await import("./report/markdown.js");
    const summary = process.env.GITHUB_STEP_SUMMARY;
    // The summary is appended to in any case; writing it as well would lose what is in it.
    const isSummary = summary && args.markdown && resolve(args.markdown) === resolve(summary);
    const files = {
      baseline: args.noBaseline ? false : args.baseline,
      markdown: isSummary ? undefined : args.markdown,
    } as const;
    const verdict = await observe(args, (options) => check(args.scenario, { ...options, ...files }));
    if (args.json) printJson(verdict);
    else print(verdictText(verdict));
    if (verdict.status !== "passed") process.exitCode = EXIT.unsatisfied;
    try {
      if (summary) appendToStepSummary(summary, verdict);
    } catch (error) {
      note(safe(`warning: cannot add the verdict to GITHUB_STEP_SUMMARY (${summary}): ${fileProblem(error)}`));
    }
  },
);
