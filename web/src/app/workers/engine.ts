// What the worker offers. Runs are named by the caller, so that one can stay while the next is tried.
import type { Counts } from "../../circuit/circuit.ts";
import type { CycleRange } from "../../formats/cycle-range.ts";
import type { TraceFormat } from "../../formats/trace-export.ts";
import { allPoints } from "../../math/affine.ts";
import { type Activity, measureActivity, togglesByCycle } from "../../sim/activity.ts";
import { type Breakpoint, type Hit, nextBreak } from "../../sim/breakpoints.ts";
import type { Modmul, ModmulRun } from "../../sim/modmul.ts";
import type { CompiledDesign } from "../../sim/netlist/compilation.ts";
import type { ProductTree } from "../../sim/product-tree.ts";
import { type ModuleLoader, Run } from "../../sim/run.ts";
import { noticesFor, type Setup } from "../../sim/setup.ts";
import type { Summary } from "../../sim/summary.ts";
import type { WindowData } from "../../sim/trace.ts";
import type { Multiplication } from "./gates.ts";

/** How long a job may hold the thread before other questions get their turn. */
const SLICE_MS = 12;
/** How often an export tells how far it is. */
const PROGRESS_MS = 100;

/** Lets waiting messages in. A timer would do, but browsers stretch those to 4 ms, or to a second in a hidden tab. */
function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export class Engine {
  /** Null while a run's module is on its way. */
  private readonly runs = new Map<number, Run | null>();

  constructor(private readonly load: ModuleLoader) {}

  private run(id: number): Run {
    const run = this.runs.get(id);
    if (!run) throw new Error("That run is no longer in the simulator.");
    return run;
  }

  /** Repeats `step` until it returns false. Releasing the run meanwhile ends it with an error. */
  private async inSlices(id: number, step: (run: Run) => boolean): Promise<void> {
    for (let began = performance.now(); step(this.run(id)); ) {
      if (performance.now() - began < SLICE_MS) continue;
      await yieldToMessages();
      began = performance.now();
    }
  }

  /** Loads a run, and gives what is worth telling about it. `advance` does the work. */
  async start(id: number, setup: Setup, compiled?: CompiledDesign): Promise<string[]> {
    this.runs.set(id, null);
    const run = await Run.start(setup, this.load, compiled);
    if (this.runs.has(id)) this.runs.set(id, run);
    return noticesFor(run.job, run.core);
  }

  /** Runs and checks for about this long, or to the end. */
  async advance(id: number, milliseconds = Number.POSITIVE_INFINITY): Promise<Summary> {
    const until = performance.now() + milliseconds;
    await this.inSlices(id, (run) => run.advance() && performance.now() < until);
    return this.run(id).summary;
  }

  /** Its answer shows that the worker is alive. */
  ping(): void {}

  /** Frees a run, and cancels whatever is being done with it. */
  release(id: number): void {
    this.runs.delete(id);
  }

  window(id: number, from: number, to: number): WindowData {
    return this.run(id).lockstep.window(from, to).data;
  }

  nextBreak(id: number, after: number, breakpoints: readonly Breakpoint[], end: number): Hit | null {
    return nextBreak(this.run(id), after, breakpoints, end);
  }

  async activity(id: number): Promise<Activity> {
    const steps = measureActivity(this.run(id));
    let step = steps.next();
    await this.inSlices(id, () => {
      if (!step.done) step = steps.next();
      return !step.done;
    });
    return step.value as Activity;
  }

  toggles(id: number, from: number, to: number, groups: readonly (readonly string[])[]): Uint32Array[] {
    return togglesByCycle(this.run(id), from, to, groups);
  }

  /** `goesOn` is told now and then how many cycles are done. If it answers false, the result is null. */
  async exportTrace(
    id: number,
    format: TraceFormat,
    range: CycleRange,
    goesOn: (cycles: number) => boolean | Promise<boolean>,
  ): Promise<Blob | null> {
    const { exportTrace } = await import("../../formats/trace-export.ts");
    const pieces = exportTrace(this.run(id), format, range);
    // Blobs may live on disk, where strings would fill the tab's memory.
    const blobs: Blob[] = [];
    let piece = pieces.next();
    while (!piece.done) {
      if (!(await goesOn(piece.value.cycles))) return null;
      const until = performance.now() + PROGRESS_MS;
      await this.inSlices(id, () => {
        blobs.push(new Blob([piece.value.text]));
        piece = pieces.next();
        return !piece.done && performance.now() < until;
      });
    }
    return new Blob(blobs, { type: format === "csv" ? "text/csv" : "text/plain" });
  }

  /** With the RTL's own plan, unless another leaf width is given. */
  async productTree(
    id: number,
    cycle: number,
    operation: Multiplication,
    leafWidth: number | null,
    path: readonly number[],
  ): Promise<ProductTree | null> {
    return (await import("./gates.ts")).treeOf(this.run(id), cycle, operation, leafWidth, path);
  }

  /** Of schoolbook, of the run's multiplier with these leaves, and of its method all the way down. */
  async gateCounts(id: number, leafWidth: number | null, padded: boolean): Promise<Counts[]> {
    return (await import("./gates.ts")).gateCounts(this.run(id), leafWidth, padded);
  }

  /** A whole product on a multiplier modulo p, with the trace of all its cycles. */
  async modmul(setup: Modmul): Promise<Omit<ModmulRun, "multiplier" | "window"> & { data: WindowData }> {
    const {
      multiplier: _,
      window,
      ...result
    } = await (await import("../../sim/modmul.ts")).runModmul(setup, this.load);
    return { ...result, data: window.data };
  }

  /** Every affine point of a toy curve. */
  curvePoints(id: number): [x: number, y: number][] {
    return allPoints(this.run(id).job.curve).map(({ x, y }) => [Number(x), Number(y)]);
  }
}
