import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { ladderscope, scratchFolder } from "../support/commands.ts";

const scratch = scratchFolder(afterAll);
const toy = "--design protected-ladder --curve toy-8 --k 45".split(" ");
const traces = (name, more) =>
  ladderscope("traces", ...toy, "--count", "5", "--out", scratch(name), ...more.split(" "));

test("a seed gives the same file again, and another seed another", () => {
  const [one, same, other] = [1, 1, 2].map((seed, i) => {
    const { stdout } = traces(`${i}.npz`, `--defend all --noise 3 --seed ${seed} --json`);
    expect(JSON.parse(stdout)).toEqual({ count: 5, cycles: 122 });
    return readFileSync(scratch(`${i}.npz`));
  });
  expect([one.equals(same), one.equals(other)]).toEqual([true, false]);
  expect(Object.keys(unzipSync(one))).toEqual(["traces.npy", "x.npy", "y.npy", "version.npy", "about.npy"]);
});

test("it says that the traces are a model", () => {
  expect(traces("part.npz", "--cycles 4-9 --probe pair1").stdout).toMatch(/5 traces of 6 cycles .*a model of power/);
});

test.each([
  ["--count 0", /number of traces/],
  ["--count 100001", /from 1 to 100,000/],
  ["--count 100000 --curve B-163", /limit of 25,000,000 samples/],
  ["--count 100000 --cycles 10-70", /no cycle 70: this run has cycles 1 to 60/],
  ["--cycles 100-", /no cycle 100: this run has cycles 1 to 60/],
  ["--noise loud", /noise must be/],
  ["--seed x", /seed must be/],
  ["--probe X1", /pair1/],
  ["--defend everything", /no defence/],
  ["--design ram-ladder --defend all", /Only protected-ladder/],
])("%s is refused, and the old file stays", (more, reason) => {
  writeFileSync(scratch("old.npz"), "old");
  const { status, stderr } = traces("old.npz", more);
  expect([status, stderr, readFileSync(scratch("old.npz"), "utf8")]).toEqual([2, expect.stringMatching(reason), "old"]);
});

test("a curve of one's own has traces too", () => {
  const args = "traces --design prime-ladder-msb --prime 17 --a 2 --b 2 --k 5 --count 3 --out".split(" ");
  expect([ladderscope(...args, scratch("own.npz")).status, existsSync(scratch("own.npz"))]).toEqual([0, true]);
});

test("run takes defences and a seed, and reports an alarm", () => {
  const run = (more) => ladderscope("run", ...toy, ...more.split(" "));
  const plain = JSON.parse(run("--json").stdout);
  const defended = JSON.parse(run("--defend random-z --defend check-point --seed 9 --json").stdout);
  expect(defended).toMatchObject({ x: plain.x, y: plain.y, cycles: plain.cycles + 14, agrees: true, alarm: false });
  const faulty = run("--defend check-point --flip Z1:2@20");
  expect([faulty.status, faulty.stdout]).toEqual([1, expect.stringMatching(/kP +none: .*alarm/)]);
});
