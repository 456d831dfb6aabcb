export interface Text {
  readonly text: string;
  /** It is a status's name, whose harm is reported apart from a move of that name. */
  readonly isApart: boolean;
}

/** Gives each text a number, since none enters a module. The empty one is 0. */
export class Texts {
  private readonly own: Text[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly first: number;

  /** A matchup's texts follow those of its `game`. */
  constructor(private readonly game?: Texts) {
    this.first = game?.count ?? 0;
    this.numberOf("");
  }

  get count(): number {
    return this.first + this.own.length;
  }

  numberOf(text: string, isApart = false): number {
    const key = `${Number(isApart)}${text}`;
    const known = this.game?.numbers.get(key) ?? this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.count);
    return this.first + this.own.push({ text, isApart }) - 1;
  }

  at(number: number): Text {
    return number < this.first ? (this.game as Texts).at(number) : this.own[number - this.first];
  }
}
