import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentView, setView } from "../../../output/page/browser/view.js";
import type { Control } from "../protocol.js";
import type { Connection } from "./connection.js";
import { ControlTableView, type Editing } from "./control-table.js";
import { Dial } from "./dial.js";
import { EditList } from "./edit-list.js";
import { valuesOf } from "./values.js";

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
  const control = controlAt(selected);
  const editing: Editing = {
    shown: valuesOf(connection),
    edit: (control, value, continues) => connection.edit(control, value, continues),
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
      {control ? (
        <Dial key={selected} control={control} connection={connection} editing={editing} />
      ) : (
        <p class="dial note">
          <span>
            Click a value and type. The arrow keys move about, and <kbd>Shift</kbd> with <kbd>↑</kbd> or <kbd>↓</kbd>{" "}
            changes it by a step.
          </span>
        </p>
      )}
      <ControlTableView key={table.name} table={table} search={search} selected={selected} editing={editing} />
      <EditList connection={connection} controlAt={controlAt} />
    </>
  );
}
