import type { Address } from "../heap.js";

/** A move under way. */
interface Move {
  readonly maker: Address;
  readonly name: string;
}

/** Puts clauses together into lines: one for each move, and one for what happens between two. */
export class Lines {
  /** Whose turn it is, or 0. */
  onTurn: Address = 0;
  /** The fighter whom a clause is about if it names nobody, or 0. */
  subject: Address = 0;
  /** Another fighter has been named since, so the next clause about the subject names it again. */
  hasStrayed = false;
  /** The open line has a roll in it. */
  hasRoll = false;
  /** The last clause of the open line. */
  last = "";
  /** From the outermost in: a move may set off another. */
  readonly moves: Move[] = [];
  /** What goes before the next clause. Undefined when no line is open. */
  private joint: ": " | ", " | "; " | undefined;
  private hasOutcome = false;
  /** The last clause, if it is a list that can go on. */
  private listed: string | undefined;
  /** The last formula that was told beside an amount. */
  private formula = "";
  private readonly once = new Set<string>();

  constructor(
    private readonly narrate: (line: string) => void,
    private readonly extend: (words: string) => void,
    private readonly name: (fighter: Address) => string,
  ) {}

  /** The open line has only its beginning. */
  get isFresh(): boolean {
    return this.joint === ": ";
  }

  close(): void {
    [this.joint, this.subject, this.hasRoll, this.hasOutcome] = [undefined, 0, false, false];
    [this.listed, this.formula, this.last, this.hasStrayed] = [undefined, "", "", false];
    this.once.clear();
  }

  open(beginning: string, subject: Address = 0): void {
    this.close();
    this.narrate(beginning);
    [this.joint, this.subject] = [": ", subject];
  }

  add(clause: string): void {
    if (this.joint) this.extend(this.joint + clause);
    else this.narrate(this.moves.length > 0 ? `  ${clause}` : clause);
    [this.joint, this.listed, this.last] = [", ", undefined, clause];
  }

  /** True once in a line, for a fact that a further hit would only repeat. */
  isNews(fact: string): boolean {
    const isNews = !this.once.has(fact);
    this.once.add(fact);
    return isNews;
  }

  allowAgain(): void {
    this.once.clear();
  }

  /** Adds to the last clause. */
  goOn(words: string): void {
    this.extend(words);
    this.last += words;
  }

  /** One that has commas of its own. */
  addApart(clause: string): void {
    if (this.joint === ", ") this.joint = "; ";
    this.add(clause);
    this.joint = "; ";
  }

  /** Items of one list that come one after another share a clause. Between moves, it has a line of its own. */
  addItem(list: string, item: string): void {
    if (this.listed === list) this.goOn(`, ${item}`);
    else {
      if (this.moves.length === 0) this.close();
      this.addApart(`${list}: ${item}`);
    }
    this.listed = list;
  }

  /** Rolls in brackets, to follow an amount. A formula is told once in a line, while it stays the same. */
  beside(rolls: string): string {
    if (rolls === "" || rolls === this.formula) return "";
    this.formula = rolls.includes("[") ? "" : rolls;
    return ` (${rolls})`;
  }

  /** A clause that names nobody, and so cannot begin a line. After an outcome, it belongs to the next attempt. */
  addRoll(clause: string): void {
    const roller = this.moves.at(-1)?.maker ?? this.onTurn;
    if (this.hasOutcome) this.joint = "; ";
    this.add(this.joint || !roller ? clause : `${this.name(roller)}: ${clause}`);
    [this.hasRoll, this.hasOutcome] = [true, false];
  }

  /** A hit or a miss, which ends an attempt. */
  addOutcome(clause: string): void {
    if (this.hasOutcome) this.joint = "; ";
    this.add(clause);
    this.hasOutcome = true;
  }
}
