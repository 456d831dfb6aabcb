import yargs, { type Argv } from "yargs";
import check from "../commands/check/command.js";
import { EXIT } from "../commands/command.js";
import compare from "../commands/compare/command.js";
import explore from "../commands/explore/command.js";
import init from "../commands/init/command.js";
import learn from "../commands/learn/command.js";
import merge from "../commands/merge/command.js";
import { Interrupted } from "../commands/observe.js";
import replay from "../commands/replay/command.js";
import run from "../commands/run/command.js";
import schema from "../commands/schema/command.js";
import serve from "../commands/serve/command.js";
import sheet from "../commands/sheet/command.js";
import sweep from "../commands/sweep/command.js";
import tune from "../commands/tune/command.js";
import weights from "../commands/weights/command.js";
import worker from "../commands/worker/command.js";
import { note, safe } from "../output/terminal/terminal.js";
import { RunError } from "../runner/run-error.js";
import { formatMistake, InputError } from "../text/mistake.js";
import { grouped, messageOf } from "../text/wording.js";
import { VERSION } from "../version.js";
import { toTheEnd } from "./early-exit.js";
import { COMPLAINTS, UsageError, usageError } from "./usage.js";

const COMMANDS = [
  init,
  run,
  serve,
  sheet,
  replay,
  compare,
  check,
  learn,
  sweep,
  weights,
  tune,
  explore,
  merge,
  worker,
  schema,
];

const MOST_MISTAKES = 100;
/** Stands before each word after `--`, which yargs would not take as a positional. No argument can hold a NUL. */
const LITERAL = "\0";

/** With the methods that the types of yargs leave out. */
interface Parser extends Argv {
  getOptions(): { key: object };
  getInternalMethods(): { getUsageInstance(): { cacheHelpMessage(): void } };
  usageConfiguration(settings: object): Parser;
  updateStrings(strings: object): this;
}

async function main(typed: readonly string[]): Promise<void> {
  const words = typed[0] === "help" ? [...typed.slice(1, 2), "--help"] : typed;
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const parser: Argv = yargs([...words.slice(0, end), ...words.slice(end + 1).map((word) => LITERAL + word)])
    .scriptName("fairfight")
    .usage(
      "$0 <command>\n\nBalance testing for games: millions of simulated fights, from a scenario file to win rates.",
    )
    .locale("en")
    .version(VERSION)
    .alias("help", "h")
    .parserConfiguration({
      "greedy-arrays": false,
      "dot-notation": false,
      "boolean-negation": false,
      "parse-positional-numbers": false,
    })
    .middleware((args) => {
      const plain = (value: unknown): unknown => (typeof value === "string" ? value.replace(LITERAL, "") : value);
      for (const [key, value] of Object.entries(args))
        args[key] = Array.isArray(value) ? value.map(plain) : plain(value);
    })
    .strict()
    .demandCommand(1)
    .wrap(Math.min(110, process.stdout.columns || 110))
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      const usages = COMMANDS.map(({ usage }) => usage);
      throw usageError(message, words.slice(0, end), usages, Object.keys((parser as Parser).getOptions().key));
    });
  (parser as Parser).usageConfiguration({ "hide-types": true }).updateStrings(COMPLAINTS);
  // Yargs lays out a command's help as it starts the command, to show if that fails. We never show it then.
  (parser as Parser).getInternalMethods().getUsageInstance().cacheHelpMessage = () => {};
  await COMMANDS.reduce((withSome, { addTo }) => addTo(withSome), parser).parseAsync();
}

/** Says what went wrong, and gives the exit status for it. */
function explain(error: unknown): number {
  if (error instanceof InputError) {
    const { mistakes } = error;
    for (const mistake of mistakes.slice(0, MOST_MISTAKES)) note(`error: ${safe(formatMistake(mistake))}`);
    if (mistakes.length > MOST_MISTAKES) note(`and ${grouped(mistakes.length - MOST_MISTAKES)} more mistakes`);
    return EXIT.badInput;
  }
  if (error instanceof UsageError) {
    note(`error: ${error.message}`);
    return EXIT.badInput;
  }
  if (error instanceof Interrupted) {
    note("Interrupted. Nothing was written.");
    return EXIT.interrupted;
  }
  note(
    error instanceof RunError
      ? `error: ${error.message}`
      : `error: a fault in fairfight: ${(error as Error)?.stack ?? messageOf(error)}`,
  );
  return EXIT.failure;
}

// A reader that has seen enough, such as `head`, closes the pipe; the work and its exit status stand.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = EXIT.failure;
  });
}

export const finished = toTheEnd(() => main(process.argv.slice(2))).catch((error: unknown) => {
  process.exitCode = explain(error);
});
