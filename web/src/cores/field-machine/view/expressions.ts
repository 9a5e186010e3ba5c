// The parts of the registers' expressions that every such core has.
import type { PrimeField } from "../../../math/prime-field.ts";
import type { Read } from "../../core.ts";
import type { Machine } from "../machine.ts";
import type { Line } from "../program.ts";

export const controlLabels = {
  index: "position in $k$, later in $p − 2$",
  waiting: "the multiplier has been started",
};

export const FORM_LEGEND = "The RTL holds each value in Montgomery form, which is the plain value times $R$, mod $p$.";

/** The lines from the one named `first` whose results have been written after this cycle. */
export const linesSince = ({ lines }: Machine, first: string, line: Line, before: Read): Line[] =>
  lines.slice(
    lines.findIndex(({ name }) => name === first),
    lines.indexOf(line) + Number(before("write_en") === 1n),
  );

/** The power of `base` that the inversion has reached after this cycle. */
export function powerSoFar({ modulus, bits }: PrimeField, base: string, { name }: Line, before: Read): string {
  const throughBit = (modulus - 2n) >> before("index");
  const squared = throughBit & ~1n;
  const [old, written] = name === "Invert1" ? [throughBit >> 1n, squared] : [squared, throughBit];
  const power = before("write_en") ? written : old;
  if (power === modulus - 2n) return `$1/${base}$`;
  return power === 1n ? `$${base}$` : power < 10_000n || bits <= 16 ? `$${base}^{${power}}$` : `a power of $${base}$`;
}

/** What each of these registers stands for. Those that are not `inForm` hold a plain value already. */
export const plainValues = (
  { multiplier }: Machine,
  registers: readonly string[],
  inForm: (register: string) => boolean,
  after: Read,
): Record<string, bigint> =>
  Object.fromEntries(registers.map((name) => [name, inForm(name) ? multiplier.product(after(name), 1n) : after(name)]));
