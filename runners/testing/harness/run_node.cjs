// Runs one test file as `node FILE` would, and tells the supervisor how it went.
// Arguments: the file, the line at which its tests begin, and the stems of the solution's files.
"use strict";

const fs = require("fs");
const { parse } = require("path");
const Module = require("module");
const { fileURLToPath, pathToFileURL } = require("url");

const [file, testsFrom, ...ownStems] = process.argv.splice(2);
const secret = fs.readFileSync(0, "utf8").trim();
const state = { hasBegun: false, hasEnded: false, assertions: 0, waiting: 0, exitedEarly: false };

function say(...parts) {
  const escaped = parts.map((part) => String(part).slice(0, 2000).replace(/[%\t\n]/g, encodeURIComponent));
  const line = Buffer.from(`\n${[secret, ...escaped].join("\t")}\n`);
  for (let written = 0; written < line.length; ) {
    try {
      written += fs.writeSync(1, line, written);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const exit = process.exit.bind(process);

function end(outcome, exception, message) {
  if (state.hasEnded) return;
  state.hasEnded = true;
  say("end", "", "main", outcome, exception, message);
  say("done");
  exit(0);
}

/** The file and line that called `callee`. */
function callerOf(callee) {
  const holder = {};
  Error.captureStackTrace(holder, callee);
  const [, place = "", line] = /(?:\(|at )((?:file:)?\/.+):(\d+):\d+\)?$/m.exec(holder.stack) ?? [];
  return { path: place.startsWith("file:") ? fileURLToPath(place) : place, line: Number(line) };
}

const isInTests = ({ path, line }) => path === file && line >= Number(testsFrom);
const isInSolution = (place) =>
  place.path === file ? !isInTests(place) : ownStems.includes(parse(place.path).name);

// Node's own only prints. The answer's examples, which run before the tests, decide nothing.
function consoleAssert(holds) {
  const place = holds && state.assertions ? null : callerOf(consoleAssert);
  if (!state.hasBegun || (place && isInSolution(place))) return;
  state.assertions += 1;
  if (!holds) end("failed", "AssertionError", callAt(place));
}

/** An assertion's own text stands in for its message. It may take several lines. */
function callAt({ path, line }) {
  let text = "";
  for (const next of fs.readFileSync(path || file, "utf8").split("\n").slice(line - 1, line + 9)) {
    text += ` ${next.trim()}`;
    if (text.split("(").length <= text.split(")").length) break;
  }
  return text.trim();
}

function counted(target) {
  return new Proxy(target, {
    apply(assertion, self, values) {
      state.assertions += 1;
      return Reflect.apply(assertion, self, values);
    },
    get(assertions, name) {
      const value = assertions[name];
      return typeof value === "function" && /^[a-z]/.test(String(name)) ? counted(value) : value;
    },
  });
}

const load = Module._load;
Module._load = function (name, parent, ...rest) {
  const loaded = load.call(this, name, parent, ...rest);
  return state.hasBegun && /^(node:)?assert(\/strict)?$/.test(name) ? counted(loaded) : loaded;
};

console.assert = consoleAssert;
process.exit = function ownExit(status) {
  state.exitedEarly = !isInTests(callerOf(ownExit));
  exit(status ?? process.exitCode);
};

globalThis.lintlake = {
  /** The solution has loaded, and was not the main module. Its tests are. */
  begin(require, module) {
    state.hasBegun = true;
    console.assert = consoleAssert;
    if (require) require.main = module;
  },
  /** Node ends quietly when a promise can never settle. */
  wait(result) {
    if (!(result instanceof Promise)) return result;
    state.waiting += 1;
    return result.finally(() => (state.waiting -= 1));
  },
  /** `mustAssert`: the tests have assertions, of a kind that is counted. */
  finish(mustAssert) {
    state.mustAssert = mustAssert;
  },
};

function fail(error) {
  const isAssertion = error?.code === "ERR_ASSERTION";
  const kind = /MODULE_NOT_FOUND$/.test(error?.code) ? "ModuleNotFound" : (error?.name ?? "Error");
  end(isAssertion ? "failed" : "error", kind, error?.message ?? error);
}

process.on("uncaughtException", (error) => {
  // node:test listens too, and then fails the test that threw.
  if (process.listenerCount("uncaughtException") === 1) fail(error);
});
process.on("exit", (status) => {
  if (state.hasEnded) return;
  if (state.exitedEarly || !state.hasBegun) return say("early");
  if (state.waiting && !status) return end("error", "EarlyExit", "a test waits for what never happens");
  if (state.mustAssert && !state.assertions && !status) {
    return end("not run", "", "none of the test's assertions was reached");
  }
  say("exit");
});

say("ready");
say("start", "", "main");
if (file.endsWith(".mjs")) {
  // Tests in the style of CommonJS may follow a solution that is a module.
  Object.assign(globalThis, { require: Module.createRequire(file), module: { exports: {} } });
  import(pathToFileURL(file)).catch(fail);
} else {
  try {
    require(file);
  } catch (error) {
    fail(error);
  }
}
