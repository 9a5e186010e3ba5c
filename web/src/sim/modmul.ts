// One product on a multiplier modulo p, checked in every cycle and at the end.

import type { Clocked } from "../cores/core.ts";
import { multiplierBuild } from "../cores/modular-multiplier/designs.ts";
import { createMultiplier, type Multiplication, multiplierOf } from "../cores/modular-multiplier/hardware.ts";
import { type CurveData, curveKey } from "../math/curves.ts";
import { fieldFrom } from "../math/fields.ts";
import type { PrimeField } from "../math/prime-field.ts";
import { Lockstep } from "./lockstep.ts";
import type { ModuleLoader } from "./run.ts";
import { checkElement, type Flip } from "./setup.ts";
import type { TraceWindow } from "./trace.ts";
import { VerilatedSimulator } from "./verilated.ts";

export interface Modmul {
  readonly design: string;
  /** In bits, for a design that has a choice. Without it, the usual one. */
  readonly word?: number;
  /** Only its prime is used. */
  readonly curve: CurveData;
  readonly x: bigint;
  readonly y: bigint;
}

export interface ModmulRun {
  readonly modmul: Modmul;
  readonly multiplier: Clocked;
  /** Every cycle: even the longest product fits in one stretch. */
  readonly window: TraceWindow;
  readonly cycles: number;
  /** x·y mod p, from the RTL. */
  readonly product: bigint;
  /** The window and the cycles are those of this product, x·y/r. `product` takes a second run, on it and `rSquared`. */
  readonly montgomery: { readonly product: bigint; readonly r: bigint; readonly rSquared: bigint } | null;
  /** From BigInt arithmetic. */
  readonly expected: bigint;
  readonly firstMismatch: { readonly cycle: number; readonly signal: string } | null;
  readonly agrees: boolean;
}

/** The identity of a product, for every cache. It never throws. */
export const modmulKey = ({ design, word, curve, x, y }: Modmul): string =>
  JSON.stringify([design, word, curveKey(curve), x.toString(16), y.toString(16)]);

export function multiplicationOf({ design, word, curve, x, y }: Modmul): Multiplication {
  const build = multiplierBuild(design, curve.field, word);
  const field = fieldFrom(curve.field) as PrimeField;
  checkElement("X", x, { ...curve, field });
  checkElement("Y", y, { ...curve, field });
  return { build, field, x, y };
}

type Pass = Pick<ModmulRun, "multiplier" | "window" | "cycles" | "product" | "firstMismatch" | "agrees">;

async function runOnce(multiplication: Multiplication, load: ModuleLoader, flips: readonly Flip[]): Promise<Pass> {
  const multiplier = createMultiplier(multiplication);
  const simulator = await VerilatedSimulator.create(await load(multiplication.build.module));
  const { window, rtlFinished } = new Lockstep(simulator, multiplier, flips).advance();
  const cycles = window.data.to;
  const firstMismatch = window.firstMismatch();
  const product = window.rtl(cycles)("product");
  return { multiplier, window, cycles, product, firstMismatch, agrees: rtlFinished && firstMismatch === null };
}

export async function runModmul(modmul: Modmul, load: ModuleLoader, flips: readonly Flip[] = []): Promise<ModmulRun> {
  const multiplication = multiplicationOf(modmul);
  const { field, x, y } = multiplication;
  const { r } = multiplierOf(multiplication);
  const first = await runOnce(multiplication, load, flips);
  const montgomery = r > 1n ? { product: first.product, r, rSquared: field.square(r) } : null;
  const last = montgomery
    ? await runOnce({ ...multiplication, x: first.product, y: montgomery.rSquared }, load, [])
    : first;

  const expected = field.multiply(x, y);
  const agrees = first.agrees && last.agrees && field.contains(first.product) && last.product === expected;
  return { ...first, modmul, product: last.product, montgomery, expected, agrees };
}
