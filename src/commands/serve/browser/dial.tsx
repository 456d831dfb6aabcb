import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Control } from "../protocol.js";
import { numberIn, stepOf, stepped, withNumber } from "../stepping.js";
import type { Connection } from "./connection.js";
import type { Editing } from "./control-table.js";

const ASK_MILLISECONDS = 150;

/** The numbers that the files give the same field in all entries of its table. */
function peersOf({ parts: { editable } }: Connection, { path }: Control): number[] {
  return (editable?.tables ?? []).flatMap(({ controls }) => {
    const field = controls.map((row) => row.findIndex((control) => control?.path === path)).find((place) => place >= 0);
    return field === undefined ? [] : controls.flatMap((row) => numberIn(row[field]?.value ?? "none") ?? []);
  });
}

/** Turns the selected value with a pointer. */
export function Dial({
  control,
  connection,
  editing,
}: {
  control: Control;
  connection: Connection;
  editing: Editing;
}): JSX.Element {
  const isDragging = useRef(false);
  const reached = useRef<[number, number]>([Infinity, -Infinity]);
  const [feeds, setFeeds] = useState(0);
  useEffect(() => {
    if (control.kind === "choice" || numberIn(control.value) === undefined) return;
    // The arrow keys pass over many values, and each question has the scenario loaded once more.
    const timer = setTimeout(
      async () => setFeeds((await connection.ask({ about: "reach", path: control.path })) ?? 0),
      ASK_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [control]);
  const { value } = editing.shown(control);
  const [own, now] = [numberIn(control.value), numberIn(value)];
  const step = stepOf(control);
  const reach = Math.max(
    Math.abs(own ?? 0),
    step * Math.round(feeds / step),
    control.kind === "percent" ? 25 : 5 * step,
  );
  // The ends only ever move outward, so that the scale stays still under the pointer.
  const ends = [...peersOf(connection, control), now ?? 0, (own ?? 0) - reach, (own ?? 0) + reach];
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
          {control.value === ""
            ? "is not in your files"
            : `is ${control.value} ${control.isDefault ? "by default" : "in your files"}`}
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
