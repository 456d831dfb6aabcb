import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { STUCK_SECONDS } from "../../scenario/plugin/time-limit.js";
import type { Assignment, FromSimulator, News, Pinned, Question, SimulatorOptions, ToSimulator } from "./protocol.js";

/** Always the built file, since a process cannot load TypeScript when the tests run the source. */
const SIMULATOR = new URL("../../../dist/commands/serve/simulator/main.js", import.meta.url);
/** A large scenario on a busy machine may only be slow, so one that is late is given this long before it is ended. */
const LAST_CHANCE_SECONDS = 60;

/** A little longer than the simulator's own limit on a ruleset, whose message says more. */
const LATE_SECONDS = STUCK_SECONDS + 2;
const LATE = `The scenario has been loading for over ${LATE_SECONDS} seconds. If it has thousands of matchups, wait, or play fewer with --only. Otherwise its ruleset may be stuck in a loop: mend it and save, or undo the edit.`;

/**
 * Keeps the simulator running in a process of its own, where all of a plug-in's code runs. One that hangs or exits
 * there is replaced, and the server goes on. It gets one assignment at a time, and then only the latest.
 */
export class Supervisor {
  private child: ChildProcess | undefined;
  private latest: Assignment | undefined;
  private waiting: Assignment | undefined;
  /** Set while the simulator has an assignment that it has not answered. */
  private deadline: NodeJS.Timeout | undefined;
  private isStarted = false;
  private isLate = false;
  /** What the simulator has said of its assignment. Being late hides that, but only until it is ready. */
  private verdict: News | undefined;
  private pinned: Pinned | undefined;
  /** The latest to ask for a pin, until its figures have come. A new process is asked again. */
  private pinning: Assignment | undefined;
  private readonly questions = new Map<number, (answer: unknown) => void>();
  private asked = 0;

  constructor(
    private readonly options: SimulatorOptions,
    private readonly tell: (news: News) => void,
  ) {}

  /** `afresh` asks for a new process. */
  assign(assignment: Assignment, afresh: boolean): void {
    const { waiting } = this;
    this.latest = assignment;
    if (assignment.pin) this.pinning = assignment;
    this.waiting = {
      ...assignment,
      reload: assignment.reload || (waiting?.reload ?? false),
      pin: assignment.pin ?? waiting?.pin,
    };
    if (afresh || this.isLate) this.stop();
    if (this.deadline === undefined) this.sendWaiting();
  }

  /** Undefined if there is nothing to answer from. */
  async ask(question: Question): Promise<unknown> {
    if (!this.isStarted || this.isLate) return undefined;
    const id = ++this.asked;
    this.send({ kind: "question", id, question });
    return new Promise((resolve) => this.questions.set(id, resolve));
  }

  async close(): Promise<void> {
    const ended = this.child && once(this.child, "exit");
    this.stop();
    await ended;
  }

  private sendWaiting(): void {
    const assignment = this.waiting;
    if (assignment === undefined) return;
    if (this.child === undefined) {
      this.waiting = { ...assignment, pin: this.pinning?.pin };
      this.start();
    }
    if (!this.isStarted) return;
    this.waiting = undefined;
    this.verdict = undefined;
    this.send({ kind: "assignment", assignment });
    this.deadline = setTimeout(() => this.late(), 1000 * LATE_SECONDS);
  }

  private late(): void {
    if (this.waiting) {
      this.stop();
      this.sendWaiting();
      return;
    }
    this.isLate = true;
    this.deadline = setTimeout(() => this.stop(), 1000 * LAST_CHANCE_SECONDS);
    this.fail(LATE);
  }

  private fail(text: string): void {
    this.tell({ kind: "problems", revision: this.latest?.revision ?? 0, problems: [{ text }] });
  }

  private start(): void {
    const child = fork(SIMULATOR, { execArgv: [], stdio: ["ignore", process.stderr, "inherit", "ipc"] });
    const ended = (how: string): void => {
      if (child !== this.child) return;
      const hasNext = this.isStarted && this.waiting !== undefined;
      this.stop();
      if (hasNext) this.sendWaiting();
      else
        this.fail(`The process that plays the fights ended (${how}). A plug-in may have ended it; see the terminal.`);
    };
    child.on("message", (message: FromSimulator) => child === this.child && this.hear(message));
    child.on("exit", (status, signal) => ended(signal ?? `status ${status}`));
    child.on("error", ({ message }) => ended(message));
    this.child = child;
    this.send({ kind: "start", options: this.options, pinned: this.pinned });
  }

  private hear(message: FromSimulator): void {
    if (message.kind === "pinned") {
      this.pinned = message.pinned;
      if (message.revision >= (this.pinning?.revision ?? 0)) this.pinning = undefined;
    } else if (message.kind === "answer") {
      this.questions.get(message.id)?.(message.answer);
      this.questions.delete(message.id);
    } else if (message.kind === "ready") {
      if (this.isLate && this.verdict) this.tell(this.verdict);
      this.isStarted = true;
      this.relax();
      this.sendWaiting();
    } else {
      if (message.kind === "accepted" || message.kind === "problems") this.verdict = message;
      this.tell(message);
    }
  }

  private send(message: ToSimulator): void {
    this.child?.send(message);
  }

  private relax(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.isLate = false;
  }

  private stop(): void {
    this.relax();
    this.child?.kill("SIGKILL");
    this.child = undefined;
    this.isStarted = false;
    for (const resolve of this.questions.values()) resolve(undefined);
    this.questions.clear();
  }
}
