// The simulator's process. See supervisor.ts for why it has one.
import { onEachInput } from "../../../scenario/read/inputs.js";
import type { FromSimulator, ToSimulator } from "../protocol.js";
import { Simulator } from "./simulator.js";

function tell(message: FromSimulator): void {
  if (process.connected) process.send?.(message);
}

// As each is read, so that a file which breaks the loading, or hangs it, is watched too.
onEachInput((file) => tell({ kind: "input", file }));
// An orderly exit would wait for a thread that is stuck in a plug-in.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
// Ctrl-C reaches both processes, and the server ends this one.
process.on("SIGINT", () => {});

let simulator: Simulator;
process.on("message", (message: ToSimulator) => {
  if (message.kind === "start") {
    simulator = new Simulator(message.options, message.pinned, tell);
    tell({ kind: "ready" });
  } else if (message.kind === "assignment") void simulator.play(message.assignment).then(() => tell({ kind: "ready" }));
  else void simulator.answer(message.question).then((answer) => tell({ kind: "answer", id: message.id, answer }));
});
