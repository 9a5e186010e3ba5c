import { type Curve, findCurve, namedCurves } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";
import type { CoreFactory } from "./core.ts";

export interface Design {
  readonly id: string;
  readonly title: string;
  /** The top module, and its folder under rtl/core. */
  readonly rtlTop: string;
  /** One WebAssembly module is built for each of these fields. */
  readonly fieldBits: readonly number[];
  load(): Promise<CoreFactory>;
}

export const designs: readonly [Design, ...Design[]] = [
  {
    id: "parallel-ladder",
    title: "Parallel ladder",
    rtlTop: "parallel_ladder",
    fieldBits: [4, 8, 16, 163, 233, 283, 409, 571],
    load: async () => (await import("./parallel-ladder/index.ts")).parallelLadder,
  },
];

export const moduleName = (design: Design, bits: number): string => `${design.rtlTop}-${bits}`;

export function designById(id: string): Design {
  const design = designs.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (design) return design;
  throw new InputError(`There is no design ${quote(id)}. The designs are: ${designs.map((d) => d.id).join(", ")}.`);
}

export function curvesOf(design: Design): Curve[] {
  return namedCurves.filter((curve) => design.fieldBits.includes(curve.field.bits));
}

export function curveOf(design: Design, name: string): Curve {
  const offered = curvesOf(design);
  const curve = findCurve(name, offered);
  if (curve) return curve;
  const names = offered.map((candidate) => candidate.name).join(", ");
  throw new InputError(`${design.id} has no curve ${quote(name)}. Its curves are: ${names}.`);
}
