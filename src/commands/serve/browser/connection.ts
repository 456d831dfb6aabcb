import { refusalOf } from "../edits.js";
import type { Answers, Control, EditState, PageAction, Parts, Problem, Question } from "../protocol.js";

/** How far the figures on the page can be trusted. */
export type Phase = "working" | "sharpening" | "settled" | "stale" | "stopped";

/** The page's line to the server, and the latest of all that has come down it. */
export class Connection {
  readonly parts: Parts = {};
  /** Of the last action, if the server would not take it. */
  refusal: (Problem & { value?: string }) | undefined;
  /** The revision that this page's last action led to, if that was an edit of a scenario with no mistake in it. */
  private lastEdit: number | undefined;
  private isStopped = false;
  private events: EventSource | undefined;
  /** The first is on its way. They go one at a time, so that they arrive in order. */
  private readonly outbox: PageAction[] = [];

  constructor(private readonly onChange: () => void) {
    // A browser allows few connections to one server, so a tab that is out of sight gives up its own.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.events?.close() : this.open()));
    this.open();
  }

  get phase(): Phase {
    const { editState, report } = this.parts;
    if (this.isStopped) return "stopped";
    if (this.outbox.length > 0) return "working";
    if (editState?.problems.length) return "stale";
    if (!report || report.revision !== editState?.revision) return "working";
    return report.isSettled ? "settled" : "sharpening";
  }

  /** The value of an edit that the server has not answered yet. */
  unsent(path: string): string | undefined {
    const edit = this.outbox.findLast((action) => action.kind === "edit" && action.path === path);
    return edit?.kind === "edit" ? edit.value : undefined;
  }

  /** Whether the last thing done here was an edit that was refused, or that left the figures stale. */
  get hasBadEdit(): boolean {
    return this.refusal !== undefined || (this.phase === "stale" && this.lastEdit === this.parts.editState?.revision);
  }

  act(action: PageAction): void {
    // The server never took a refused edit, so its undo would take back an earlier one.
    const isDone = action.kind === "undo" && this.refusal !== undefined;
    this.refusal = undefined;
    if (!isDone && this.outbox.push(action) === 1) void this.send();
    this.onChange();
  }

  /** What is no plain value is refused at once, so that the very next key can drop it. */
  edit(control: Control, value: string, continues?: boolean): void {
    const edit = { kind: "edit", path: control.path, value, continues } as const;
    const reason = value === "" ? undefined : refusalOf(control, value);
    if (reason === undefined) this.act(edit);
    else {
      this.refuse(edit, reason);
      this.onChange();
    }
  }

  async ask<About extends keyof Answers>(question: Question & { about: About }): Promise<Answers[About] | undefined> {
    const query = new URLSearchParams(Object.entries(question).map(([key, value]) => [key, String(value)]));
    const response = await fetch(`/answers?${query}`).catch(() => undefined);
    return response?.status === 200 ? response.json() : undefined;
  }

  private async send(): Promise<void> {
    for (; this.outbox.length > 0; this.outbox.shift()) {
      const [action] = this.outbox;
      const before = this.parts.editState;
      try {
        const headers = { "content-type": "application/json" };
        const response = await fetch("/actions", { method: "POST", headers, body: JSON.stringify(action) });
        if (response.ok) {
          const editState: EditState = await response.json();
          this.takeEditState(editState);
          const isEdit = action.kind === "edit" && editState.revision !== before?.revision;
          this.lastEdit = isEdit && before?.problems.length === 0 ? editState.revision : undefined;
        } else if (action.kind === "edit") this.refuse(action, await response.text());
      } catch {
        if (action.kind === "edit") this.refuse(action, "was not changed, since the server has stopped");
      }
    }
    this.onChange();
  }

  private refuse({ path, value }: Extract<PageAction, { kind: "edit" }>, reason: string): void {
    this.refusal = { field: path, value, text: `${path}: ${reason}` };
  }

  /** An answer and the stream may overtake one another. */
  private takeEditState(editState: EditState): void {
    if (editState.revision > (this.parts.editState?.revision ?? 0)) this.parts.editState = editState;
  }

  private open(): void {
    this.events?.close();
    const events = new EventSource("/events");
    this.events = events;
    const listen = (name: string, handle: (data: string) => void): void =>
      events.addEventListener(name, ({ data }) => {
        handle(data);
        this.onChange();
      });
    listen("error", () => {
      this.isStopped = true;
    });
    listen("open", () => {
      // The server may be a new one, of another scenario even.
      if (this.isStopped) location.reload();
      this.parts.editState = undefined;
    });
    listen("editState", (data) => {
      const editState: EditState = JSON.parse(data);
      if (editState.revision >= (this.parts.editState?.revision ?? 0)) this.parts.editState = editState;
    });
    for (const part of ["editable", "waiting", "report"] as const) {
      listen(part, (data) => {
        this.parts[part] = JSON.parse(data);
      });
    }
  }
}
