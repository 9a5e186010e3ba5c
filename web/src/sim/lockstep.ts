// Drives the RTL and the model side by side, and goes back to any cycle through checkpoints.
import type { Claim, Hardware, ModelState } from "../cores/core.ts";
import type { Point } from "../math/affine.ts";
import type { Machine, Probe } from "./machine.ts";
import { ModelRows } from "./model-rows.ts";
import { type Flip, flippedRegister } from "./setup.ts";
import type { Snapshot } from "./snapshots.ts";
import { type Layouts, layoutsOf, TraceWindow } from "./trace.ts";

export const CHECKPOINT_SPACING = 1024;

export interface Stretch {
  readonly window: TraceWindow;
  /** What the model says the registers mean, by cycle. */
  readonly claims: ReadonlyMap<number, readonly Claim[]>;
}

export class Lockstep {
  private readonly layouts: Layouts;
  private readonly probes: readonly Probe[];
  private readonly flips: readonly { path: string; bit: number; cycle: number }[];
  private readonly checkpoints: { rtl: Snapshot; model: ModelState }[] = [];
  private state: ModelState;
  private cycle = 0;

  constructor(
    private readonly machine: Machine,
    private readonly core: Hardware,
    flips: readonly Flip[],
  ) {
    this.flips = flips.map((flip) => ({ ...flip, path: flippedRegister(flip, core.registers).path }));
    this.layouts = layoutsOf(core);
    this.probes = [...core.registers, ...core.wires].map(({ path, bits }) => {
      const probe = machine.probe(path);
      if (probe.bits !== bits)
        throw new Error(`${path} has ${probe.bits} bits in the module, where ${bits} were expected.`);
      return probe;
    });
    core.load(machine);
    this.state = core.model.initial();
  }

  get rtlFinished(): boolean {
    return this.machine.get(this.core.donePort) === 1n;
  }

  get modelFinished(): boolean {
    return this.core.model.finished(this.state);
  }

  readResult(): Point {
    return this.core.readResult(this.machine);
  }

  /** Runs on to the next checkpoint, or until either side has finished. */
  advance(): Stretch {
    this.checkpoints.push({ rtl: this.machine.snapshot(), model: { ...this.state } });
    return this.record(CHECKPOINT_SPACING);
  }

  /** Replays edges `from` to `to`, which `advance` must have passed already. */
  window(from: number, to: number): TraceWindow {
    this.seek(from);
    return this.record(to - from).window;
  }

  /** Reads any of the RTL's probes just after an edge, recorded or not. */
  probe(edge: number, paths: readonly string[]): bigint[] {
    this.seek(edge);
    return paths.map((path) => this.machine.get(path));
  }

  private seek(edge: number): void {
    const index = Math.min(Math.floor(edge / CHECKPOINT_SPACING), this.checkpoints.length - 1);
    const checkpoint = this.checkpoints[index];
    if (!checkpoint) throw new RangeError(`Cycle ${edge} has not been run.`);
    this.machine.restore(checkpoint.rtl);
    this.state = { ...checkpoint.model };
    this.cycle = index * CHECKPOINT_SPACING;
    this.record(edge - this.cycle);
  }

  private record(limit: number): Stretch {
    const from = this.cycle;
    // The model goes first, so that an RTL that a flip keeps from finishing stops at the model's count.
    const model = new ModelRows(this.layouts.model, limit + 1);
    const claims = new Map<number, readonly Claim[]>();
    model.push(this.state);
    let to = from;
    while (to < from + limit && !this.modelFinished) {
      const claimed = this.core.model.step(this.state);
      model.push(this.state);
      to += 1;
      if (claimed) claims.set(to, claimed);
    }
    const rtl = this.recordRtl(to);
    return { window: new TraceWindow(this.layouts, { from, to: this.cycle, rtl, model: model.rows }), claims };
  }

  private recordRtl(to: number): Uint32Array {
    const { machine, probes, cycle: from } = this;
    const { stride } = this.layouts.rtl;
    const rows = new Uint32Array((to - from + 1) * stride);
    const rowOf = (edge: number): Uint32Array => rows.subarray((edge - from) * stride);
    const done = machine.probe(this.core.donePort);
    machine.sample(probes, rowOf(from));
    while (this.cycle < to && !this.rtlFinished) {
      const pause = Math.min(to, ...this.flips.map((flip) => flip.cycle).filter((cycle) => cycle > this.cycle));
      this.cycle += machine.record(pause - this.cycle, done, probes, rowOf(this.cycle + 1));
      for (const flip of this.flips.filter(({ cycle }) => cycle === this.cycle)) {
        machine.flip(flip.path, flip.bit);
        machine.sample(probes, rowOf(this.cycle));
      }
    }
    return rows;
  }
}
