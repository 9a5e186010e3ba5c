// A whole multiplier: a plan, how it is clocked, and whether it reduces.
import { carrylessProduct } from "../math/binary-field.ts";
import { Builder, gated, type Module, shifted, slice, type Term } from "./module.ts";
import { pipelined } from "./pipeline.ts";
import { moduleOf, type Plan } from "./plan.ts";
import { reduce } from "./reduction.ts";

export const MAX_STAGES = 16;
export const segmentCounts = [2, 4, 8] as const;

export type Architecture =
  | { readonly kind: "combinational"; readonly plan: Plan }
  | { readonly kind: "pipeline"; readonly size: number; readonly plan: Plan }
  /** The plan is the core's, at the width of one segment. */
  | { readonly kind: "iterative"; readonly size: number; readonly plan: Plan }
  | { readonly kind: "digit-serial"; readonly size: number; readonly plan?: undefined };

export interface MultiplierDesign {
  readonly bits: number;
  readonly architecture: Architecture;
  /** Keep the gates that a padding zero feeds. */
  readonly padded: boolean;
  /** The field polynomial, or null for the product of 2·bits − 1 bits. */
  readonly modulus: bigint | null;
}

/** Bit j of a selection word adds segment j to each factor. Bit j of a position word adds the product at segment j. */
export function iterativeSchedule(segments: number): { selection: bigint; position: bigint }[] {
  if (segments === 1) return [{ selection: 1n, position: 1n }];
  const q = 1n << BigInt(segments / 2);
  const choices = [
    [1n, 1n ^ q],
    [q, q ^ (q * q)],
    [1n ^ q, q],
  ] as const;
  return choices.flatMap(([selection, position]) =>
    iterativeSchedule(segments / 2).map((inner) => ({
      selection: carrylessProduct(selection, inner.selection),
      position: carrylessProduct(position, inner.position),
    })),
  );
}

/** Cycles until a product is ready. */
export function cyclesOf({ bits, architecture }: MultiplierDesign): number {
  if (architecture.kind === "combinational") return 1;
  if (architecture.kind === "pipeline") return architecture.size;
  return architecture.kind === "iterative"
    ? iterativeSchedule(architecture.size).length
    : Math.ceil(bits / architecture.size);
}

/** Whether it works on one product for several cycles, under a sequencer. */
export const isMultiCycle = ({ architecture: { kind } }: MultiplierDesign): boolean =>
  kind === "iterative" || kind === "digit-serial";

export const resultWidth = ({ bits, modulus }: MultiplierDesign): number => (modulus === null ? 2 * bits - 1 : bits);

function digitSerial(m: Builder, digit: number, cycles: number, keep: Term, accumulator: Term): Term {
  const width = cycles * digit;
  const pending = m.define("b_pending", width - digit, { kind: "register", next: "b_rest" });
  m.sum("b_first", [m.b], { width });
  m.sum("b_later", [shifted(pending, digit)]);
  const now = m.define("b_now", width, {
    kind: "choose",
    select: keep.source,
    whenSet: "b_later",
    otherwise: "b_first",
  });
  m.sum("b_rest", [slice(now, 0, width - digit)]);
  const top = m.sum("digit", [slice(now, width - digit)]);
  // Horner's rule, from the top digit of b down.
  const rows = Array.from({ length: digit }, (_, i) => shifted(gated(m.a, top, i), i));
  return m.sum("total", [...rows, shifted(gated(accumulator, keep, 0), digit)], {
    width: Math.min(accumulator.length + digit, 2 * m.bits - 1),
  });
}

function iterative(m: Builder, segments: number, width: number, keep: Term, accumulator: Term): Term {
  const schedule = iterativeSchedule(segments);
  const selection = m.define("selection", segments, { kind: "table", values: schedule.map((row) => row.selection) });
  const position = m.define("position", 2 * segments - 1, {
    kind: "table",
    values: schedule.map((row) => row.position),
  });
  const factor = (operand: Term): Term =>
    m.sum(
      `${operand.source}_factor`,
      Array.from({ length: segments }, (_, j) => gated(slice(operand, j * width, width), selection, j)),
      { width },
    );
  const partial = m.product("partial", factor(m.a), factor(m.b));
  const placed = Array.from({ length: position.length }, (_, j) => shifted(gated(partial, position, j), j * width));
  return m.sum("total", [...placed, gated(accumulator, keep, 0)], { width: 2 * m.bits - 1 });
}

export function topModule(design: MultiplierDesign): Module {
  const { bits, architecture, modulus } = design;
  const m = new Builder(bits);
  const top: Module = {
    title: architecture.kind,
    bits,
    steps: m.steps,
    parts: architecture.plan ? [moduleOf(architecture.plan)] : [],
  };
  const reduced = (wide: Term): Term => (modulus === null ? wide : reduce(m, wide, modulus));

  if (architecture.kind === "combinational" || architecture.kind === "pipeline") {
    reduced(m.product("product", m.a, m.b));
    return architecture.kind === "pipeline" ? pipelined(top, architecture.size) : top;
  }

  const cycles = cyclesOf(design);
  // 0 in the first cycle, which therefore needs no cycle of its own to clear or load anything.
  const keep = m.define("keep", 1, {
    kind: "table",
    values: Array.from({ length: cycles }, (_, cycle) => BigInt(cycle > 0)),
  });
  const accumulator = m.define("accumulator", resultWidth(design), { kind: "register", next: "accumulator_next" });
  const total =
    architecture.kind === "iterative"
      ? iterative(m, architecture.size, architecture.plan.bits, keep, accumulator)
      : digitSerial(m, architecture.size, cycles, keep, accumulator);
  m.sum("accumulator_next", [reduced(total)]);
  m.sum("p", [accumulator]);
  return top;
}
