// Piscina would `require` the worker, and Node.js aborts the whole process if a thread is ended while it requires an
// ES module. Being ended during an `import` is safe.
module.exports = import("./worker.js").then((worker) => worker.default);
