import type { JSX } from "preact";
import { counted } from "../../../text/wording.js";
import type { PageAction } from "../protocol.js";
import type { Connection, Phase } from "./connection.js";
import { valuesOf } from "./values.js";

const PHASES: Record<Phase, string> = {
  working: "Playing",
  sharpening: "Sharpening",
  settled: "Settled",
  stale: "Stale",
  stopped: "Stopped",
};

/** How far the figures have got, and what acts on the whole page. */
export function Toolbar({ connection }: { connection: Connection }): JSX.Element {
  const {
    phase,
    parts: { editState, waiting, report, editable },
  } = connection;
  const isCurrent = phase === "sharpening" || phase === "settled";
  const button = (
    kind: Exclude<PageAction["kind"], "edit">,
    label: string,
    title: string,
    isEnabled = false,
  ): JSX.Element => (
    <button
      type="button"
      title={title}
      disabled={!isEnabled || phase === "stopped"}
      onClick={() => connection.act({ kind })}
    >
      {label}
    </button>
  );
  const wait = phase === "working" && waiting?.revision === editState?.revision ? waiting : undefined;
  const progress = wait ? wait.begun / wait.all : isCurrent ? (report?.progress ?? 0) : 0;
  const ai = editable?.ai;
  const level = ai && valuesOf(connection)(ai).value;
  return (
    <>
      <span class="phase">
        <b role="status">{wait?.isLearning ? "Learning" : PHASES[phase]}</b>{" "}
        {wait && `${wait.begun} of ${counted(wait.all, "matchup")}`}{" "}
        {report && isCurrent && counted(report.fights, "fight")}
      </span>
      {ai && (
        <fieldset class="switch">
          <legend>AI</legend>
          {ai.choices?.map((value) => (
            <button
              key={value}
              type="button"
              aria-pressed={value === level}
              disabled={phase === "stopped"}
              onClick={() => connection.act({ kind: "edit", path: ai.path, value })}
            >
              {value}
            </button>
          ))}
        </fieldset>
      )}
      <span class="actions">
        {button("reload", "Reread", "Read the files again, if a save was missed", true)}
        {button("undo", "Undo", "Ctrl+Z", editState?.canUndo || connection.hasBadEdit)}
        {button("redo", "Redo", "Ctrl+Shift+Z", editState?.canRedo)}
        {button(
          "pin",
          report?.isPinned ? "Pinned" : "Pin",
          "Measure changes from this state",
          isCurrent && !report?.isPinned,
        )}
      </span>
      <span class="progress" style={{ width: `${100 * progress}%` }} />
    </>
  );
}

/** What is wrong, above the figures that it leaves stale; and the links to them. */
export function Notices({ connection }: { connection: Connection }): JSX.Element {
  const {
    phase,
    refusal,
    parts: { editState, report },
  } = connection;
  const problems = editState?.problems ?? [];
  const drop = connection.hasBadEdit && (
    <button type="button" title="Escape" onClick={() => connection.act({ kind: "undo" })}>
      Drop this edit
    </button>
  );
  return (
    <>
      <nav aria-label="Sections">
        {report?.sections.map(({ id, heading }) => (
          <a key={id} href={`#${id}`}>
            {heading}
          </a>
        ))}
      </nav>
      <div role="alert">
        {phase === "stopped" && (
          <p class="problem">
            <b>The server has stopped,</b> so these figures are stale. Start <code>fairfight serve</code> again, and
            this page will reload. Copy or save your edits first if you want to keep them.
          </p>
        )}
        {refusal && (
          <p class="problem">
            {refusal.text} {drop}
          </p>
        )}
        {phase !== "stopped" && problems.length > 0 && (
          <div class="problem">
            <b>{report ? "These figures are stale." : "There are no figures yet."}</b> They will follow as soon as this
            is mended.
            <ul>
              {problems.map(({ text }) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
            {!refusal && drop}
          </div>
        )}
      </div>
    </>
  );
}
