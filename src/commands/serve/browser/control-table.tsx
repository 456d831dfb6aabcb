import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../../text/wording.js";
import type { Control, ControlTable } from "../protocol.js";
import { asTyped, stepped } from "../stepping.js";
import type { Shown } from "./values.js";

/** A larger table is narrowed with the search box. */
const MOST_CONTROLS = 3_000;
const MOVES = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["Enter", [1, 0]],
]);

export interface Editing {
  shown(control: Control): Shown;
  edit(control: Control, value: string, continues?: boolean): void;
  select(control: Control): void;
}

/** The places of the names that hold one of the words; or of all, if none does. */
function matching(names: readonly string[], words: readonly string[]): { places: number[]; isFound: boolean } {
  const places = names.flatMap((name, place) => (words.some((word) => name.toLowerCase().includes(word)) ? place : []));
  return { places: places.length > 0 ? places : [...names.keys()], isFound: places.length > 0 };
}

/** The list of edits and the slider take their room from the table, and must not cover the value in hand. */
function keepSelectedInView(box: HTMLElement | null): (() => void) | undefined {
  if (box === null) return undefined;
  const observer = new ResizeObserver(() =>
    box.querySelector(".selected")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
  );
  observer.observe(box);
  return () => observer.disconnect();
}

export function ControlTableView({
  table,
  search,
  selected,
  editing,
}: {
  table: ControlTable;
  search: string;
  selected?: string;
  editing: Editing;
}): JSX.Element {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const [entries, fields] = [matching(table.entries, words), matching(table.fields, words)];
  if (words.length > 0 && !entries.isFound && !fields.isFound)
    return <p class="note">Nothing in {table.name} has that name.</p>;
  const filled = fields.places.filter((field) => entries.places.some((entry) => table.controls[entry][field]));
  const listed = entries.places.slice(0, Math.ceil(MOST_CONTROLS / filled.length));
  // The longer list runs down the page.
  const isTurned = table.fields.length > table.entries.length || table.entries[0] === "";
  const [rows, columns] = isTurned ? [filled, listed] : [listed, filled];
  const [rowNames, columnNames] = isTurned ? [table.fields, table.entries] : [table.entries, table.fields];
  const controlAt = (row: number, column: number): Control | null =>
    isTurned ? table.controls[column][row] : table.controls[row][column];
  const stop = rows.flatMap((row) => columns.flatMap((column) => controlAt(row, column) ?? []));
  const tabStop = stop.find(({ path }) => path === selected) ?? stop[0];
  return (
    <div class="grid scroll" ref={keepSelectedInView}>
      <table aria-label={table.name}>
        {columnNames[0] !== "" && (
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column} scope="col">
                  {columnNames[column]}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            <tr key={rowNames[row]}>
              <th scope="row">
                <span>{rowNames[row]}</span>
              </th>
              {columns.map((column) => {
                const control = controlAt(row, column);
                return (
                  <td key={columnNames[column]}>
                    {control && (
                      <ControlInput
                        control={control}
                        isSelected={control.path === selected}
                        isTabStop={control === tabStop}
                        editing={editing}
                      />
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {listed.length < entries.places.length && (
        <p class="note">Search to find the other {grouped(entries.places.length - listed.length)}.</p>
      )}
    </div>
  );
}

function ControlInput({
  control,
  isSelected,
  isTabStop,
  editing,
}: {
  control: Control;
  isSelected: boolean;
  isTabStop: boolean;
  editing: Editing;
}): JSX.Element {
  const { value, state } = editing.shown(control);
  const box = useRef<HTMLInputElement>(null);
  const put = (input: HTMLInputElement, text: string): void => {
    delete input.dataset.typing;
    input.value = text;
    if (input === document.activeElement) input.select();
  };
  // What is being typed stays, whatever comes from the server meanwhile.
  useLayoutEffect(() => {
    if (box.current && !box.current.dataset.typing && box.current.value !== value) put(box.current, value);
  });
  const commit = (input: HTMLInputElement, text = asTyped(control, input.value)): void => {
    put(input, text);
    if (text !== value) editing.edit(control, text);
  };

  function press(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    const [down, across] = MOVES.get(event.key) ?? [0, 0];
    const isStep = event.shiftKey && event.key !== "Enter" && down !== 0;
    if (event.key === "Escape" && input.dataset.typing) put(input, value);
    else if (isStep) commit(input, stepped(control, asTyped(control, input.value), -down * (event.altKey ? 10 : 1)));
    else if (event.key === "F2") openText(input);
    else if (!event.altKey && (down !== 0 || (across !== 0 && !event.shiftKey && isAtEdge(input, across)))) {
      commit(input);
      neighborOf(input, event.shiftKey ? -down : down, across)?.focus();
    } else return;
    event.preventDefault();
  }

  return (
    <input
      ref={box}
      class={[state, isSelected && "selected", control.written && "param"].filter(Boolean).join(" ")}
      style={{ minWidth: `${Math.min(isSelected ? 40 : 9, value.length) + 1.5}ch` }}
      aria-label={control.path}
      aria-invalid={state === "wrong"}
      tabIndex={isTabStop ? 0 : -1}
      size={1}
      title={value.length > 9 ? value : undefined}
      placeholder="·"
      autocomplete="off"
      spellcheck={false}
      onInput={({ currentTarget }) => {
        currentTarget.dataset.typing = "yes";
      }}
      onMouseDown={(event) => {
        const input = event.currentTarget;
        if (input.dataset.typing || event.button !== 0) return;
        // As in a spreadsheet, a click takes the whole value, which typing then replaces.
        event.preventDefault();
        input.focus();
        input.select();
      }}
      onDblClick={({ currentTarget }) =>
        control.kind === "formula" && !currentTarget.dataset.typing && openText(currentTarget)
      }
      onFocus={({ currentTarget }) => {
        currentTarget.select();
        editing.select(control);
      }}
      onBlur={({ currentTarget }) => currentTarget.dataset.typing && commit(currentTarget)}
      onKeyDown={press}
    />
  );
}

/** Lets a part of the text be edited. */
function openText(input: HTMLInputElement): void {
  input.dataset.typing = "yes";
  input.setSelectionRange(input.value.length, input.value.length);
}

/** Whether an arrow key has nowhere left to go in the text. */
function isAtEdge({ selectionStart, selectionEnd, value }: HTMLInputElement, across: number): boolean {
  const isAll = selectionStart === 0 && selectionEnd === value.length;
  return isAll || (selectionStart === selectionEnd && selectionEnd === (across < 0 ? 0 : value.length));
}

/** The nearest control that way which holds a value. */
function neighborOf(input: HTMLInputElement, down: number, across: number): HTMLInputElement | undefined {
  const { rows } = input.closest("table") as HTMLTableElement;
  let [row, column] = [
    (input.closest("tr") as HTMLTableRowElement).rowIndex,
    (input.closest("td") as HTMLTableCellElement).cellIndex,
  ];
  for (;;) {
    [row, column] = [row + down, column + across];
    const place = rows[row]?.cells[column];
    const found = place?.querySelector("input");
    if (found || !place) return found ?? undefined;
  }
}
