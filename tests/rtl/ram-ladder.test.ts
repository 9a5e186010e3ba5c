import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { words } from "../../web/src/cores/ram-ladder/instruction.ts";
import { multiplyPoint } from "../../web/src/math/affine.ts";
import { cyclesByPhase } from "../../web/src/sim/summary.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve, opensslMultiple } from "../support/curves.ts";
import { evaluate } from "../support/expressions.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

const run = (name, k, changes = {}) => runOn(name, k, { design: "ram-ladder", ...changes });
const lengths = (spans) => spans.map(({ first, last }) => last - first + 1);

/** What a port does in a cycle, from the RTL's address and write enable alone. */
function access({ before }, port) {
  const word = words[Number(before(`addr_${port}`))];
  return word && { word, writes: before(`we_${port}`) === 1n };
}

describe("on B-233", () => {
  const k = (1n << 231n) + 0x5a3c96e1d2b4870f6c39a5e7418bd20f3e6c59a17n;

  test("a 232-bit key takes 29 cycles a bit, 242 an inversion and 7,208 in all", async () => {
    const { summary } = await run("B-233", k);
    expect([summary.result, summary.agrees]).toEqual([opensslMultiple(curve("B-233"), k).point, true]);
    expect(summary.cycles).toBe(7208);
    expect(cyclesByPhase(summary)).toEqual({ idle: 1, setup: 6, ladder: 6699, invert: 484, convert: 18 });
    expect(lengths(summary.spans.bit)).toEqual(Array(231).fill(29));
    expect(lengths(summary.spans.phase.filter(({ id }) => id === "invert"))).toEqual([242, 242]);
    const climbed = summary.spans.operation.filter(({ id }) => id.startsWith("chain")).map(({ short }) => short);
    expect(climbed.slice(0, 10).join(" ")).toBe("2 3 6 7 14 28 29 58 116 232");
  });

  test("a 233-bit key takes 7,237 cycles, and any key 7,265 in constant time", async () => {
    expect((await run("B-233", 1n << 232n)).summary).toMatchObject({ cycles: 7237, agrees: true });
    expect((await run("B-233", 1n, { constantTime: true })).summary).toMatchObject({ cycles: 7265, agrees: true });
  });
});

describe.each([
  ["toy-8", 45n, false],
  ["toy-8", 45n, true],
  ["toy-8", 0n, false],
  ["toy-8", 126n, false],
  ["toy-8", 127n, false],
  ["toy-k16", 0x2en, false],
])("%s, k = %s, constant time %s", async (name, k, constantTime) => {
  const finished = await run(name, k, { constantTime });
  const { summary } = finished;
  const core = await coreOf(finished);
  const { field } = finished.job.curve;
  const frames = framesOf(finished);

  test("the RAM answers a cycle later, shows what it writes, and never has both ports on one word", () => {
    for (const frame of frames) {
      for (const port of ["a", "b"]) {
        const { word, writes } = access(frame, port) ?? {};
        expect(frame.after(`dout_${port}`)).toBe(frame.before(writes ? `din_${port}` : (word ?? `dout_${port}`)));
      }
      expect(access(frame, "a")?.word ?? "A rests").not.toBe(access(frame, "b")?.word);
    }
  });

  test("no cycle is padding: one that writes nothing tests the key or reads what the next one uses", () => {
    const keyIsShown = (i) => frames[i - 1] && access(frames[i - 1], "b")?.word === "k";
    for (const [i, frame] of frames.entries()) {
      const accesses = ["a", "b"].map((port) => access(frame, port)).filter(Boolean);
      expect(core.datapath(frame).wires.some(({ lit }) => lit)).toBe(true);
      if (accesses.some(({ writes }) => writes)) continue;
      if (accesses.length === 0)
        expect(keyIsShown(i) && frame.after("key_bit")).toBe((k >> frame.before("index")) & 1n);
      for (const { word } of accesses.filter(({ word }) => word !== "k")) {
        const used = core.datapath(frames[i + 1]).wires.filter(({ lit, signal }) => lit && /^dout/.test(signal));
        expect(used.map(({ signal }) => frames[i + 1].before(signal))).toContain(frame.before(word));
      }
    }
  });

  test("each word holds the expression that it is labelled with, and each operand is the word named", () => {
    let checked = 0;
    for (const frame of frames) {
      const { held, legend } = core.expressions(frame);
      const began = summary.milestones.findLast(({ cycle }) => cycle < frame.cycle)?.cycle ?? 1;
      const lookUp = (variable) =>
        variable === "N"
          ? evaluate("(X1 + x·Z1)·(X2 + x·Z2) + (x² + y)·Z1·Z2", field, lookUp)
          : frames[began - 1].after(variable);
      for (const [word, label] of Object.entries(held)) {
        const [, n, times = "0"] = /^\$B\((\d+)\)\$(?: squared (\w+))?/.exec(label) ?? [];
        let value = null;
        if (n) {
          const inverted = frame.before(/word \$(Z\d)/.exec(legend)[1]);
          value = 1n;
          for (let i = 0; i < n; i++) value = field.multiply(field.square(value), inverted);
          for (let i = 0; i < (times === "once" ? 1 : times); i++) value = field.square(value);
        } else if (/^\$[^$]*\$$/.test(label)) {
          value = evaluate(label.slice(1, -1), field, lookUp);
        }
        if (value === null) continue;
        expect(value, `${word} in cycle ${frame.cycle}`).toBe(frame.after(word));
        checked++;
      }
      for (const { a, b = a } of ["multiplier", "squarer", "adder"].flatMap((unit) => core.operations(unit, frame)))
        expect([a.value, b.value]).toEqual([frame.before(a.name), frame.before(b.name)]);
    }
    expect(checked).toBeGreaterThan(2 * frames.length);
  });

  test("every row of the schedule leads to a cycle in which the ports do what it says", () => {
    const rows = frames.flatMap((frame) => core.schedule(frame).rows);
    const claims = rows.flatMap(({ cycle, cells }) => ["a", "b"].map((port, i) => `${cycle}:${port}:${cells[i]}`));
    // A row for several squarings reads only in the last of its cycles.
    for (const claim of new Set(claims.filter((text) => !text.endsWith(" last")))) {
      const [cycle, port, cell] = claim.split(":");
      const { word, writes } = access(frames[cycle - 1], port) ?? {};
      expect(cell, claim).toBe(word ? `${writes ? "writes" : "reads"} $${word}$` : "");
    }
  });
});

test("the host cannot disturb a run, and a second run needs no reset", async () => {
  const { core, job } = await run("toy-8", 126n);
  const simulator = await VerilatedSimulator.create(await loadModule("ram_ladder-8"));
  const writeKey = (k) => {
    for (const [port, value] of Object.entries({ addr_i: 11n, din_i: k, write_i: 1n, access_i: 1n }))
      simulator.set(port, value);
    simulator.tick();
    simulator.set("access_i", 0n);
  };
  const finish = () => {
    simulator.tick();
    simulator.set("start_i", 0n);
    writeKey(99n);
    simulator.tick(400);
    return core.readResult(simulator);
  };
  core.load(simulator);
  expect(finish()).toEqual(multiplyPoint(job.curve, 126n, job.point));
  writeKey(45n);
  simulator.set("start_i", 1n);
  expect(finish()).toEqual(multiplyPoint(job.curve, 45n, job.point));
});
