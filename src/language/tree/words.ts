import { onceEach } from "../../once-each.js";

/** Gives each word a number, in any letter case. `none` is 0, so that it fails as a condition. */
export class Words {
  /** Each by its number, as it was first spelled. */
  readonly spellings: string[] = ["none"];
  private readonly numbers = new Map([["none", 0]]);

  numberOf(word: string): number {
    const key = word.toLowerCase();
    if (!this.numbers.has(key)) this.numbers.set(key, this.spellings.push(word) - 1);
    return this.numbers.get(key) as number;
  }

  /** For each word's number, its place in the list from 1, or 0. */
  placesIn(list: readonly string[]): number[] {
    const numbers = list.map((word) => this.numberOf(word));
    const places = new Array<number>(numbers.reduce((most, number) => Math.max(most, number), 0) + 1).fill(0);
    for (const [i, number] of numbers.entries()) places[number] = i + 1;
    return places;
  }
}

const spellingsOf = onceEach(
  (words: readonly string[]) => new Map(words.map((word) => [word.toLowerCase(), word] as const).reverse()),
);

/** The word as the list spells it. The list must not change afterwards. */
export function wordIn(words: readonly string[], typed: string): string | undefined {
  return words.length === 0 ? undefined : spellingsOf(words).get(typed.toLowerCase());
}
