import { quoted, suggestion } from "../text/wording.js";

/** The words of the command line do not fit the command. */
export class UsageError extends Error {}

/**
 * Restates a complaint of yargs with the word at fault and what would be right. `usages` are the commands', such as
 * "run <scenario>", and `options` are the names that the chosen command takes.
 */
export function usageError(
  complaint: string,
  words: readonly string[],
  usages: readonly string[],
  options: readonly string[],
): UsageError {
  const names = usages.map((usage) => usage.split(" ")[0]);
  const typed = words.find((word) => names.includes(word));
  if (typed === undefined || (words[0] !== typed && !words[0].startsWith("-"))) {
    const [first = "-"] = words;
    const problem = first.startsWith("-")
      ? "name a command, such as: fairfight run scenario.yaml"
      : `there is no command ${quoted(first)}; ${suggestion(first, names)}`;
    return new UsageError(`${problem}\nSee fairfight --help.`);
  }
  const usage = usages[names.indexOf(typed)];
  const places = [...usage.matchAll(/[<[](\w+)/g)].map(([, place]) => place);
  const flags = options.filter((name) => name.length > 1 && !places.includes(name)).map((name) => `--${name}`);
  const problem = restated(complaint, words, usage, flags);
  return new UsageError(`${problem}\nUsage: fairfight ${usage} [options]\nSee fairfight ${typed} --help.`);
}

function restated(complaint: string, words: readonly string[], usage: string, flags: readonly string[]): string {
  const [command, ...places] = usage.split(" ");
  const [, kind, detail = ""] = /^([^:]+): (.*)$/s.exec(complaint) ?? [];
  switch (kind) {
    case "Not enough non-option arguments": {
      const missing = places.slice(Number(/\d+/.exec(detail))).filter((place) => place.startsWith("<"));
      return `${command} needs ${missing.join(" ")}`;
    }
    case "Not enough arguments following":
      return `--${detail} needs a value`;
    case "Missing required argument":
      return `${command} needs --${detail}`;
    case "Unknown argument":
    case "Unknown arguments": {
      const unknown = detail.split(", ");
      const flag = words
        .map((word) => word.split("=")[0])
        .find((word) => word.startsWith("-") && !flags.includes(word) && unknown.includes(word.replace(/^--?/, "")));
      return flag ? `${command} has no option ${flag}; ${suggestion(flag, flags)}` : `unexpected ${quoted(detail)}`;
    }
    default:
      return complaint;
  }
}
