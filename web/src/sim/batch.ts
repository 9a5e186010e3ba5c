// Many runs of one module, with no model beside them and no checkpoints.
import type { Hardware, Job } from "../cores/core.ts";
import { moduleName } from "../cores/design.ts";
import { designById } from "../cores/designs.ts";
import { onesIn } from "../math/ones.ts";
import { type ModuleLoader, outcomeAt } from "./run.ts";
import { type Flip, flippedRegister, jobOf, type Setup } from "./setup.ts";
import type { Summary } from "./summary.ts";
import { Layout } from "./trace.ts";
import { VerilatedSimulator } from "./verilated.ts";

/** So few rows stay in the processor's cache. */
const CHUNK = 64;
const NO_ROWS = new Uint32Array(0);

export type Outcome = Pick<Summary, "cycles" | "result" | "alarm">;

/** The names of registers, and of units' outputs. */
export type Watched = readonly [registers: readonly string[], outputs: readonly string[]];

/** The bits of these words that differ in the next row. */
function togglesBetween(rows: Uint32Array, from: number, to: number, stride: number): number {
  let toggles = 0;
  for (let at = from; at < to; at++) {
    const changed = (rows[at] as number) ^ (rows[at + stride] as number);
    if (changed !== 0) toggles += onesIn(changed);
  }
  return toggles;
}

export class Batch {
  private readonly fresh: Uint8Array;

  static async open(setup: Setup, load: ModuleLoader): Promise<Batch> {
    const design = designById(setup.design);
    const job = jobOf(setup);
    const simulator = await VerilatedSimulator.create(await load(moduleName(design, job.curve.field, job.k)));
    return new Batch(job, await design.loadHardware(), simulator);
  }

  private constructor(
    readonly job: Job,
    private readonly create: (job: Job) => Hardware,
    private readonly simulator: VerilatedSimulator,
  ) {
    this.fresh = simulator.snapshot();
  }

  /** A reset clears neither a RAM nor the ports, so each run starts from power-up. */
  private load(core: Hardware): void {
    this.simulator.restore(this.fresh);
    core.load(this.simulator);
  }

  /** Nothing checks the changes, so a point may be off the curve. */
  core = (changes: Partial<Job> = {}): Hardware => this.create({ ...this.job, ...changes });

  /** The flips must be in the order of their cycles, and leave the control alone, or the run might never end. */
  run(core: Hardware, flips: readonly Flip[] = []): Outcome {
    const { simulator } = this;
    const done = simulator.probe(core.donePort);
    this.load(core);
    let cycles = 0;
    for (const flip of flips) {
      cycles += simulator.record(flip.cycle - cycles, done, [], NO_ROWS);
      simulator.flip(simulator.probe(flippedRegister(flip, core.registers).path), flip.bit);
    }
    cycles += simulator.record(2 ** 30, done, [], NO_ROWS);
    return { cycles, ...outcomeAt(core, simulator) };
  }

  /**
   * Gives a function that runs a core and counts the toggles in each cycle from `first`, up to `last` or the run's end.
   * As in `togglesByCycle`, an output changes just after the edge that begins its cycle.
   */
  counter([registers, outputs]: Watched): (core: Hardware, first: number, last: number) => Float32Array {
    const { simulator } = this;
    const { registers: allRegisters, wires, donePort } = this.core();
    const signals = [...allRegisters, ...wires].filter(
      ({ name }) => registers.includes(name) || outputs.includes(name),
    );
    const probes = signals.map(({ path }) => simulator.probe(path));
    const { stride } = new Layout(signals);
    const split = new Layout(signals.slice(0, registers.length)).stride;
    const done = simulator.probe(donePort);
    const rows = new Uint32Array((CHUNK + 1) * stride);
    const newRows = rows.subarray(stride);
    let counts = new Float32Array(2048);

    return (core, first, last) => {
      this.load(core);
      const skipped = simulator.record(Math.max(first - 2, 0), done, [], NO_ROWS);
      simulator.sample(probes, rows);
      let length = 0;
      let inOutputs = 0;
      for (let ran = CHUNK; ran === CHUNK; length += ran) {
        ran = simulator.record(Math.min(CHUNK, last - skipped - length), done, probes, newRows);
        if (length + ran > counts.length) {
          const earlier = counts;
          counts = new Float32Array(2 * earlier.length);
          counts.set(earlier);
        }
        for (let row = 0, at = 0; row < ran; row++, at += stride) {
          counts[length + row] = inOutputs + togglesBetween(rows, at, at + split, stride);
          inOutputs = togglesBetween(rows, at + split, at + stride, stride);
        }
        rows.copyWithin(0, ran * stride, (ran + 1) * stride);
      }
      return counts.slice(first - 1 - skipped, length);
    };
  }
}
