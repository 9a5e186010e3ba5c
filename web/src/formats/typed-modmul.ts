// From the texts of a command line or a link to a modular multiplication.
import { multiplierById } from "../cores/interleaved/design.ts";
import { type Curve, findCurve, primeCurves } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";
import type { PrimeField } from "../math/prime-field.ts";
import type { Modmul } from "../sim/modmul.ts";
import { parseElement } from "./values.ts";

export const parseMultiplier = multiplierById;

export function parsePrimeCurve(name: string): Curve<PrimeField> {
  const curve = findCurve(name, primeCurves);
  if (curve) return curve;
  const names = primeCurves.map((candidate) => candidate.name).join(", ");
  throw new InputError(`There is no prime curve ${quote(name)}. The prime curves are: ${names}.`);
}

export function parseModmul(typed: Readonly<Record<keyof Modmul, string>>): Modmul {
  const design = parseMultiplier(typed.design).id;
  const curve = parsePrimeCurve(typed.curve);
  return { design, curve, x: parseElement(typed.x, "X", curve).value, y: parseElement(typed.y, "Y", curve).value };
}
