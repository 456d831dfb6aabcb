import type { Entry } from "../fight/prepared-matchup.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import type { ChoiceTally } from "../tally/tally.js";
import type { Option } from "./chooser.js";

/** An entry, with those of its choices that the fighter has. */
export interface Offer<Choice> extends Pick<Entry, "when" | "aim"> {
  readonly options: readonly Option<Choice>[];
}

export interface Options<Choice> {
  readonly offers: readonly Offer<Choice>[];
  /** One for each choice. */
  readonly defaults: readonly Option<Choice>[];
  /** How many options the offers and the defaults have in all. */
  readonly size: number;
}

export function optionsOf<Choice>(
  list: ChoiceTally["list"],
  entries: readonly Entry[],
  choices: ReadonlyMap<string, Choice>,
  counts: ArchetypeCounts,
): Options<Choice> {
  let size = 0;
  const option = (entry: ChoiceTally["entry"], name: string, weight: number): Option<Choice> => {
    const played = counts.choice(list, entry, name);
    return { choice: choices.get(name) as Choice, weight, index: size++, played, target: undefined };
  };
  const offers = entries.map(({ when, aim, choices: offered }, i) => ({
    when,
    aim,
    options: offered
      .filter(({ name, weight }) => weight > 0 && choices.has(name))
      .map(({ name, weight }) => option(i, name, weight)),
  }));
  const defaults = [...choices.keys()].map((name) => option("default", name, 1));
  return { offers, defaults, size };
}
