// Many runs of one module, with no model beside them and no checkpoints.
import type { Hardware, Job } from "../cores/core.ts";
import { moduleName } from "../cores/design.ts";
import { designById } from "../cores/designs.ts";
import { type ModuleLoader, outcomeAt } from "./run.ts";
import { type Flip, flippedRegister, jobOf, type Setup } from "./setup.ts";
import type { Summary } from "./summary.ts";
import { toggleCounters } from "./toggle-counter.ts";
import { type MemoryProbe, VerilatedSimulator } from "./verilated.ts";

export type Outcome = Pick<Summary, "cycles" | "result" | "alarm">;

/** The names of registers, and of units' outputs. */
export type Watched = readonly [registers: readonly string[], outputs: readonly string[]];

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
      cycles += simulator.tick(flip.cycle - cycles, done);
      simulator.flip(simulator.probe(flippedRegister(flip, core.registers).path), flip.bit);
    }
    cycles += simulator.tick(2 ** 30, done);
    return { cycles, ...outcomeAt(core, simulator) };
  }

  /**
   * Gives a function that runs a core and counts the toggles in each cycle from `first`, up to `last` or the run's end.
   * As in `togglesByCycle`, an output changes just after the edge that begins its cycle.
   */
  counter(watched: Watched): (core: Hardware, first: number, last: number) => Float32Array {
    const { simulator } = this;
    const { registers, wires, donePort } = this.core();
    const probesOf = (names: readonly string[]): MemoryProbe[] =>
      [...registers, ...wires].filter(({ name }) => names.includes(name)).map(({ path }) => simulator.probe(path));
    const [inRegisters, inOutputs] = toggleCounters(simulator, watched.map(probesOf)) as [() => number, () => number];
    const done = simulator.probe(donePort);

    return (core, first, last) => {
      this.load(core);
      const skipped = simulator.tick(Math.max(first - 2, 0), done);
      // These first calls only note the values.
      inRegisters();
      inOutputs();
      const counts: number[] = [];
      for (let outputs = 0; skipped + counts.length < last && simulator.tick(1, done) === 1; outputs = inOutputs())
        counts.push(inRegisters() + outputs);
      return new Float32Array(counts).slice(first - 1 - skipped);
    };
  }
}
