import { EventEmitter } from "node:events";
import { resolve } from "node:path";
import { quoted } from "../../text/wording.js";
import { setFlags } from "../../variants/wording.js";
import { EditHistory, isGiven, refusalOf, settingsOf } from "./edits.js";
import { FileWatcher } from "./file-watcher.js";
import type {
  Assignment,
  Control,
  Editable,
  Edits,
  News,
  PageAction,
  Parts,
  PatchFile,
  Problem,
  Question,
  SimulatorOptions,
} from "./protocol.js";
import { Supervisor } from "./supervisor.js";

/** Node keeps a module that it has loaded for good, so after a change to one only a new process will do. */
const MODULE = /\.(?:[cm]?[jt]sx?|json)$/i;

/** The one state that all open pages share. It emits "change" when any of its `parts` is replaced. */
export class Session extends EventEmitter {
  readonly parts: Parts = {};
  private readonly history = new EditHistory();
  private readonly supervisor: Supervisor;
  private readonly watcher: FileWatcher;
  private controls = new Map<string, Control>();
  private revision = 0;
  private values: Edits = [];
  private patch: { of: Edits; file: PatchFile } | undefined;
  private problems: readonly Problem[] = [];

  constructor(
    private readonly options: SimulatorOptions,
    private readonly onProblem?: (text: string) => void,
  ) {
    super();
    this.setMaxListeners(0);
    const scenario = resolve(options.file);
    this.supervisor = new Supervisor(options, (news) => this.hear(news));
    this.watcher = new FileWatcher((files) =>
      this.play(
        { reload: true },
        files.some((file) => file !== scenario && MODULE.test(file)),
      ),
    );
    this.watcher.add(scenario);
    this.play({ reload: true });
  }

  /** Gives the reason, if the action is refused. */
  act(action: PageAction): string | undefined {
    const { history } = this;
    const before = history.edits;
    if (action.kind === "edit") {
      const { path, continues } = action;
      const value = action.value.trim();
      const control = this.controls.get(path);
      const refusal = control ? refusalOf(control, value) : `${quoted(path)} is no value that the page may change`;
      if (value !== "" && refusal) return refusal;
      history.edit(path, value === "" || isGiven(control, value, before) ? undefined : value, continues);
    } else if (action.kind === "reset") history.drop(() => true);
    else if (action.kind === "pin") this.play({ reload: false, pin: before });
    else if (action.kind === "reload") this.play({ reload: true }, true);
    else history[action.kind]();
    if (history.edits !== before) this.play({ reload: false });
    return undefined;
  }

  ask(question: Question): Promise<unknown> {
    return this.supervisor.ask(question);
  }

  async close(): Promise<void> {
    await this.watcher.close();
    await this.supervisor.close();
  }

  private play(assignment: Pick<Assignment, "reload" | "pin">, afresh = false): void {
    this.supervisor.assign({ ...assignment, revision: ++this.revision, edits: this.history.edits }, afresh);
    this.showEditState();
  }

  private hear(news: News): void {
    if (news.kind === "input") this.watcher.add(news.file);
    else if (news.kind === "editable") this.showEditable(news.editable);
    else if (news.kind === "waiting") this.show({ waiting: news.waiting });
    else if (news.kind === "report") this.show({ report: news.report });
    else if (news.revision !== this.revision) return;
    else if (news.kind === "patch") this.patch = { of: this.history.edits, file: news.patch };
    else if (news.kind === "accepted") {
      [this.values, this.problems] = [news.values, []];
      this.showEditState();
    } else {
      const known = new Set(this.problems.map(({ text }) => text));
      if (this.history.edits.length === 0)
        for (const { text } of news.problems) if (!known.has(text)) this.onProblem?.(text);
      this.problems = news.problems;
      this.showEditState();
    }
  }

  private showEditable(editable: Editable): void {
    const { controls: former, history } = this;
    const controls = [...editable.tables.flatMap((table) => table.controls.flat()), editable.ai];
    this.controls = new Map(controls.flatMap((control) => (control ? [[control.path, control]] : [])));
    this.show({ editable });
    // An edit that the user has since saved in the files would only hide the next change to them.
    const { edits } = history;
    history.drop((path, value) => isGiven(this.controls.get(path), value, edits) && former.get(path)?.value !== value);
    if (history.edits !== edits) this.play({ reload: false });
  }

  private showEditState(): void {
    const { revision, values, problems } = this;
    const { edits, canUndo, canRedo } = this.history;
    const flags = setFlags([...this.options.set, ...settingsOf(edits)]);
    const patch = this.patch?.of === edits ? this.patch.file : undefined;
    this.show({ editState: { revision, edits, values, flags, patch, canUndo, canRedo, problems } });
  }

  private show(parts: Parts): void {
    Object.assign(this.parts, parts);
    this.emit("change");
  }
}
