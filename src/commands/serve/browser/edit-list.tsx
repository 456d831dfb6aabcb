import type { JSX } from "preact";
import { counted } from "../../../text/wording.js";
import type { Control, PatchFile } from "../protocol.js";
import type { Connection } from "./connection.js";

/** Where style.css lays the open list over the values. */
const SMALL_SCREEN = "(max-width: 40rem), (max-height: 34rem)";

function save({ name, text }: PatchFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** The edits, and the ways to take them away. */
export function EditList({
  connection,
  controlAt,
}: {
  connection: Connection;
  controlAt(path: string): Control | undefined;
}): JSX.Element {
  const { edits = [], flags = "", patch } = connection.parts.editState ?? {};
  const isStopped = connection.phase === "stopped";
  if (edits.length === 0) return <p class="edits note">No edits. This page never changes your files.</p>;
  return (
    <details class="edits" open={!matchMedia(SMALL_SCREEN).matches}>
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
              disabled={isStopped}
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
      <button type="button" disabled={!patch} onClick={() => patch && save(patch)}>
        Save as a patch file
      </button>{" "}
      <button type="button" disabled={isStopped} onClick={() => connection.act({ kind: "reset" })}>
        Take all back
      </button>
    </details>
  );
}
