// One product on an interleaved multiplier, checked in every cycle and at the end.
import { moduleName } from "../cores/design.ts";
import type { InterleavedDesign } from "../cores/interleaved/design.ts";
import { createMultiplier, type LoneMultiplier } from "../cores/interleaved/index.ts";
import type { Curve } from "../math/curves.ts";
import type { PrimeField } from "../math/prime-field.ts";
import { Lockstep } from "./lockstep.ts";
import { Machine } from "./machine.ts";
import type { ModuleLoader } from "./run.ts";
import { checkElement, type Flip } from "./setup.ts";
import type { TraceWindow } from "./trace.ts";

export interface Modmul {
  readonly design: InterleavedDesign;
  /** Only its prime is used. */
  readonly curve: Curve<PrimeField>;
  readonly x: bigint;
  readonly y: bigint;
}

export interface ModmulRun {
  readonly modmul: Modmul;
  readonly multiplier: LoneMultiplier;
  /** Every cycle: even the longest product fits in one stretch. */
  readonly window: TraceWindow;
  readonly cycles: number;
  /** From the RTL. */
  readonly product: bigint;
  /** From BigInt arithmetic. */
  readonly expected: bigint;
  readonly firstMismatch: { readonly cycle: number; readonly signal: string } | null;
  readonly agrees: boolean;
}

export async function runModmul(modmul: Modmul, load: ModuleLoader, flips: readonly Flip[] = []): Promise<ModmulRun> {
  const { design, curve, x, y } = modmul;
  const { field } = curve;
  checkElement("X", x, curve);
  checkElement("Y", y, curve);
  const multiplier = createMultiplier({ order: design.order, field, x, y });
  const machine = await Machine.create(await load(moduleName(design, field.bits)));
  const { window, rtlFinished } = new Lockstep(machine, multiplier, flips).advance();

  const cycles = window.data.to;
  const cycle = Array.from({ length: cycles + 1 }).findIndex((_, edge) => !window.agrees(edge));
  const firstMismatch = cycle < 0 ? null : { cycle, signal: window.mismatches(cycle)[0] as string };
  const [product, expected] = [window.rtl(cycles)("product"), field.multiply(x, y)];
  const agrees = rtlFinished && firstMismatch === null && product === expected;
  return { modmul, multiplier, window, cycles, product, expected, firstMismatch, agrees };
}
