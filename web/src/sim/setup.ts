import type { Hardware, Job, Register } from "../cores/core.ts";
import { checkCurve, type Design, isFixed, keyBitsFor, largestKey } from "../cores/design.ts";
import { allOptions, designById, designs, designsOn, findDesign } from "../cores/designs.ts";
import { cleanOptions, type DesignOption, defaultOptions, isConstantTime, type Options } from "../cores/options.ts";
import type { Presentation } from "../cores/presentation.ts";
import type { SourceFile } from "../cores/sources.ts";
import { type AffinePoint, isOnCurve, multiplyPoint, samePoint } from "../math/affine.ts";
import { bitLength } from "../math/bits.ts";
import { formOf } from "../math/curve-form.ts";
import { type Curve, type CurveData, checkNotSingular, curveKey, isToyField, withArithmetic } from "../math/curves.ts";
import { lawOf } from "../math/group-law.ts";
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
  readonly curve: CurveData;
  readonly k: bigint;
  readonly point: AffinePoint;
  /** Only what was given: a switch if it is on, and a program, even the standard one, in its clean form. */
  readonly options: Options;
  readonly flips: readonly Flip[];
  /** A workbench multiplier, as typed, in place of the core's own. */
  readonly plan?: string;
  /** The user's Verilog. sim/sources.ts says what each file replaces. */
  readonly edits?: readonly SourceFile[];
}

/** Whether no built module is this hardware, so that the second engine must compile it. */
export const isModified = ({ plan, edits }: Setup): boolean => Boolean(plan || edits?.length);

/** An illegal program has no clean form, so it stays as it is, for `jobOf` to refuse. */
function cleanIfLegal(options: Options): Options {
  try {
    return cleanOptions(allOptions, options);
  } catch {
    return cleanOptions([], options);
  }
}

/** kG, with no flips. */
export function setupOn(design: string, curve: Curve, k: bigint, options: Options = {}): Setup {
  if (!curve.subgroup) throw new InputError("A curve with your own a and b has no generator G. Choose a point.");
  return { design, curve, k, point: curve.subgroup.generator, options: cleanIfLegal(options), flips: [] };
}

/** The identity of a run, for every cache. It never throws, even for a setup that its design refuses. */
export function runKey({ design: id, curve, k, point, options, flips, plan, edits }: Setup): string {
  const design = findDesign(id);
  const resolved = Object.entries({ ...defaultOptions(design?.options ?? []), ...cleanIfLegal(options) });
  const numbers = [k, point.x, point.y].map((value) => value.toString(16));
  // Each flip has its own cycle, so their order in the list changes nothing.
  const flipped = flips.map(({ register, bit, cycle }) => [register, bit, cycle]);
  const changes = [plan || [], edits?.map(({ name, text }) => [name, text]).sort() ?? []].flat();
  return JSON.stringify([design?.id ?? id, curveKey(curve), numbers, resolved.sort(), flipped.sort(), ...changes]);
}

type FieldOfCurve = Pick<Curve, "field" | "name">;

function checkWidth(what: string, value: bigint, { field, name }: FieldOfCurve): void {
  if (bitLength(value) <= field.bits) return;
  throw new InputError(
    `${what} is too wide: it has ${bitLength(value)} bits, and the field of ${name} has ${field.bits}.`,
  );
}

export function checkElement(what: string, value: bigint, curve: FieldOfCurve): void {
  const isSmallPrime = curve.field.kind === "prime" && isToyField(curve.field);
  if (!isSmallPrime) checkWidth(what, value, curve);
  if (curve.field.contains(value)) return;
  const prime = isSmallPrime ? `p = ${curve.field.modulus}` : `p of ${curve.name}`;
  throw new InputError(`${what} is out of range: it must be less than the prime ${prime}.`);
}

export function checkOnCurve(point: AffinePoint, curve: Curve): void {
  checkElement("The x coordinate", point.x, curve);
  checkElement("The y coordinate", point.y, curve);
  if (isOnCurve(curve, point)) return;
  const isPrime = curve.field.kind === "prime";
  const [left, right] = lawOf(curve)
    .sides(point)
    .map((side) =>
      isPrime && isToyField(curve.field) ? side : `0x${side.toString(16)}`.replace(/(?<=^.{8}).{4,}(?=.{6}$)/, "…"),
    );
  const { sides: names } = formOf(curve);
  const sides = `${names[0]} = ${left}, but ${names[1]} = ${right}`;
  const modulus = isPrime && isToyField(curve.field) ? ` (mod ${curve.field.modulus})` : "";
  throw new InputError(
    `The point is not on the curve ${curve.subgroup ? curve.name : "with this a and b"}: ${sides}${modulus}.`,
  );
}

export function checkBasePoint(point: AffinePoint, curve: Curve): void {
  checkOnCurve(point, curve);
  if (point.x !== 0n || curve.field.kind === "prime") return;
  throw new InputError(
    "The point has x = 0, so it has order 2, and the hardware’s formulas would divide by x. Choose another point.",
  );
}

function checkKey(design: Design, k: bigint, curve: Curve): void {
  const largest = largestKey(design, curve);
  if (k <= largest) return;
  if (!isToyField(curve.field) && !curve.form) checkWidth("k", k, curve);
  const able = designsOn(curve).find((other) => k <= largestKey(other, curve));
  throw new InputError(
    `k is too wide: on ${curve.name}, ${design.id} takes up to ${largest}.${able ? ` Use ${able.id} for this k.` : ""}`,
  );
}

function checkOption(design: Design, id: string, value: boolean | string): void {
  const isIt = (option: DesignOption): boolean => option.id === id;
  const kind = design.options.find(isIt)?.kind;
  if (kind && (kind === "switch") === (value === true)) return;
  if (kind) throw new InputError(`The option ${id} takes ${kind === "switch" ? "true or false" : "a text"}.`);
  const takers = designs.filter(({ options }) => options.some(isIt)).map((taker) => taker.id);
  const lack =
    allOptions.find(isIt)?.kind === "program" ? `has a fixed ${id}, so it takes none` : `has no option ${quote(id)}`;
  throw new InputError(`${design.id} ${lack}.${takers.length > 0 ? ` Only ${takers.join(" or ")} does.` : ""}`);
}

export function jobOf(setup: Setup): Job {
  const design = designById(setup.design);
  checkCurve(design, setup.curve);
  const curve = withArithmetic(setup.curve);
  checkElement("a", curve.a, curve);
  checkElement("b", curve.b, curve);
  checkKey(design, setup.k, curve);
  checkNotSingular(curve);
  const start = formOf(curve).start(curve, setup.point);
  checkBasePoint(start.point, start.curve);
  const given = cleanOptions(design.options, setup.options);
  for (const [id, value] of Object.entries(given)) checkOption(design, id, value);
  const keyBits = keyBitsFor(design, curve.field, setup.k);
  const job = {
    ...start,
    k: setup.k,
    keyBits,
    excess: setup.point.x - start.point.x,
    options: { ...defaultOptions(design.options), ...given },
  };
  const refusal = design.refusal?.(job);
  if (refusal) throw new InputError(refusal);
  return job;
}

export async function hardwareOf(setup: Setup): Promise<{ design: Design; job: Job; core: Hardware }> {
  const design = designById(setup.design);
  const job = jobOf(setup);
  return { design, job, core: (await design.loadHardware())(job) };
}

export async function viewOf(setup: Setup): Promise<Presentation> {
  const job = jobOf(setup);
  return (await designById(setup.design).loadView())(job);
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
export function noticesFor(job: Job, core?: Hardware): string[] {
  if (core?.notices) return core.notices();
  const { curve, point, keyBits } = job;
  const { subgroup, field } = curve;
  const notices: string[] = [];
  if (subgroup && !samePoint(point, subgroup.generator) && multiplyPoint(curve, subgroup.order, point) !== null)
    notices.push(
      "P is on the curve but outside the subgroup that G generates, so nP is not infinity. The core still computes kP.",
    );
  if (isConstantTime(job) && keyBits > field.bits && designs.some((design) => !design.form && isFixed(design, field)))
    notices.push(
      `k is wider than the field, so it runs on a core that reads ${keyBits} key bits. A smaller k runs on one that reads ${field.bits}, in fewer cycles.`,
    );
  return notices;
}
