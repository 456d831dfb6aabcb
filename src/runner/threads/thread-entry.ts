import type { Job } from "../job.js";
import playJob from "./worker.js";

// A plug-in's log is no result, also where fairfight is a library in a program that prints its own.
globalThis.console = new console.Console(process.stderr);

/** Answers in JSON, which takes half as long to read as a structured clone of a tally's many small lists. */
export default async function answer(task: { job: Job; pulse: Int32Array }): Promise<string> {
  return JSON.stringify(await playJob(task));
}
