// From the texts of a command line or a link to a modular multiplication.
import { checkOddModulus, multiplierBuild, multiplierById } from "../cores/modular-multiplier/designs.ts";
import { type Curve, isToyField } from "../math/curves.ts";
import { sameField } from "../math/fields.ts";
import { attempt, InputError, quote } from "../math/input-error.ts";
import { findCurve, primeCurves } from "../math/named-curves.ts";
import { PrimeField } from "../math/prime-field.ts";
import { isPrime } from "../math/primes.ts";
import type { Modmul } from "../sim/modmul.ts";
import { readInteger } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import { parsePrime, readCurve } from "./typed-curve.ts";
import { noticesOf } from "./typed-setup.ts";
import { about, parseElement } from "./values.ts";

export const parseMultiplier = multiplierById;

/** The named curves whose primes are offered. The toy of X25519 would only add one more small prime. */
export const modulusCurves = primeCurves.filter(({ form, field }) => !(form && isToyField(field)));

/** A multiplier needs only the modulus. One that no named curve has gets a stand-in: GF(p), or Z(p) if it is no prime. */
function withModulus(field: PrimeField): Curve<PrimeField> {
  const named = modulusCurves.find((curve) => sameField(curve.field, field));
  const name = `${isPrime(field.modulus) ? "GF" : "Z"}(${field.modulus})`;
  return named ?? { name, field, a: 0n, b: 0n, subgroup: null };
}

function parseOddModulus(text: string): PrimeField {
  const modulus = about("p", () => readInteger(unlabelled(clean(text))).value);
  checkOddModulus(modulus);
  return new PrimeField(modulus);
}

/** Montgomery's method takes any odd number. */
export function parseModulusFor(design: string, text: string): Curve<PrimeField> {
  const field = multiplierById(design).order ? parsePrime(text) : parseOddModulus(text);
  multiplierBuild(design, field);
  return withModulus(field);
}

export const takesModulus = (design: string, { field }: Curve): boolean =>
  !attempt(() => parseModulusFor(design, `${field.modulus}`)).refusal;

/** A curve by its name or its equation, or a stand-in by its name. */
export function parsePrimeCurve(text: string): Curve<PrimeField> {
  const named = findCurve(text, modulusCurves);
  if (named) return named;
  const [, modulus] = /^(?:GF|Z)\((\d+)\)$/.exec(text.trim()) ?? [];
  if (modulus) return withModulus(parseOddModulus(modulus));
  const field = readCurve(text)?.value.field;
  if (field?.kind === "prime") return withModulus(field);
  const names = modulusCurves.map((candidate) => candidate.name).join(", ");
  throw new InputError(`There is no prime curve ${quote(text)}. The prime curves are: ${names}.`);
}

export interface TypedModmul extends Readonly<Record<"design" | "x" | "y", string>> {
  readonly curve?: string;
  readonly prime?: string;
  readonly word?: number;
}

export function readModmul({ word, ...typed }: TypedModmul): { modmul: Modmul; notices: readonly string[] } {
  const design = parseMultiplier(typed.design).id;
  if ((typed.curve === undefined) === (typed.prime === undefined))
    throw new InputError("Give the prime in one way: --curve or --prime.");
  const named = typed.curve === undefined ? undefined : parsePrimeCurve(typed.curve);
  const checked = parseModulusFor(design, typed.prime ?? `${named?.field.modulus}`);
  const curve = named ?? checked;
  multiplierBuild(design, curve.field, word);
  const X = parseElement(typed.x, "X", curve);
  const Y = parseElement(typed.y, "Y", curve);
  const notices = noticesOf({ X, Y });
  if (curve.name.startsWith("Z("))
    notices.push("The modulus is not prime. Montgomery’s method only needs it to be odd.");
  return { modmul: { design, curve, x: X.value, y: Y.value, ...(word && { word }) }, notices };
}

export const parseModmul = (typed: TypedModmul): Modmul => readModmul(typed).modmul;
