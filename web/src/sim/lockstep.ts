// Drives the RTL and the model side by side, and goes back to any cycle through checkpoints.

import type { Claim, Clocked, ModelState, Pins } from "../cores/core.ts";
import { ModelRows } from "./model-rows.ts";
import { type Flip, flippedRegister } from "./setup.ts";
import type { Probe, Simulator } from "./simulator.ts";
import { type Layouts, layoutsOf, TraceWindow } from "./trace.ts";

/** The cycles that are run and checked in one go. */
export const STRETCH = 1024;

/** Past this many, every other checkpoint is dropped, so a run's memory is bounded however long it is. */
const MAX_CHECKPOINTS = 2048;

export interface Stretch {
  /** Valid until the next stretch is run. */
  readonly window: TraceWindow;
  /** What the model says the registers mean, by cycle. */
  readonly claims: ReadonlyMap<number, readonly Claim[]>;
  readonly rtlFinished: boolean;
  /** The RTL has finished, or has had all its cycles. */
  readonly isLast: boolean;
}

interface Checkpoint {
  readonly cycle: number;
  readonly rtl: unknown;
  readonly model: ModelState;
}

type Rows = Record<"rtl" | "model", Uint32Array>;

export class Lockstep {
  private readonly layouts: Layouts;
  private readonly probes: readonly Probe[];
  private readonly flips: readonly (Flip & { probe: Probe })[];
  private readonly stretchRows: Rows;
  private checkpoints: Checkpoint[] = [];
  private spacing = STRETCH;
  /** Where `advance` goes on from, while a replay has the simulator. */
  private parked: Checkpoint | null = null;
  private state: ModelState;
  private cycle = 0;
  /** Infinite until the model has finished. */
  modelCycles = Number.POSITIVE_INFINITY;

  constructor(
    private readonly simulator: Simulator,
    private readonly core: Clocked,
    flips: readonly Flip[] = [],
    private readonly maxCheckpoints = MAX_CHECKPOINTS,
    /** From the model's count of cycles to the most that the RTL may take. */
    private readonly cycleLimit = (modelCycles: number): number => modelCycles,
  ) {
    this.layouts = layoutsOf(core);
    this.stretchRows = this.rowsFor(STRETCH);
    this.probes = [...core.registers, ...core.wires].map(({ path, bits }) => {
      const probe = simulator.probe(path, bits);
      if (probe.bits !== bits)
        throw new Error(`${path} has ${probe.bits} bits in the module, where ${bits} were expected.`);
      return probe;
    });
    this.flips = flips.map((flip) => ({ ...flip, probe: simulator.probe(flippedRegister(flip, core.registers).path) }));
    core.load(simulator);
    this.state = core.model.initial();
  }

  private get rtlFinished(): boolean {
    return this.simulator.get(this.core.donePort) === 1n;
  }

  /** Runs one more stretch, or to the end. Replays may come in between. */
  advance(): Stretch {
    if (this.parked) this.restore(this.parked);
    this.parked = null;
    if (this.cycle % this.spacing === 0) this.checkpoints.push(this.checkpoint());
    if (this.checkpoints.length > this.maxCheckpoints) {
      this.spacing *= 2;
      this.checkpoints = this.checkpoints.filter(({ cycle }) => cycle % this.spacing === 0);
    }
    const claims = new Map<number, readonly Claim[]>();
    const window = this.record(STRETCH, this.stretchRows, claims);
    const { rtlFinished } = this;
    return { window, claims, rtlFinished, isLast: rtlFinished || this.cycle >= this.cycleLimit(this.modelCycles) };
  }

  /** Hands over the ports, straight after the last stretch. `read` may clock the core. */
  readOut<Result>(read: (pins: Pins) => Result): Result {
    const end = this.checkpoint();
    const result = read(this.simulator);
    this.restore(end);
    return result;
  }

  /** Replays edges `from` to `to`, which `advance` must have passed already. */
  window(from: number, to: number): TraceWindow {
    this.seek(from);
    return this.record(to - from, this.rowsFor(to - from));
  }

  /** Reads any of the RTL's probes just after an edge, recorded or not. */
  probe(edge: number, paths: readonly string[]): bigint[] {
    this.seek(edge);
    return paths.map((path) => this.simulator.get(path));
  }

  private rowsFor(cycles: number): Rows {
    const { rtl, model } = this.layouts;
    return { rtl: new Uint32Array((cycles + 1) * rtl.stride), model: new Uint32Array((cycles + 1) * model.stride) };
  }

  private checkpoint(): Checkpoint {
    return { cycle: this.cycle, rtl: this.simulator.snapshot(), model: { ...this.state } };
  }

  private restore({ cycle, rtl, model }: Checkpoint): void {
    this.simulator.restore(rtl);
    this.state = { ...model };
    this.cycle = cycle;
  }

  private seek(edge: number): void {
    const checkpoint = this.checkpoints[Math.min(Math.floor(edge / this.spacing), this.checkpoints.length - 1)];
    if (!checkpoint) throw new RangeError(`Cycle ${edge} has not been run.`);
    this.parked ??= this.checkpoint();
    // A scan goes on from where its last window ended.
    if (this.cycle > edge || this.cycle < checkpoint.cycle) this.restore(checkpoint);
    const { model } = this.core;
    for (let cycle = this.cycle; cycle < edge && !model.finished(this.state); cycle++) model.step(this.state);
    this.runRtl(edge, [], this.stretchRows.rtl);
  }

  private record(limit: number, rows: Rows, claims?: Map<number, readonly Claim[]>): TraceWindow {
    const { cycle: from, state } = this;
    const { model } = this.core;
    // The model goes first, so that an RTL that a flip keeps from finishing stops at the model's count.
    const modelRows = new ModelRows(this.layouts.model, rows.model, state);
    let to = from;
    while (to < from + limit && !model.finished(state)) {
      const claimed = model.step(state);
      modelRows.push(state);
      to += 1;
      if (claimed) claims?.set(to, claimed);
    }
    if (model.finished(state)) this.modelCycles = Math.min(this.modelCycles, to);
    for (; to < Math.min(from + limit, this.cycleLimit(this.modelCycles)); to++) modelRows.push(state);
    this.runRtl(to, this.probes, rows.rtl);
    return new TraceWindow(this.layouts, { from, to: this.cycle, ...rows });
  }

  private runRtl(to: number, probes: readonly Probe[], rows: Uint32Array): void {
    const { simulator, cycle: from } = this;
    const rowOf = (edge: number): Uint32Array => rows.subarray((edge - from) * this.layouts.rtl.stride);
    const done = simulator.probe(this.core.donePort);
    simulator.sample(probes, rowOf(from));
    while (this.cycle < to && !this.rtlFinished) {
      const pause = Math.min(to, ...this.flips.map((flip) => flip.cycle).filter((cycle) => cycle > this.cycle));
      this.cycle += simulator.record(pause - this.cycle, done, probes, rowOf(this.cycle + 1));
      for (const flip of this.flips.filter(({ cycle }) => cycle === this.cycle)) {
        simulator.flip(flip.probe, flip.bit);
        simulator.sample(probes, rowOf(this.cycle));
      }
    }
  }
}
