import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardAnswer } from "../protocol.js";

/** A fight's board, which steps from one change to the next. */
export function Board({ board: { markup, viewBox, moments } }: { board: BoardAnswer }): JSX.Element {
  const [wanted, setStep] = useState(0);
  const step = Math.min(wanted, moments.length - 1);
  const { round, lines, pieces } = moments[step];
  const button = (label: string, to: number): JSX.Element => (
    <button type="button" disabled={to < 0 || to >= moments.length} onClick={() => setStep(to)}>
      {label}
    </button>
  );
  return (
    <div class="stepper">
      <p class="tabs">
        {button("Back", step - 1)}
        {button("Next", step + 1)}
        <input
          type="range"
          aria-label="The step of the fight"
          max={moments.length - 1}
          value={step}
          onInput={({ currentTarget }) => setStep(Number(currentTarget.value))}
        />
        <span class="note">{round}</span>
      </p>
      <div class="stage">
        <div dangerouslySetInnerHTML={{ __html: markup }} />
        <svg class="board" viewBox={viewBox} role="img" aria-label="The fighters">
          {pieces.map(({ tag, name, side, x, y, life, maxLife }) => (
            <g key={tag} class="piece" style={{ transform: `translate(${x}px, ${y}px)` }}>
              <title>{`${name}: ${life}/${maxLife}`}</title>
              <circle class={`side-${side}`} r={0.38} />
              <text>{tag}</text>
              <rect x={-0.4} y={0.38} width={(0.8 * life) / maxLife} height={0.1} />
            </g>
          ))}
        </svg>
      </div>
      <p class="note">{pieces.map(({ tag, name, life }) => `${tag} ${name} (${life})`).join(", ")}</p>
      <pre aria-live="polite">{lines}</pre>
    </div>
  );
}
