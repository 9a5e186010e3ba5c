import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import {
  addresses,
  command,
  fetchRegister,
  load,
  readResult,
  statusBits,
  transfer,
  writeKey,
} from "../../web/src/cores/iterative-ladder/host.ts";
import { reset } from "../../web/src/cores/shared/ports.ts";
import { multiplesOf } from "../../web/src/math/affine.ts";
import { activityOf } from "../../web/src/sim/activity.ts";
import { cyclesByPhase } from "../../web/src/sim/summary.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve } from "../support/curves.ts";
import { evaluate } from "../support/expressions.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

const runWith = (segments, name, k, changes = {}) =>
  runOn(name, k, { design: `iterative-ladder-${segments}`, ...changes });

const sizes = [
  { segments: 2, cycles: 3, total: 5170, busy: 82, published: 5344, coreWidths: [96, 128, 320] },
  { segments: 4, cycles: 9, total: 13602, busy: 93, published: 9251, coreWidths: [48, 64, 160] },
  { segments: 8, cycles: 27, total: 38910, busy: 98, published: 26999, coreWidths: [24, 32, 80] },
];

describe.each(sizes)("$segments segments", ({ segments, cycles, total, busy, published, coreWidths }) => {
  test(`every product is right after exactly ${cycles} cycles, and not before`, async () => {
    const run = await runWith(segments, "B-163", 0b1011n);
    const { field } = run.job.curve;
    const frames = framesOf(run);
    const starts = frames.filter(({ before }) => before("mul_op") >= 2n);
    // Six for each of three key bits, nine in the chain, and ten in the rest of the conversion.
    expect(starts).toHaveLength(3 * 6 + 9 + 10);
    for (const { cycle, before: during, after } of starts) {
      const carried = during("mul_op") === 3n ? after("acc") : 0n;
      const product = field.multiply(during("staged"), during("bus")) ^ carried;
      const accumulator = frames.slice(cycle, cycle + cycles).map((frame) => frame.after("acc"));
      expect(accumulator.at(-1)).toBe(product);
      // Sparse operands, such as Z1 = 1, leave the last partial products at 0.
      if (cycle > run.summary.milestones[1].cycle) expect(accumulator.indexOf(product)).toBe(cycles - 1);
    }
    expect(frames.filter((frame) => frame.before("busy")).length).toBe(starts.length * cycles);
  });

  test("a 232-bit key on B-233 takes the cycles that the page states @slow", async () => {
    const run = await runWith(segments, "B-233", (1n << 231n) + 0x5a3c96e1d2b4870fn);
    const working = activityOf(run).busy.multiplier;
    expect(run.summary.agrees).toBe(true);
    expect(cyclesByPhase(run.summary).ladder).toBe(231 * (6 * cycles + 3));
    expect(run.summary.cycles).toBe(total);
    expect(Math.round((100 * working) / total)).toBe(busy);
    // The ladder's products alone outlast two of the three published totals.
    expect(231 * 6 * cycles > published).toBe(segments > 2);
    for (const figure of [total.toLocaleString("en"), published.toLocaleString("en"), `${busy}%`])
      expect((await coreOf(run)).source.comparison.join(" ")).toContain(figure);
  });

  test("the cores have the paper's widths", async () => {
    for (const [i, m] of [163, 233, 571].entries()) {
      const simulator = await VerilatedSimulator.create(await loadModule(`iterative_ladder_${segments}-${m}`));
      expect(simulator.probe("u_multiplier.a_factor").bits).toBe(coreWidths[i]);
    }
  });
});

describe.each([
  [2, 0b101n],
  [4, 0b101n],
  [8, 0b10n],
  [2, 0n],
  [2, curve("toy-k16").subgroup.order - 1n],
])("the views of %i segments, for k = %s", async (segments, k) => {
  const run = await runWith(segments, "toy-k16", k);
  const { summary } = run;
  const core = await coreOf(run);
  const { field } = run.job.curve;
  const frames = framesOf(run);

  test("each register holds the expression that it is labelled with", () => {
    let checked = 0;
    for (const frame of frames) {
      const began = summary.milestones.findLast(({ cycle }) => cycle < frame.cycle)?.cycle ?? 1;
      const worth = (text) => evaluate(text, field, (name) => frames[began - 1].after(name));
      for (const [register, label] of Object.entries(core.expressions(frame).held)) {
        if (!/^\$[^$]*\$$/.test(label)) continue;
        expect(valueOfLabel(label, field, worth), `${register} in cycle ${frame.cycle}`).toBe(frame.after(register));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(5 * frames.length);
  });

  test("each row of the schedule leads to the cycle in which the RTL carries it out", () => {
    const stateNames = core.registers.find(({ name }) => name === "state").choices;
    for (const frame of frames) {
      for (const { label, cycle } of core.schedule(frame).rows) {
        const during = frames[cycle - 1].before;
        expect([stateNames[during("state")], during("stall")]).toEqual([label.replace(" waits", ""), 0n]);
      }
    }
  });

  test("an operation's stop is a cycle in which one ends, and every product has a stop", () => {
    const stops = new Set(summary.spans.operation.map(({ last }) => last));
    for (const { cycle, before } of frames) {
      const { multiplier, squarer, adder } = core.work(before).completed;
      if (multiplier || adder) expect(stops.has(cycle)).toBe(true);
      else if (!squarer) expect(stops.has(cycle)).toBe(false);
    }
  });

  test("the drawing lights one driver of the bus, and exactly the registers that are written", () => {
    for (const frame of frames) {
      const { wires, parts } = core.datapath(frame);
      const drivers = wires.filter(({ lit, title }) => lit && title.endsWith("to the bus"));
      const heard = wires.some(({ lit, title }) => lit && title.startsWith("The bus to"));
      expect(drivers.map(({ signal }) => (typeof signal === "bigint" ? signal : frame.before(signal)))).toEqual(
        heard ? [frame.before("bus")] : [],
      );
      for (const { signal } of parts.filter(({ kind, lit }) => kind === "register" && !lit))
        expect(frame.after(signal)).toBe(frame.before(signal));
    }
  });

  test("the accumulation table fills one row a cycle with the RTL's values", () => {
    for (const frame of frames) {
      const [{ rows }] = core.details(frame, (back) => frames[frame.cycle - 1 - back] ?? null);
      const filled = rows.flatMap(({ cells }) => cells.at(-1).value ?? []);
      const count = frame.before("busy") ? Number(frame.before("step")) + 1 : 1;
      expect(rows).toHaveLength(sizes.find((size) => size.segments === segments).cycles);
      expect(filled).toEqual(frames.slice(frame.cycle - count, frame.cycle).map(({ after }) => after("acc")));
    }
  });
});

/** Adds N and the addition chain's B(i), with its powers, to what `worth` can evaluate. */
function valueOfLabel(label, field, worth) {
  const text = label.slice(1, -1).replace("N", "((X1 + x·Z1)·(X2 + x·Z2) + (x² + y)·Z1·Z2)");
  const [, i, once, raised] = /^B\((\d+)\)(?:(²)|\^\{2(.+)\})?$/.exec(text) ?? [];
  if (!i) return worth(text);
  const base = worth("x·Z1·Z2");
  let value = base;
  for (let ones = 1; ones < Number(i); ones++) value = field.multiply(field.square(value), base);
  const squarings = once ? 1 : Number(raised?.normalize("NFKC") ?? 0);
  for (let done = 0; done < squarings; done++) value = field.square(value);
  return value;
}

describe("the APB port", () => {
  const b163 = curve("B-163");
  const point = b163.subgroup.generator;
  const multiple = multiplesOf(b163, point);
  const fresh = async () => VerilatedSimulator.create(await loadModule("iterative_ladder_2-163"));
  const status = (simulator) => transfer(simulator, addresses.status).word;
  function finish(simulator) {
    for (let polls = 0; polls < 1000 && status(simulator) === statusBits.running; polls++);
    return readResult(simulator, 163);
  }

  test("is the only way in or out", async () => {
    const ports = (await fresh()).paths.filter((path) => /^\w+_n?[io]$/.test(path));
    expect(ports.sort().join(" ")).toBe(
      "clk_i done_o paddr_i penable_i prdata_o pready_o psel_i pslverr_o pwdata_i pwrite_i rst_ni",
    );
  });

  test("a stored register reads back, and bits beyond the field are dropped", async () => {
    const simulator = await fresh();
    reset(simulator);
    writeKey(simulator, 163, (0x1fffffffn << 163n) | point.y);
    command(simulator, "store", "Z2");
    writeKey(simulator, 163, 0n);
    expect(fetchRegister(simulator, 163, "Z2")).toBe(point.y);
  });

  test("refuses unknown addresses", async () => {
    const simulator = await fresh();
    reset(simulator);
    const refused = [[0x08], [0x81, 1n], [addresses.words + 4 * 6, 1n], [addresses.command], [addresses.status, 1n]];
    for (const access of refused) expect(transfer(simulator, ...access)).toEqual({ word: 0n, refused: true });
    expect(transfer(simulator, addresses.words + 4 * 5)).toEqual({ word: 0n, refused: false });
  });

  test("during a run it neither shows the key nor lets it change", async () => {
    const simulator = await fresh();
    load(simulator, { curve: b163, k: 45n, point, options: {} });
    expect(transfer(simulator, addresses.words)).toEqual({ word: 0n, refused: true });
    expect(transfer(simulator, addresses.words, 0n).refused).toBe(true);
    command(simulator, "store", "x");
    expect(finish(simulator)).toEqual(multiple(45n));
    expect(status(simulator)).toBe(statusBits.done);
  });

  test("a second run needs only a new key", async () => {
    const simulator = await fresh();
    load(simulator, { curve: b163, k: 0n, point, options: {} });
    expect(finish(simulator)).toBeNull();
    writeKey(simulator, 163, 77n);
    command(simulator, "run");
    expect(finish(simulator)).toEqual(multiple(77n));
  });
});
