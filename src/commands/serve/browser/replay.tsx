import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentView, setView } from "../../../output/page/browser/view.js";
import type { Matchup } from "../../../scenario/matchups.js";
import type { Answers } from "../protocol.js";
import { Board } from "./board.js";
import { Commentary } from "./commentary.js";
import type { Connection } from "./connection.js";
import { whyNoReplay } from "./no-replay.js";

const TITLES = ["A typical fight", "The shortest", "The longest"];

/** One fight of the matchup, blow by blow. It is played again after each edit, on the same dice. */
export function Replay({
  connection,
  matchup: { a, b },
  notable,
}: {
  connection: Connection;
  matchup: Matchup;
  notable: readonly number[];
}): JSX.Element {
  const fight = currentView().fight ? Number(currentView().fight) || 0 : undefined;
  const working = currentView().working !== undefined;
  const revision = connection.parts.report?.revision;
  const [answer, setAnswer] = useState<Partial<Answers["replay"]>>();
  useEffect(() => {
    let isWanted = true;
    if (fight !== undefined)
      void connection.ask({ about: "replay", a, b, fight, working }).then((told) => isWanted && setAnswer(told ?? {}));
    return () => {
      isWanted = false;
    };
  }, [a, b, fight, working, revision]);
  return (
    <>
      <h3>Watch a fight</h3>
      <p class="tabs">
        {notable.map((number, i) => (
          <button
            key={TITLES[i]}
            type="button"
            aria-pressed={number === fight}
            onClick={() => setView({ fight: number === fight ? undefined : String(number) })}
          >
            {TITLES[i]}
          </button>
        ))}
        <input
          type="number"
          min={1}
          aria-label="The number of a fight"
          placeholder="Fight no."
          defaultValue={fight}
          key={fight}
          onChange={({ currentTarget }) => setView({ fight: currentTarget.value || undefined })}
        />
        <label>
          <input
            type="checkbox"
            checked={working}
            onChange={() => setView({ working: working ? undefined : "shown" })}
          />{" "}
          Show the working
        </label>
      </p>
      {fight !== undefined && answer?.board && <Board key={`${a} ${b} ${fight}`} board={answer.board} />}
      {fight !== undefined &&
        answer &&
        (answer.told === undefined ? (
          <p class="note">{whyNoReplay(fight, connection.phase)}</p>
        ) : (
          <Commentary key={`${a} ${b} ${fight}`} told={answer.told} />
        ))}
    </>
  );
}
