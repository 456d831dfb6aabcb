import { quoted, suggestion } from "../text/wording.js";

/** The words of the command line do not fit the command. */
export class UsageError extends Error {}

const always = (text: string) => ({ one: text, other: text });

/** The complaints of yargs, in words that follow a command's name. */
export const COMPLAINTS = {
  "Not enough non-option arguments: got %s, need at least %s": always("has %s of the %s arguments that it needs"),
  "Not enough arguments following: %s": "needs a value after --%s",
  "Missing required argument: %s": always("needs --%s"),
  "Unknown argument: %s": always('did not expect "%s"'),
};

/** `usages` are the commands', such as "run <scenario>", and `options` are the names that the chosen one takes. */
export function usageError(complaint: string, words: string[], usages: string[], options: string[]): UsageError {
  const names = usages.map((usage) => usage.split(" ")[0]);
  const name = words[0]?.startsWith("-") ? words.find((word) => names.includes(word)) : words[0];
  const usage = usages[names.indexOf(name ?? "")];
  if (usage === undefined) {
    const problem = name ? `there is no command ${quoted(name)}; ${suggestion(name, names)}` : "name a command";
    return new UsageError(`${problem}\nSee fairfight --help, or try: fairfight run scenario.yaml`);
  }
  const flags = options.filter((key) => key.length > 1 && !usage.split(/\W+/).includes(key)).map((key) => `--${key}`);
  const stray = words.map((word) => word.split("=")[0]).find((word) => /^-\D/.test(word) && !flags.includes(word));
  const problem = stray ? `has no option ${stray}; ${suggestion(stray, flags)}` : complaint;
  return new UsageError(`${name} ${problem}\nUsage: fairfight ${usage} [options]\nSee fairfight ${name} --help.`);
}
