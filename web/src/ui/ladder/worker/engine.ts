// What the worker offers. Runs are named by the caller, so that one can stay while the next is tried.
import { bareDesign, build, type Counts, countsOf } from "../../../circuit/circuit.ts";
import { repeatedPlan } from "../../../circuit/plan.ts";
import { Tree } from "../../../circuit/tree.ts";
import { exportTrace, type TraceFormat } from "../../../formats/trace-export.ts";
import { allPoints } from "../../../math/affine.ts";
import { type Breakpoint, type Hit, nextBreak } from "../../../sim/breakpoints.ts";
import { type ProductTree, productTree } from "../../../sim/product-tree.ts";
import { type ModuleLoader, type Run, simulate } from "../../../sim/run.ts";
import { noticesFor, type Setup } from "../../../sim/setup.ts";
import type { Summary } from "../../../sim/summary.ts";
import type { WindowData } from "../../../sim/trace.ts";

/** How long a run may hold the thread before it reports progress and looks for a cancellation. */
const SLICE_MS = 50;

export class Engine {
  /** Null while a run is under way. */
  private readonly runs = new Map<number, Run | null>();
  private readonly costs = new Map<string, Counts>();
  private gates: { key: string; tree: Tree } | null = null;

  constructor(private readonly load: ModuleLoader) {}

  private run(id: number): Run {
    const run = this.runs.get(id);
    if (!run) throw new Error("That run is no longer in the simulator.");
    return run;
  }

  async start(
    id: number,
    setup: Setup,
    onProgress: (cycles: number) => void,
  ): Promise<{ summary: Summary; notices: string[] }> {
    this.runs.set(id, null);
    let sliceStart = performance.now();
    const run = await simulate(setup, this.load, async (cycles) => {
      if (performance.now() - sliceStart < SLICE_MS) return;
      onProgress(cycles);
      await new Promise((resolve) => setTimeout(resolve));
      if (!this.runs.has(id)) throw new Error("The run was cancelled.");
      sliceStart = performance.now();
    });
    if (this.runs.has(id)) this.runs.set(id, run);
    return { summary: run.summary, notices: noticesFor(run.job) };
  }

  /** Frees a run, and cancels it if it is under way. */
  release(id: number): void {
    this.runs.delete(id);
  }

  window(id: number, from: number, to: number): WindowData {
    return this.run(id).lockstep.window(from, to).data;
  }

  nextBreak(id: number, after: number, breakpoints: readonly Breakpoint[]): Hit | null {
    return nextBreak(this.run(id), after, breakpoints);
  }

  exportTrace(id: number, format: TraceFormat): Blob {
    return new Blob([...exportTrace(this.run(id), format)], { type: format === "csv" ? "text/csv" : "text/plain" });
  }

  productTree(id: number, cycle: number, leafWidth: number, path: readonly number[]): ProductTree | null {
    const run = this.run(id);
    const { bits } = run.job.curve.field;
    const key = `${bits} ${leafWidth}`;
    if (this.gates?.key !== key)
      this.gates = { key, tree: new Tree(repeatedPlan("karatsuba", bits, leafWidth), false) };
    return productTree(run, cycle, this.gates.tree, path);
  }

  gateCounts(bits: number, leafWidths: readonly number[], padded: boolean): Counts[] {
    return leafWidths.map((leafWidth) => {
      const key = `${bits} ${leafWidth} ${padded}`;
      const cost =
        this.costs.get(key) ?? countsOf(build(bareDesign(repeatedPlan("karatsuba", bits, leafWidth), padded)));
      this.costs.set(key, cost);
      return cost;
    });
  }

  /** Every affine point of a toy curve. */
  curvePoints(id: number): [x: number, y: number][] {
    return allPoints(this.run(id).job.curve).map(({ x, y }) => [Number(x), Number(y)]);
  }
}
