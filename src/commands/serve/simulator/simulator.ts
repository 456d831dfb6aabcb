import { setTimeout as delay } from "node:timers/promises";
import { replayCommand } from "../../../output/printed-commands.js";
import { Coach } from "../../../runner/lessons/coach.js";
import { RunError } from "../../../runner/run-error.js";
import { threadCount } from "../../../runner/threads/threads.js";
import { type Override, parseOverride } from "../../../scenario/compose/overrides.js";
import { narrowed, openScenario, requireMatchups } from "../../../scenario/load.js";
import type { ScenarioSource } from "../../../scenario/read/source.js";
import { resolveScenario, type Scenario } from "../../../scenario/resolve.js";
import { formatMistake, InputError, withoutPlace } from "../../../text/mistake.js";
import { messageOf } from "../../../text/wording.js";
import { teamBatchesOf } from "../../run/team-batches.js";
import { settingsOf } from "../edits.js";
import type { Assignment, Edits, FromSimulator, Pinned, Problem, Question, SimulatorOptions } from "../protocol.js";
import { answerTo } from "./answers.js";
import { Controls } from "./controls.js";
import { FreeableThreads } from "./freeable-threads.js";
import { Ledger } from "./ledger.js";
import { interimOf, liveReportOf } from "./live-report.js";
import { patchFileOf } from "./patch.js";
import { Pin } from "./pin.js";
import { reachOf } from "./reach.js";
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

/** The scenario as its files have it. */
interface Unedited {
  readonly source: ScenarioSource;
  readonly scenario: Scenario;
  readonly controls: Controls;
}

/** Plays each state that the page asks for, and the pinned one that it is held against. */
export class Simulator {
  private readonly threads: FreeableThreads;
  private readonly workers: Coach;
  private files: Unedited | undefined;
  /** The latest first. */
  private ledgers: Ledger[] = [];
  private shown: Ledger | undefined;
  private readonly pin: Pin;
  private work = new AbortController();

  constructor(
    private readonly options: SimulatorOptions,
    pinned: Pinned | undefined,
    private readonly tell: (message: FromSimulator) => void,
  ) {
    this.pin = new Pin(pinned);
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
      this.tell({ kind: "patch", revision, patch: patchFileOf(source, [...source.overrides, ...overridesOf(edits)]) });
      if (pin || !this.pin.isSet) this.pin.moveTo(this.ledgerOf(source, pin ?? []));
      const ledger = this.ledgerOf(source, edits);
      this.tell({ kind: "accepted", revision, values: controls.changedIn(ledger.scenario) });
      await this.threads.free();
      await new Promise<void>((resolve) => {
        void delay(GRACE_MILLISECONDS).then(resolve);
        const onShown = (): void => {
          this.shown = ledger;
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
    const { shown, files } = this;
    try {
      if (question.about !== "reach") return shown && (await answerTo(question, shown, this.workers));
      const control = files?.controls.at(question.path);
      return files && control && reachOf(control, files.source, files.scenario);
    } catch (error) {
      // An edit has freed the threads while they learned again for a replay. The page asks anew with the next figures.
      if (error instanceof RunError || error instanceof InputError) return undefined;
      throw error;
    }
  }

  private async read(): Promise<Unedited> {
    const source = await openScenario(this.options.file, { set: this.options.set });
    const scenario = resolveScenario(source);
    this.pin.follow(source, (pinned) => this.ledgerOf(pinned, []));
    const controls = new Controls(source, scenario);
    this.tell({ kind: "editable", editable: controls.editable });
    return { source, scenario, controls };
  }

  private ledgerOf(source: ScenarioSource, edits: Edits): Ledger {
    const scenario = narrowed(resolveScenario(source, overridesOf(edits)), this.options.only);
    requireMatchups(scenario);
    const ledger = new Ledger(scenario, [...this.options.set, ...settingsOf(edits)], this.knownLedgers());
    this.ledgers = [ledger, ...this.ledgers].slice(0, LEDGERS_KEPT);
    return ledger;
  }

  private knownLedgers(): Ledger[] {
    return this.pin.ledger ? [this.pin.ledger, ...this.ledgers] : this.ledgers;
  }

  /** The fight that fails may be one of the pinned state's, which an edit has mended since. That must not fail the edit. */
  private async despitePinned(ledger: Ledger, settle: () => Promise<void>): Promise<void> {
    const pinnedLedger = this.pin.ledger;
    try {
      await settle();
    } catch (error) {
      if (!(error instanceof RunError) || !pinnedLedger?.needsMoreThan(ledger)) throw error;
      const { signal } = this.work;
      this.pin.ledger = this.pin.kept ? undefined : ledger;
      await settle().catch((again) => {
        if (!signal.aborted) this.pin.ledger = pinnedLedger;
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
      if (!ledger.hasFigures || this.pin.ledger?.hasFigures === false) {
        if (started < countDue) return;
        countDue = started + REPORT_MILLISECONDS;
        this.tell({ kind: "waiting", waiting: { revision, ...ledger.count } });
        return;
      }
      const interim = interimOf(ledger);
      onShown();
      const updated = this.pin.update();
      if (updated) this.tell({ kind: "pinned", revision, pinned: updated });
      const report = liveReportOf(interim, this.pin.kept?.figures ?? interim.compared);
      this.tell({ kind: "report", report: { ...report, revision, isSettled } });
      // A large roster's page takes long to make, and the fights must still get most of the time.
      due = performance.now() + Math.max(REPORT_MILLISECONDS, FIGHTING_PER_REPORT * (performance.now() - started));
    };
    if (ledger.isLearned) countDue = 0;
    show(false);
    const pinned = this.pin.ledger?.batches.filter(({ team }) => !team) ?? [];
    for await (const _ of sharpen([...ledger.batches, ...pinned], this.workers, signal)) show(false);
    const teams = await teamBatchesOf(ledger.scenario, this.workers, { signal });
    signal.throwIfAborted();
    ledger.add(teams, this.knownLedgers());
    for await (const _ of sharpen(ledger.batches, this.workers, signal));
    show(true);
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

function overridesOf(edits: Edits): Override[] {
  return settingsOf(edits).map((text) => parseOverride(text, EDIT));
}
