import { get } from "node:http";
import { createInterface } from "node:readline";
import { onTestFinished, vi } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { serve } from "../../src/commands/serve/serve.js";
import { folderWith } from "../support/files.js";

export const FIGHTS = 3_000;

/** Waits until `check` stops throwing. The limit only stops a hang. */
export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 20 });

/** Serves a scenario until the test ends. */
export async function served(file, options = {}) {
  const live = await serve(file, { port: 0, workers: 1, fights: FIGHTS, ...options });
  onTestFinished(() => live.close());
  return live;
}

/** Follows the server as a page does. `parts` has the latest of each event, and `reports` every report. */
export function follow({ address }) {
  const parts = {};
  const reports = [];
  const request = get(`${address}events`, (response) => {
    let event = "";
    createInterface({ input: response })
      .on("error", () => {})
      .on("line", (line) => {
        if (line.startsWith("event: ")) event = line.slice(7);
        if (!line.startsWith("data: ")) return;
        parts[event] = JSON.parse(line.slice(6));
        if (event === "report") reports.push(parts.report);
      });
  }).on("error", () => {});
  onTestFinished(() => request.destroy());
  const post = (body) =>
    fetch(`${address}actions`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  /** The settled report of that revision or a later one. */
  const settled = (revision = 1) =>
    eventually(() => {
      const { report, editState } = parts;
      if (report?.isSettled && report.revision >= revision && report.revision === editState.revision) return report;
      throw new Error(`not settled: ${JSON.stringify(editState)}`);
    });
  const act = async (body) => settled((await (await post(body)).json()).revision);
  return { parts, reports, post, settled, act, edit: (path, value) => act({ kind: "edit", path, value }) };
}

/** Each matchup's sides and counts, as a report has them. */
export function countsIn({ data: { words, matchups, probed } }) {
  return matchups
    .filter(([a, b]) => a !== b || !probed.includes(a))
    .map(([a, b, fights, aWins, bWins, draws]) => [words[a], words[b], fights, aWins, bWins, draws]);
}

export function ranWith(file, options = {}) {
  return run(file, { out: folderWith(), workers: 1, fights: FIGHTS, ...options });
}

export function countsOf({ matchups }) {
  return matchups.map(({ a, b, fights, aWins, bWins, draws }) => [a, b, fights, aWins, bWins, draws]);
}

/** The parts of a replay, put together as the command prints them for a game with no map. */
export function asPrinted({ title, chapters, ending }) {
  const lines = chapters.flatMap((each) => [
    ...(each.title ? ["", each.title] : []),
    ...each.lines.map((line) => `  ${line}`),
  ]);
  return [title, ...lines, "", ending].join("\n");
}
