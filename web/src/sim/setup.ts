import type { Core, Job, Register } from "../cores/core.ts";
import type { Design } from "../cores/design.ts";
import { curveOf, designById } from "../cores/designs.ts";
import { type AffinePoint, isOnCurve, multiplyPoint, samePoint } from "../math/affine.ts";
import { bitLength } from "../math/bits.ts";
import { type Curve, withCoefficients } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";

/** Inverts one bit of an RTL register just after the edge of a cycle. The model is left alone. */
export interface Flip {
  readonly register: string;
  readonly bit: number;
  readonly cycle: number;
}

export const MAX_FLIPS = 64;

/** Everything that decides a run, as a plain value. With a cycle, it is a position. */
export interface Setup {
  readonly design: string;
  readonly curve: string;
  readonly a: bigint;
  readonly b: bigint;
  readonly k: bigint;
  readonly point: AffinePoint;
  readonly constantTime: boolean;
  readonly flips: readonly Flip[];
  /** For a design that takes a program. Without it, that design runs its standard one. */
  readonly schedule?: string;
}

export function checkWidth(what: string, value: bigint, { field, name }: Curve): void {
  if (bitLength(value) <= field.bits) return;
  throw new InputError(
    `${what} is too wide: it has ${bitLength(value)} bits, and the field of ${name} has ${field.bits}.`,
  );
}

export function checkElement(what: string, value: bigint, curve: Curve): void {
  checkWidth(what, value, curve);
  if (!curve.field.contains(value))
    throw new InputError(`${what} is out of range: it must be less than the prime p of ${curve.name}.`);
}

export function checkOnCurve(point: AffinePoint, curve: Curve): void {
  checkElement("The x coordinate", point.x, curve);
  checkElement("The y coordinate", point.y, curve);
  if (isOnCurve(curve, point)) return;
  throw new InputError(`The point is not on the curve ${curve.subgroup ? curve.name : "with this a and b"}.`);
}

export function checkBasePoint(point: AffinePoint, curve: Curve): void {
  checkOnCurve(point, curve);
  if (point.x !== 0n || curve.field.kind === "prime") return;
  throw new InputError(
    "The point has x = 0, so it has order 2, and the hardware’s formulas would divide by x. Choose another point.",
  );
}

export function jobOf(setup: Setup): Job {
  const design = designById(setup.design);
  const named = curveOf(design, setup.curve);
  checkElement("a", setup.a, named);
  checkElement("b", setup.b, named);
  checkWidth("k", setup.k, named);
  const curve = withCoefficients(named, setup.a, setup.b);
  checkBasePoint(setup.point, curve);
  if (setup.schedule !== undefined && !design.program)
    throw new InputError(`${design.id} has a fixed schedule, so it takes none. Only programmable-ladder does.`);
  const schedule = design.program?.read(setup.schedule ?? design.program.standard);
  const job = { curve, k: setup.k, point: setup.point, constantTime: setup.constantTime, schedule };
  const refusal = design.refusal?.(job);
  if (refusal) throw new InputError(refusal);
  return job;
}

export async function coreOf(setup: Setup): Promise<{ design: Design; job: Job; core: Core }> {
  const design = designById(setup.design);
  const job = jobOf(setup);
  return { design, job, core: (await design.load())(job) };
}

/** Finds the register of a flip, in any letter case, and checks that it has that bit. */
export function flippedRegister(flip: Flip, registers: readonly Register[]): Register {
  const register =
    registers.find(({ name }) => name === flip.register) ??
    registers.find(({ name }) => name.toLowerCase() === flip.register.toLowerCase());
  if (!register) {
    throw new InputError(
      `There is no register ${quote(flip.register)} to flip. The registers are: ${registers.map((r) => r.name).join(", ")}.`,
    );
  }
  if (flip.bit >= register.bits) {
    throw new InputError(`${register.name} has no bit ${flip.bit} to flip: its bits are 0 to ${register.bits - 1}.`);
  }
  if (flip.cycle < 1) throw new InputError("There is no cycle 0 to flip a bit in: cycles count from 1.");
  return register;
}

/** What is legal but worth telling the user. */
export function noticesFor({ curve, point }: Job): string[] {
  const { subgroup } = curve;
  if (!subgroup || samePoint(point, subgroup.generator) || multiplyPoint(curve, subgroup.order, point) === null)
    return [];
  return ["P is on the curve but outside the subgroup that G generates, so nP is not infinity. It runs as given."];
}
