import { counted, grouped } from "../../text/wording.js";
import type { Progress } from "../task.js";

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001b[K";
const FIRST_AFTER_MILLISECONDS = 500;
/** The time left is guessed only once so much of the work, or of time, has gone by. */
const [TELLING_SHARE, TELLING_SECONDS] = [0.02, 20];
const MILLISECONDS_BETWEEN = { terminal: 100, log: 5_000 };

/** One line that is redrawn in a terminal, or a new line every few seconds in a log. */
export class ProgressLine {
  private readonly isTerminal = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  private readonly start = performance.now();
  private due = this.start + FIRST_AFTER_MILLISECONDS;
  private fights = 0;
  private fraction = 0;
  /** When the first fights came in. Reading and learning, which came before, say nothing of their pace. */
  private first: { readonly time: number; readonly fraction: number } | undefined = undefined;

  update({ fights, fraction }: Progress): void {
    this.fights = fights;
    if (fights === 0) return;
    this.first ??= { time: performance.now(), fraction };
    const [seconds, done] = [(performance.now() - this.first.time) / 1000, fraction - this.first.fraction];
    const isTelling = seconds > 1 && (done >= TELLING_SHARE || (done > 0 && seconds > TELLING_SECONDS));
    const left = isTelling ? `, about ${duration((seconds * (1 - fraction)) / done)} left` : "";
    this.fraction = fraction;
    this.show(fraction, `${Math.floor(100 * fraction)}%  ${grouped(fights)} fights${left}`);
  }

  /** More practices may be begun later, so they move the bar only until there are fights. */
  learning({ ended, begun }: { ended: number; begun: number }): void {
    const text = `learning to play: ${grouped(ended)} of ${grouped(begun)} practices done`;
    if (this.fights === 0) this.show(ended / begun, text);
    else this.show(this.fraction, `${Math.floor(100 * this.fraction)}%  ${grouped(this.fights)} fights, ${text}`);
  }

  private show(fraction: number, text: string): void {
    const now = performance.now();
    if (now < this.due) return;
    this.due = now + MILLISECONDS_BETWEEN[this.isTerminal ? "terminal" : "log"];
    const bar = "#".repeat(Math.round(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, ".");
    process.stderr.write(
      this.isTerminal ? CLEAR_LINE + `[${bar}] ${text}`.slice(0, (process.stderr.columns || 80) - 1) : `${text}\n`,
    );
  }

  clear(): void {
    if (this.isTerminal) process.stderr.write(CLEAR_LINE);
  }

  finish(): void {
    if (this.fights === 0) return;
    const seconds = (performance.now() - this.start) / 1000;
    process.stderr.write(`Played ${counted(this.fights, "fight")} in ${duration(seconds)}.\n`);
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
