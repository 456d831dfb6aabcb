import { shown } from "../../../text/wording.js";
import type { Origin } from "../../lower/rolled.js";

/** A line tells no more rolls than this, however many led to it. */
export const MOST_ROLLS = 1_000;

interface Roll {
  /** As in `d20[14]`. */
  readonly text: string;
  /** A formula as it is written, where to tell its result as well would repeat the amount. */
  readonly bare?: string;
  /** For a chance. */
  readonly holds?: boolean;
  /** A step has given a name to what came of it. */
  isNamed?: boolean;
  /** A condition has been settled since, and no amount has been made of it. */
  onlyDecides?: boolean;
  /** Which of the rules' rolls it was, and what it counts for. */
  source?: number;
  value?: number;
}

/** A number, with where it came from. */
export type Traced = readonly [origin: Origin, value: number];

const signed = (bonus: number): string => (bonus === 0 ? "" : `${bonus < 0 ? "-" : "+"}${shown(Math.abs(bonus))}`);

/** The rolls that have not been told yet, and how they are written in few words. */
export class Rolls {
  private rolls: Roll[] = [];

  get isEmpty(): boolean {
    return this.rolls.length === 0;
  }

  add(roll: string, result: string, kind: "dice" | "formula" | "chance"): void {
    if (this.rolls.length > MOST_ROLLS || (kind === "dice" && roll.startsWith("0d"))) return;
    const short = roll.replace(/\b1d(?=\d)/g, "d").replace(/ ([+-]) /g, "$1");
    if (this.rolls.length === MOST_ROLLS) this.rolls.push({ text: "..." });
    else if (kind === "chance") this.rolls.push({ text: `${roll}: ${result}`, holds: result === shown(true) });
    else if (kind === "dice") this.rolls.push({ text: `${short}[${result}]` });
    else this.rolls.push({ text: `${/[-+*/]/.test(short) ? `(${short})` : short}[${result}]`, bare: short });
  }

  /** Says which roll the latest was, unless that one was not worth telling. */
  identify({ rolls }: Origin, value: number): void {
    const latest = this.rolls.at(-1);
    if (latest && latest.source === undefined && !latest.isNamed)
      Object.assign(latest, { source: [...rolls][0], value });
  }

  takeChances(): Pick<Roll, "text" | "holds">[] {
    return this.take(({ holds }) => holds !== undefined);
  }

  decide(): void {
    for (const roll of this.rolls) roll.onlyDecides = roll.source !== undefined;
  }

  /** Those that led to an amount without being a part of it, as a 1 leads to a fumble. */
  takeDeciding(): string[] {
    return this.take(({ onlyDecides = false }) => onlyDecides).map(({ text }) => text);
  }

  takeUnnamed(): string[] {
    return this.take(({ isNamed }) => !isNamed).map(({ text }) => text);
  }

  /** A value that is no plain sum of its rolls is told with them, as in `hits 2 from 3d10[9 8 1]`. */
  name(origin: Origin, named: string | undefined): void {
    const own = named && !origin.isSum ? this.take((roll) => !roll.isNamed && isOf(origin, roll)) : [];
    if (own.length > 0) this.rolls.push({ text: `${named} from ${own.map(({ text }) => text).join(" and ")}` });
    for (const roll of this.rolls) roll.isNamed = true;
  }

  takeAll(): string[] {
    return this.take(() => true).map(({ text }) => text);
  }

  /** Whether an earlier test is of rolls that are still to be told, and that a later one does not read. */
  areApart(earlier: readonly Traced[], later: readonly Traced[]): boolean {
    const reads = (sides: readonly Traced[], roll: Roll): boolean => sides.some(([origin]) => isOf(origin, roll));
    const own = this.rolls.filter((roll) => reads(earlier, roll));
    return own.length > 0 && !own.some((roll) => reads(later, roll));
  }

  /** One side of a test, as in `d20[14]+10`. */
  takeSide([origin, value]: Traced): string {
    const own = this.takeOf(origin);
    if (own.length === 0) return shown(value);
    return origin.isSum ? sumOf(own, value) : `${shown(value)} (${own.map(({ text }) => text).join(", ")})`;
  }

  /** Joins the rolls that add up to an amount, with the bonus that makes up the rest. */
  addUp([origin, value]: Traced): void {
    for (const roll of this.rolls) if (isOf(origin, roll)) roll.onlyDecides = false;
    // An amount of 0 may have been less.
    const own = origin.isSum && value > 0 ? this.takeOf(origin) : [];
    if (own.length === 0) return;
    const bonus = signed(value - totalOf(own));
    const bare = own.every((roll) => roll.bare) ? own.map((roll) => roll.bare).join("+") + bonus : undefined;
    this.rolls.push({ text: sumOf(own, value), value, bare, isNamed: own.every(({ isNamed }) => isNamed) });
  }

  /** All of them, to stand beside an amount. */
  takeBeside(amount: number): string {
    return this.take(() => true)
      .map(({ text, bare, value }) => (bare && value === amount ? bare : text))
      .join(", ");
  }

  private takeOf(origin: Origin): Roll[] {
    return this.take((roll) => isOf(origin, roll));
  }

  private take(isWanted: (roll: Roll) => boolean): Roll[] {
    const taken = this.rolls.filter(isWanted);
    this.rolls = this.rolls.filter((roll) => !isWanted(roll));
    return taken;
  }
}

function isOf({ rolls }: Origin, { source, holds }: Roll): boolean {
  return source !== undefined && holds === undefined && rolls.has(source);
}

function totalOf(rolls: readonly Roll[]): number {
  return rolls.reduce((sum, { value = 0 }) => sum + value, 0);
}

function sumOf(rolls: readonly Roll[], total: number): string {
  return rolls.map(({ text }) => text).join("+") + signed(total - totalOf(rolls));
}
