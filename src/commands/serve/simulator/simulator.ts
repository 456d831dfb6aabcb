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
import type { Edits, FromSimulator, Order, Problem, Question, SimulatorOptions } from "../protocol.js";
import { answerTo } from "./answers.js";
import { Cells } from "./cells.js";
import { frameOf, type Snapshot, snapshotOf } from "./frame.js";
import { Plan } from "./plan.js";
import { Pool } from "./pool.js";
import { sharpen } from "./sharpen.js";

/** So many earlier states keep their fights, which makes an undo instant. */
const PLANS_KEPT = 8;
/** Where a mistake in an edit is said to be. */
const EDIT = "the edit";
const MOST_PROBLEMS = 20;
/** How long the next order waits for this one's first figures, so that a slider shows some as it moves. */
const GRACE_MILLISECONDS = 150;
const FRAME_MILLISECONDS = 200;
const FIGHTING_PER_FRAME = 8;

/** Plays each state that the page asks for, and the pinned one that it is held against. */
export class Simulator {
  private readonly pool: Pool;
  private readonly workers: Coach;
  private files: { source: ScenarioSource; cells: Cells } | undefined;
  /** The latest first. */
  private plans: Plan[] = [];
  private shown: { plan: Plan; source: ScenarioSource; edits: Edits } | undefined;
  /** Absent if the pinned state is of an earlier ruleset. Its figures then stay as they are. */
  private pinnedPlan: Plan | undefined;
  private pinnedFights = 0;
  private work = new AbortController();

  constructor(
    private readonly options: SimulatorOptions,
    private pinned: Compared | undefined,
    private readonly tell: (message: FromSimulator) => void,
  ) {
    this.pool = new Pool(threadCount(options.workers));
    this.workers = new Coach(this.pool);
  }

  /** Cancels the work under way. It resolves when another order may be given, and the fights go on after that. */
  async play(order: Order): Promise<void> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    const { revision, edits, pin } = order;
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.tell({ kind: "problems", revision, problems: this.problemsOf(error, edits) });
    };
    try {
      if (order.reload) this.files = undefined;
      this.files ??= await this.read();
      const { source, cells } = this.files;
      if (pin || (this.pinned ?? this.pinnedPlan) === undefined) {
        [this.pinnedPlan, this.pinnedFights] = [this.planOf(source, pin ?? []), 0];
      }
      const plan = this.planOf(source, edits);
      this.tell({ kind: "accepted", revision, values: cells.changedIn(plan.scenario) });
      await this.pool.free();
      await new Promise<void>((resolve) => {
        void delay(GRACE_MILLISECONDS).then(resolve);
        const onShown = (): void => {
          this.shown = { plan, source, edits };
          resolve();
        };
        this.despitePinned(plan, () => this.settle(plan, revision, signal, onShown)).catch(fail);
      });
    } catch (error) {
      fail(error);
    }
  }

  /** About the state whose figures the page has, which may be stale. */
  async answer(question: Question): Promise<unknown> {
    const { shown } = this;
    try {
      return shown && (await answerTo(question, shown.plan, shown.source, shown.edits, this.workers));
    } catch (error) {
      // An edit has freed the threads while they learned again for a replay. The page asks anew with the next figures.
      if (error instanceof RunError) return undefined;
      throw error;
    }
  }

  private async read(): Promise<{ source: ScenarioSource; cells: Cells }> {
    const source = await openScenario(this.options.file, { set: this.options.set });
    // A worker loads a ruleset from its files, which now hold another.
    if (!isDeepStrictEqual(source.loaded.source, this.pinnedPlan?.scenario.loaded.source)) this.pinnedPlan = undefined;
    const cells = new Cells(source, resolveScenario(source));
    this.tell({ kind: "editable", editable: cells.editable });
    return { source, cells };
  }

  private planOf(source: ScenarioSource, edits: Edits): Plan {
    const settings = settingsOf(edits);
    const overrides = settings.map((text) => parseOverride(text, EDIT));
    const scenario = narrowed(resolveScenario(source, overrides), this.options.only);
    requireMatchups(scenario);
    const plan = new Plan(scenario, [...this.options.set, ...settings], this.knownPlans());
    this.plans = [plan, ...this.plans].slice(0, PLANS_KEPT);
    return plan;
  }

  private knownPlans(): Plan[] {
    return this.pinnedPlan ? [this.pinnedPlan, ...this.plans] : this.plans;
  }

  /** The fight that fails may be one of the pinned state's, which an edit has mended since. That must not fail the edit. */
  private async despitePinned(plan: Plan, settle: () => Promise<void>): Promise<void> {
    const { pinnedPlan } = this;
    try {
      await settle();
    } catch (error) {
      if (!(error instanceof RunError) || !pinnedPlan?.needsMoreThan(plan)) throw error;
      const { signal } = this.work;
      this.pinnedPlan = this.pinned ? undefined : plan;
      await settle().catch((again) => {
        if (!signal.aborted) this.pinnedPlan = pinnedPlan;
        throw again;
      });
    }
  }

  private async settle(plan: Plan, revision: number, signal: AbortSignal, onShown: () => void): Promise<void> {
    let due = 0;
    let countDue = performance.now() + FRAME_MILLISECONDS;
    const show = (isSettled: boolean): void => {
      const started = performance.now();
      if (started < due && !isSettled) return;
      if (!plan.hasFigures || this.pinnedPlan?.hasFigures === false) {
        if (started < countDue) return;
        countDue = started + FRAME_MILLISECONDS;
        this.tell({ kind: "waiting", waiting: { revision, ...plan.count } });
        return;
      }
      const snapshot = snapshotOf(plan);
      onShown();
      this.tell({ kind: "frame", frame: { ...frameOf(snapshot, this.pinnedFigures(snapshot)), revision, isSettled } });
      // A large roster's page takes long to make, and the fights must still get most of the time.
      due = performance.now() + Math.max(FRAME_MILLISECONDS, FIGHTING_PER_FRAME * (performance.now() - started));
    };
    if (plan.isLearned) countDue = 0;
    show(false);
    const pinned = this.pinnedPlan?.batches.filter(({ team }) => !team) ?? [];
    for await (const _ of sharpen([...plan.batches, ...pinned], this.workers, signal)) show(false);
    const teams = await teamBatchesOf(plan.scenario, this.workers, { signal });
    signal.throwIfAborted();
    plan.add(teams, this.knownPlans());
    for await (const _ of sharpen(plan.batches, this.workers, signal));
    show(true);
  }

  /** Brings them up to date with the fights that the pinned state has had since. */
  private pinnedFigures(current: Snapshot): Compared {
    const plan = this.pinnedPlan;
    if (plan && plan.fights !== this.pinnedFights) {
      this.pinnedFights = plan.fights;
      this.pinned = snapshotOf(plan).compared;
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
