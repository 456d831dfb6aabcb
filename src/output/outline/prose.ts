import { safe } from "../../text/safe.js";

/** Words that came from the user, which each format sets apart in its own way so that they stay text. */
export interface Literal {
  readonly literal: string;
}

/** A line of our words and the user's. */
export type Prose = readonly (string | Literal)[];

/** Text of over `longest` characters loses its middle, since names and paths often differ only at the end. */
export function literal(text: string, longest = 60): Prose {
  const characters = [...safe(text)];
  if (characters.length > longest) characters.splice(longest / 2, characters.length - longest + 3, "...");
  return [{ literal: characters.join("") }];
}

/** A template whose strings are our own words. */
export function prose(words: TemplateStringsArray, ...parts: readonly (string | Prose)[]): Prose {
  return words.flatMap((word, i) => [word, parts[i] ?? []].flat());
}

export function plainText(line: Prose): string {
  return line.map((part) => (typeof part === "string" ? part : part.literal)).join("");
}
