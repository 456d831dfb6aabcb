import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Chapter } from "../../replay/chapters.js";
import type { ToldFight } from "../protocol.js";

/** A longer fight starts with only its first part unfolded. */
const MOST_UNFOLDED = 30;

function Lives({ fighters }: Pick<Chapter, "fighters">): JSX.Element {
  return (
    <span class="lives">
      {fighters.map(({ name, side, life, maxLife }, i) => (
        <span
          key={i}
          class={`life of-${side}${life === 0 ? " fallen" : ""}`}
          style={{ "--share": life / maxLife }}
          title={`${name}: ${life}/${maxLife}`}
        >
          {name} <b>{life}</b>
        </span>
      ))}
    </span>
  );
}

function Lines({ lines }: Pick<Chapter, "lines">): JSX.Element {
  return (
    <ul>
      {lines.map((line, i) => (
        <li key={i} class={line.startsWith(" ") ? "further" : undefined}>
          {line.trimStart()}
        </li>
      ))}
    </ul>
  );
}

/** A fight's lines, folded by round or by time. Beside each title is the life that the fighters have at its end. */
export function Commentary({ told: { title, chapters, ending } }: { told: ToldFight }): JSX.Element {
  const foldable = chapters.flatMap(({ title, lines }, i) => (title !== undefined && lines.length > 0 ? i : []));
  const isShort = chapters.reduce((sum, { lines }) => sum + lines.length, 0) <= MOST_UNFOLDED;
  /** What the reader has chosen for all of them, and since then for some. */
  const [all, setAll] = useState<boolean>();
  const [chosen, setChosen] = useState<Readonly<Record<number, boolean>>>({});
  const isOpen = (i: number): boolean => chosen[i] ?? all ?? (isShort || i === foldable[0]);
  const areAllOpen = foldable.every(isOpen);
  const turnAll = (): void => {
    setAll(!areAllOpen);
    setChosen({});
  };
  return (
    <div class="commentary">
      <p class="title">{title}</p>
      <p class="ending">{ending}</p>
      {foldable.length > 1 && (
        <button type="button" class="fold" onClick={turnAll}>
          {areAllOpen ? "Fold all" : "Unfold all"}
        </button>
      )}
      {chapters.map(({ title, lines, fighters }, i) => {
        if (title === undefined) return <Lines key={i} lines={lines} />;
        if (lines.length === 0) return <h4 key={i}>{title}</h4>;
        const fold = (event: Event): void => {
          event.preventDefault();
          setChosen((before) => ({ ...before, [i]: !isOpen(i) }));
        };
        return (
          <details key={i} open={isOpen(i)}>
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control, and a key clicks it too. */}
            <summary onClick={fold}>
              <h4>{title}</h4>
              <Lives fighters={fighters} />
            </summary>
            {isOpen(i) && <Lines lines={lines} />}
          </details>
        );
      })}
    </div>
  );
}
