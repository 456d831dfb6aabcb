import type { Coach } from "../../../runner/lessons/coach.js";
import { chaptersOf } from "../../replay/chapters.js";
import { replay, seatsFrom } from "../../replay/replay.js";
import { endingOf, titleOf } from "../../replay/view.js";
import { MatchupData } from "../../run/page/matchup-data.js";
import { pageData } from "../../run/page/run-page.js";
import { RunReport } from "../../run/report.js";
import type { Answers, Question } from "../protocol.js";
import { boardAnswer } from "./board.js";
import type { Ledger } from "./ledger.js";

/** What is too large to send with every report. Undefined for a matchup that the ledger does not have. */
export async function answerTo(
  { about, a, b, fight = 1, working }: Question,
  ledger: Ledger,
  coach: Coach,
): Promise<Answers[keyof Answers] | undefined> {
  const batch = ledger.batches.find(({ matchup, team }) => matchup.a === a && matchup.b === b && !team);
  const tally = batch?.account.tally;
  if (!batch || !tally) return undefined;
  if (about === "replay") {
    const played = replay(ledger.scenario, batch.matchup, { fight, working }, await seatsFrom(coach, batch.packed));
    const told = { title: titleOf(played), chapters: chaptersOf(played), ending: endingOf(played) };
    return { told, board: boardAnswer(played) };
  }
  const report = new RunReport(ledger.setup, new MatchupData(1, 0));
  report.add({ matchup: batch.matchup, probe: batch.probe, tally });
  return pageData(ledger.setup, [], report.shown);
}
