import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { currentView, setView } from "../../../output/page/browser/view.js";
import { counted } from "../../../text/wording.js";
import type { Control, ControlTable } from "../protocol.js";
import type { Connection } from "./connection.js";
import { ControlTableView, type Editing } from "./control-table.js";
import { numberIn, stepOf, stepped, valuesOf, withNumber } from "./values.js";

/** The scenario's values, and the edits made to them. */
export function Editor({ connection }: { connection: Connection }): JSX.Element {
  const [search, setSearch] = useState("");
  const [selected, setSelected] = useState<string>();
  const { tables = [], ai } = connection.parts.editable ?? {};
  const table = tables.find(({ name }) => name === currentView().table) ?? tables[0];
  if (table === undefined) return <p class="note">The values will be here once the scenario has loaded.</p>;
  const controls = [...tables.flatMap((each) => each.controls.flat()), ai];
  const controlAt = (path?: string): Control | undefined =>
    controls.find((control) => control?.path === path) ?? undefined;
  const editing: Editing = {
    shown: valuesOf(connection),
    edit: ({ path }, value, continues) => connection.act({ kind: "edit", path, value, continues }),
    select: ({ path }) => setSelected(path),
  };
  return (
    <>
      <div class="tabs">
        {tables.map(({ name }) => (
          <button key={name} type="button" aria-pressed={name === table.name} onClick={() => setView({ table: name })}>
            {name}
          </button>
        ))}
        <input
          type="search"
          aria-label="Find a name or a field"
          placeholder="Find"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      <Dial key={selected} control={controlAt(selected)} peers={peersOf(tables, selected)} editing={editing} />
      <ControlTableView key={table.name} table={table} search={search} selected={selected} editing={editing} />
      <EditList connection={connection} controlAt={controlAt} />
    </>
  );
}

/** The numbers that the files give the same field in all entries of its table. */
function peersOf(tables: readonly ControlTable[], path: string | undefined): number[] {
  return tables.flatMap(({ controls }) => {
    const field = controls.reduce(
      (found, row) =>
        Math.max(
          found,
          row.findIndex((control) => control?.path === path),
        ),
      -1,
    );
    return controls.flatMap((row) => numberIn(row[field]?.value ?? "none") ?? []);
  });
}

/** Turns the selected value with a pointer. */
function Dial({
  control,
  peers,
  editing,
}: {
  control?: Control;
  peers: readonly number[];
  editing: Editing;
}): JSX.Element {
  const isDragging = useRef(false);
  const reached = useRef<[number, number]>([Infinity, -Infinity]);
  if (control === undefined) {
    return (
      <p class="dial note">
        <span>
          Click a value and type. The arrow keys move about, and <kbd>Shift</kbd> with <kbd>↑</kbd> or <kbd>↓</kbd>{" "}
          changes it by a step.
        </span>
      </p>
    );
  }
  const { value } = editing.shown(control);
  const [own, now] = [numberIn(control.value), numberIn(value)];
  const step = stepOf(control);
  const reach = Math.max(Math.abs(own ?? 0), control.kind === "percent" ? 25 : 5 * step);
  // The ends only ever move outward, so that the scale stays still under the pointer.
  const ends = [...peers, now ?? 0, (own ?? 0) - reach, (own ?? 0) + reach];
  reached.current = [Math.min(reached.current[0], ...ends), Math.max(reached.current[1], ...ends)];
  const least = Math.max(control.least ?? -Infinity, step * Math.floor(reached.current[0] / step));
  const most = Math.min(control.most ?? Infinity, reached.current[1]);
  const stepper = (steps: number, label: string, sign: string): JSX.Element => (
    <button type="button" aria-label={label} onClick={() => editing.edit(control, stepped(control, value, steps))}>
      {sign}
    </button>
  );
  return (
    <div class="dial">
      <span class="which">
        <b>{control.path.replace(/^archetypes\./, "")}</b>{" "}
        <span class="faint">
          {control.value === "" ? "is not in your files" : `is ${control.value} in your files`}
          {control.written && `, written ${control.written}`}
        </span>
      </span>
      {control.kind === "choice" ? (
        <select
          aria-label="Value"
          value={value}
          onChange={({ currentTarget }) => editing.edit(control, currentTarget.value)}
        >
          {control.choices?.map((choice) => (
            <option key={choice} value={choice}>
              {choice}
            </option>
          ))}
        </select>
      ) : (
        <>
          {stepper(-1, "A step down", "−")}
          {own !== undefined && now !== undefined && (
            <input
              type="range"
              aria-label="Value"
              min={least}
              max={most}
              step={step}
              value={now}
              onInput={({ currentTarget }) => {
                const next = withNumber(control, currentTarget.valueAsNumber);
                editing.edit(control, next, isDragging.current);
                isDragging.current = true;
              }}
              onPointerDown={() => {
                isDragging.current = false;
              }}
              onKeyDown={() => {
                isDragging.current = false;
              }}
            />
          )}
          {stepper(1, "A step up", "+")}
          <output>{value}</output>
        </>
      )}
    </div>
  );
}

function EditList({
  connection,
  controlAt,
}: {
  connection: Connection;
  controlAt(path: string): Control | undefined;
}): JSX.Element {
  const { edits = [], flags = "" } = connection.parts.editState ?? {};
  const save = async (): Promise<void> => {
    const patch = await connection.ask({ about: "patch" });
    if (patch === undefined) return;
    const href = URL.createObjectURL(new Blob([patch.text], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: patch.name }).click();
  };
  if (edits.length === 0) return <p class="edits note">No edits. This page never changes your files.</p>;
  return (
    <details class="edits" open={innerWidth > 900}>
      <summary>
        <b>{counted(edits.length, "edit")}</b>
      </summary>
      <ul>
        {edits.map(([path, value]) => (
          <li key={path}>
            <span>{path.replace(/^archetypes\./, "")}</span>
            <span>
              <s class="faint">{controlAt(path)?.value}</s> <b>{value}</b>
            </span>
            <button
              type="button"
              aria-label={`Take back ${path}`}
              title="Take back"
              onClick={() => connection.act({ kind: "edit", path, value: "" })}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      <div class="copyable">
        <pre>{flags}</pre>
        <button type="button" class="copy" aria-live="polite">
          Copy
        </button>
      </div>
      <button type="button" disabled={!["sharpening", "settled"].includes(connection.phase)} onClick={save}>
        Save as a patch file
      </button>{" "}
      <button type="button" onClick={() => connection.act({ kind: "reset" })}>
        Take all back
      </button>
    </details>
  );
}
