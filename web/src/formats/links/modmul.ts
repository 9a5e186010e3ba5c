// A modular multiplication as it is typed, and as the address of the Multipliers page's prime field.
// docs/interleaved.md describes the address; a change of meaning needs a new version.
import type { Modmul } from "../../sim/modmul.ts";
import { hex, type Radix, radixes } from "../notation.ts";
import { parseModmul } from "../typed-modmul.ts";
import { Fields, writeFields } from "./link-format.ts";

const VERSION = "1";
const ROUTE = "#/multipliers";

/** Opens the prime field on its first example. */
export const PRIME_BENCH = `${ROUTE}?v=${VERSION}&field=prime`;

export const isPrimeLink = (hash: string): boolean => /^#\/multipliers\?(.*&)?field=prime(&|$)/.test(hash);

export const primeTabs = ["fields", "paper", "source"] as const;

export interface PrimeBench {
  readonly modmul: Modmul;
  readonly cycle: number;
  readonly tab: (typeof primeTabs)[number];
  readonly radix: Radix;
}

export function writePrimeBench({ modmul: { design, curve, x, y }, cycle, tab, radix }: PrimeBench): string {
  return writeFields(ROUTE, VERSION, [
    ["field", "prime"],
    ["design", design.id],
    ["x", hex(x)],
    ["y", hex(y)],
    ["cycle", cycle || null],
    ["tab", tab === "fields" ? null : tab],
    ["radix", radix === "hex" ? null : radix],
    // Last and required, so that a link that was cut short is noticed.
    ["curve", curve.name],
  ]);
}

/** Null for an address that holds no multiplication. */
export function readPrimeBench(hash: string): PrimeBench | null {
  const fields = Fields.of(hash, [ROUTE], VERSION);
  if (!fields || hash === PRIME_BENCH) return null;
  return {
    modmul: parseModmul({
      curve: fields.required("curve"),
      design: fields.required("design"),
      x: fields.required("x"),
      y: fields.required("y"),
    }),
    cycle: Number(fields.matching("cycle", /^\d{1,4}$/) ?? 0),
    tab: fields.oneOf("tab", primeTabs) ?? "fields",
    radix: fields.oneOf("radix", radixes) ?? "hex",
  };
}
