// Runs a script on a worker thread, where the system will not give the main one a large stack.
"use strict";

const { Worker } = require("node:worker_threads");

const [stackMib, script, ...argv] = process.argv.slice(2);
const worker = new Worker(script, {
    argv,
    resourceLimits: { stackSizeMb: Number(stackMib) },
    // Forwarding the worker's streams would make the descriptors behind them non-blocking.
    stdout: true,
    stderr: true,
});
worker.on("error", (error) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    // As Node does when the main thread's heap is full.
    process.abort();
});
worker.on("exit", (code) => process.exit(code));
