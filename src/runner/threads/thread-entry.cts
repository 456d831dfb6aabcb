// A plug-in's log is no result, also where fairfight is a library in a program that prints its own.
globalThis.console = new console.Console(process.stderr);

// Piscina would `require` the worker, and Node.js aborts the whole process if a thread is ended while it requires an
// ES module. Being ended during an `import` is safe.
module.exports = import("./worker.js").then((worker) => worker.default);
