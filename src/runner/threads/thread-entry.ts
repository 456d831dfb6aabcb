export { default } from "./worker.js";

// A plug-in's log is no result, also where fairfight is a library in a program that prints its own.
globalThis.console = new console.Console(process.stderr);
