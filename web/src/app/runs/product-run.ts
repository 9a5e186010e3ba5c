// One product on a multiplier modulo p, as a run that can be stepped. It is so short that it arrives whole.
import type { Clocked } from "../../cores/core.ts";
import { createMultiplier, type Multiplication } from "../../cores/modular-multiplier/hardware.ts";
import { type ProductView, productView } from "../../cores/modular-multiplier/view/index.ts";
import { type Modmul, type ModmulRun, modmulKey, multiplicationOf } from "../../sim/modmul.ts";
import { layoutsOf, TraceWindow } from "../../sim/trace.ts";
import { engine } from "../workers/clients.ts";
import type { RunSource } from "./loader.ts";
import type { SteppedRun } from "./remote-run.ts";
import { TracePages } from "./trace-pages.ts";

export interface ProductRun
  extends SteppedRun<Modmul>,
    Pick<ModmulRun, "window" | "product" | "montgomery" | "expected" | "agrees"> {
  readonly job: Multiplication;
  readonly core: SteppedRun["core"] & Clocked & ProductView;
}

async function start(setup: Modmul): Promise<ProductRun> {
  const job = multiplicationOf(setup);
  const core = { ...createMultiplier(job), ...productView(job), spanLevels: [] };
  const { data, cycles, firstMismatch, ...result } = await engine((api) => api.modmul(setup));
  const summary = { cycles, firstMismatch, isWhole: true, spans: { phase: [], bit: [], operation: [] } };
  const window = new TraceWindow(layoutsOf(core), data);
  const trace = new TracePages(layoutsOf(core), async () => data);
  trace.growTo(cycles);
  const advance = async (): Promise<typeof summary> => summary;
  // The page offers no breakpoints, so only the usual one can be met.
  const nextBreak: ProductRun["nextBreak"] = async (after) =>
    firstMismatch && firstMismatch.cycle > after ? { ...firstMismatch, breakpoint: { kind: "mismatch" } } : null;
  return { ...result, key: modmulKey(setup), setup, job, core, summary, window, trace, advance, nextBreak };
}

export const productRuns: RunSource<ProductRun> = { keyOf: modmulKey, start };
