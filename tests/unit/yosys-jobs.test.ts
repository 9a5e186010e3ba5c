// How the page shares, cancels and limits the jobs of Yosys, with a stand-in for the worker and the clock.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sharedWork } from "../../web/src/app/shared-work.ts";

let worker = null;
let downloads = null;
let compileInBrowser = null;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Asks for a compilation that takes `ms`. */
function ask(top, ms) {
  const controller = new AbortController();
  const asked = { abort: () => controller.abort(), outcome: "waiting" };
  compileInBrowser({ top, parameters: { ms }, files: [] }, controller.signal).then(
    (value) => Object.assign(asked, { outcome: value }),
    (error) => Object.assign(asked, { outcome: error.name === "AbortError" ? "aborted" : error.message }),
  );
  return asked;
}

beforeEach(async () => {
  vi.useFakeTimers();
  vi.resetModules();
  worker = { begun: [], stops: 0, memory: 0 };
  downloads = [];
  let fail = () => {};
  const api = {
    compile(_, { top, parameters }) {
      worker.begun.push(top);
      return new Promise((resolve, reject) => {
        fail = reject;
        setTimeout(resolve, parameters.ms, `${top} compiled`);
      });
    },
    peakMemoryBytes: async () => worker.memory,
  };
  function stop(reason) {
    worker.stops++;
    fail(new Error(reason));
  }
  function download(signal) {
    downloads.push(signal);
    return sleep(30_000).then(() => ({}));
  }
  vi.doMock("../../web/src/app/workers/clients.ts", () => ({ yosys: Object.assign((call) => call(api), { stop }) }));
  vi.doMock("../../web/src/app/workers/yosys-file.ts", () => ({ loadYosys: sharedWork(download) }));
  ({ compileInBrowser } = await import("../../web/src/app/workers/yosys.ts"));
});

afterEach(() => vi.useRealTimers());

async function load() {
  ask("first", 0);
  await pass(31_000);
  worker.begun = [];
}

test("typing does not start the download again, and only the last text is compiled", async () => {
  for (let key = 0; key < 10; key++) {
    const asked = ask(`text ${key}`, 10);
    await pass(100);
    asked.abort();
    await pass(1000);
    expect(asked.outcome).toBe("aborted");
  }
  const last = ask("last", 10);
  await pass(30_000);
  expect([last.outcome, worker.begun, downloads.length]).toEqual(["last compiled", ["last"], 1]);
});

test("a download that nobody waits for is ended, and the next job starts another", async () => {
  ask("left", 10).abort();
  await pass(20_000);
  const next = ask("next", 10);
  await pass(31_000);
  expect([next.outcome, downloads.map(({ aborted }) => aborted)]).toEqual(["next compiled", [true, false]]);
});

test("two askers share one compilation, which outlives one of them and is remembered", async () => {
  await load();
  const [one, other] = [ask("same", 5000), ask("same", 5000)];
  await pass(1000);
  one.abort();
  await pass(5000);
  const later = ask("same", 5000);
  await pass(1);
  expect([one, other, later].map(({ outcome }) => outcome)).toEqual(["aborted", "same compiled", "same compiled"]);
  expect(worker).toMatchObject({ begun: ["same"], stops: 0 });
});

test.each([
  ["short", 200, 0],
  ["long", 50_000, 1],
])("a %s job that is aborted gives way, and one that has not begun never does", async (_, ms, stops) => {
  await load();
  const [running, waiting, next] = [ask("running", ms), ask("waiting", 10), ask("next", 10)];
  await pass(50);
  running.abort();
  waiting.abort();
  await pass(1);
  expect([running.outcome, waiting.outcome]).toEqual(["aborted", "aborted"]);
  await pass(600);
  expect(next.outcome).toBe("next compiled");
  expect(worker).toMatchObject({ begun: ["running", "next"], stops: stops && expect.toSatisfy((count) => count > 0) });
});

test("a job past its time is stopped in plain words, spares the next, and is not remembered", async () => {
  await load();
  const [endless, next] = [ask("endless", 1e9), ask("next", 50_000)];
  await pass(111_000);
  expect([endless.outcome, next.outcome]).toEqual([expect.stringMatching(/stopped after 60 seconds/), "next compiled"]);
  ask("endless", 1e9);
  await pass(1);
  expect(worker.begun).toEqual(["endless", "next", "endless"]);
});

test("a worker that took much memory is ended after its job", async () => {
  await load();
  worker.memory = 800e6;
  const large = ask("large", 10);
  await pass(20);
  expect([large.outcome, worker.stops]).toEqual(["large compiled", 1]);
});
