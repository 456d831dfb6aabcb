import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { replayCommand } from "../../../output/printed-commands.js";
import { Coach } from "../../../runner/lessons/coach.js";
import { RunError } from "../../../runner/run-error.js";
import { threadCount } from "../../../runner/threads/threads.js";
import { parseOverride } from "../../../scenario/compose/overrides.js";
import { narrowed, openScenario, requireMatchups } from "../../../scenario/load.js";
import type { ScenarioSource } from "../../../scenario/read/source.js";
import { resolveScenario } from "../../../scenario/resolve.js";
import { formatMistake, InputError, withoutPlace } from "../../../text/mistake.js";
import { messageOf } from "../../../text/wording.js";
import type { Compared } from "../../compare/comparison.js";
import { teamBatchesOf } from "../../run/team-batches.js";
import { settingsOf } from "../edits.js";
import type { Assignment, Edits, FromSimulator, Problem, Question, SimulatorOptions } from "../protocol.js";
import { answerTo } from "./answers.js";
import { Controls } from "./controls.js";
import { FreeableThreads } from "./freeable-threads.js";
import { Ledger } from "./ledger.js";
import { type Interim, interimOf, liveReportOf } from "./live-report.js";
import { sharpen } from "./sharpen.js";

/** So many earlier states keep their fights, which makes an undo instant. */
const LEDGERS_KEPT = 8;
/** Where a mistake in an edit is said to be. */
const EDIT = "the edit";
const MOST_PROBLEMS = 20;
/** How long the next assignment waits for this one's first figures, so that a slider shows some as it moves. */
const GRACE_MILLISECONDS = 150;
const REPORT_MILLISECONDS = 200;
const FIGHTING_PER_REPORT = 8;

/** Plays each state that the page asks for, and the pinned one that it is held against. */
export class Simulator {
  private readonly threads: FreeableThreads;
  private readonly workers: Coach;
  private files: { source: ScenarioSource; controls: Controls } | undefined;
  /** The latest first. */
  private ledgers: Ledger[] = [];
  private shown: { ledger: Ledger; source: ScenarioSource; edits: Edits } | undefined;
  /** Absent if the pinned state is of an earlier ruleset. Its figures then stay as they are. */
  private pinnedLedger: Ledger | undefined;
  private pinnedFights = 0;
  private work = new AbortController();

  constructor(
    private readonly options: SimulatorOptions,
    private pinned: Compared | undefined,
    private readonly tell: (message: FromSimulator) => void,
  ) {
    this.threads = new FreeableThreads(threadCount(options.workers));
    this.workers = new Coach(this.threads);
  }

  /** Cancels the work under way. It resolves when another assignment may be given, and the fights go on after that. */
  async play(assignment: Assignment): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    const { revision, edits, pin } = assignment;
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.tell({ kind: "problems", revision, problems: this.problemsOf(error, edits) });
    };
    try {
      if (assignment.reload) this.files = undefined;
      this.files ??= await this.read();
      const { source, controls } = this.files;
      if (pin || (this.pinned ?? this.pinnedLedger) === undefined) {
        [this.pinnedLedger, this.pinnedFights] = [this.ledgerOf(source, pin ?? []), 0];
      }
      const ledger = this.ledgerOf(source, edits);
      this.tell({ kind: "accepted", revision, values: controls.changedIn(ledger.scenario) });
      await this.threads.free();
      await new Promise<void>((resolve) => {
        void delay(GRACE_MILLISECONDS).then(resolve);
        const onShown = (): void => {
          this.shown = { ledger, source, edits };
          resolve();
        };
        this.despitePinned(ledger, () => this.settle(ledger, revision, signal, onShown)).catch(fail);
      });
    } catch (error) {
      fail(error);
    }
  }

  /** About the state whose figures the page has, which may be stale. */
  async answer(question: Question): Promise<unknown> {
    const { shown } = this;
    try {
      return shown && (await answerTo(question, shown.ledger, shown.source, shown.edits, this.workers));
    } catch (error) {
      // An edit has freed the threads while they learned again for a replay. The page asks anew with the next figures.
      if (error instanceof RunError) return undefined;
      throw error;
    }
  }

  private async read(): Promise<{ source: ScenarioSource; controls: Controls }> {
    const source = await openScenario(this.options.file, { set: this.options.set });
    // A worker loads a ruleset from its files, which now hold another.
    if (!isDeepStrictEqual(source.loaded.source, this.pinnedLedger?.scenario.loaded.source))
      this.pinnedLedger = undefined;
    const controls = new Controls(source, resolveScenario(source));
    this.tell({ kind: "editable", editable: controls.editable });
    return { source, controls };
  }

  private ledgerOf(source: ScenarioSource, edits: Edits): Ledger {
    const settings = settingsOf(edits);
    const overrides = settings.map((text) => parseOverride(text, EDIT));
    const scenario = narrowed(resolveScenario(source, overrides), this.options.only);
    requireMatchups(scenario);
    const ledger = new Ledger(scenario, [...this.options.set, ...settings], this.knownLedgers());
    this.ledgers = [ledger, ...this.ledgers].slice(0, LEDGERS_KEPT);
    return ledger;
  }

  private knownLedgers(): Ledger[] {
    return this.pinnedLedger ? [this.pinnedLedger, ...this.ledgers] : this.ledgers;
  }

  /** The fight that fails may be one of the pinned state's, which an edit has mended since. That must not fail the edit. */
  private async despitePinned(ledger: Ledger, settle: () => Promise<void>): Promise<void> {
    const { pinnedLedger } = this;
    try {
      await settle();
    } catch (error) {
      if (!(error instanceof RunError) || !pinnedLedger?.needsMoreThan(ledger)) throw error;
      const { signal } = this.work;
      this.pinnedLedger = this.pinned ? undefined : ledger;
      await settle().catch((again) => {
        if (!signal.aborted) this.pinnedLedger = pinnedLedger;
        throw again;
      });
    }
  }

  private async settle(ledger: Ledger, revision: number, signal: AbortSignal, onShown: () => void): Promise<void> {
    let due = 0;
    let countDue = performance.now() + REPORT_MILLISECONDS;
    const show = (isSettled: boolean): void => {
      const started = performance.now();
      if (started < due && !isSettled) return;
      if (!ledger.hasFigures || this.pinnedLedger?.hasFigures === false) {
        if (started < countDue) return;
        countDue = started + REPORT_MILLISECONDS;
        this.tell({ kind: "waiting", waiting: { revision, ...ledger.count } });
        return;
      }
      const interim = interimOf(ledger);
      onShown();
      this.tell({
        kind: "report",
        report: { ...liveReportOf(interim, this.pinnedFigures(interim)), revision, isSettled },
      });
      // A large roster's page takes long to make, and the fights must still get most of the time.
      due = performance.now() + Math.max(REPORT_MILLISECONDS, FIGHTING_PER_REPORT * (performance.now() - started));
    };
    if (ledger.isLearned) countDue = 0;
    show(false);
    const pinned = this.pinnedLedger?.batches.filter(({ team }) => !team) ?? [];
    for await (const _ of sharpen([...ledger.batches, ...pinned], this.workers, signal)) show(false);
    const teams = await teamBatchesOf(ledger.scenario, this.workers, { signal });
    signal.throwIfAborted();
    ledger.add(teams, this.knownLedgers());
    for await (const _ of sharpen(ledger.batches, this.workers, signal));
    show(true);
  }

  /** Brings them up to date with the fights that the pinned state has had since. */
  private pinnedFigures(current: Interim): Compared {
    const ledger = this.pinnedLedger;
    if (ledger && ledger.fights !== this.pinnedFights) {
      this.pinnedFights = ledger.fights;
      this.pinned = interimOf(ledger).compared;
      this.tell({ kind: "pinned", pinned: this.pinned });
    }
    return this.pinned ?? current.compared;
  }

  private problemsOf(error: unknown, edits: Edits): Problem[] {
    if (error instanceof InputError) {
      return error.mistakes.slice(0, MOST_PROBLEMS).map((mistake) => ({
        text:
          mistake.field && mistake.source.startsWith(`${EDIT} ${mistake.field}=`)
            ? withoutPlace(mistake)
            : formatMistake(mistake),
        field: mistake.field,
      }));
    }
    if (!(error instanceof RunError))
      return [{ text: `a fault in fairfight: ${(error as Error)?.stack ?? messageOf(error)}` }];
    const { file, set } = this.options;
    const { fight, message } = error;
    const command = fight && replayCommand(file, fight, fight.number, fight.seed, [...set, ...settingsOf(edits)]);
    return [{ text: command ? `${message}\nSee it with: ${command}` : message }];
  }
}
