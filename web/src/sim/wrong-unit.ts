// Finds the unit to blame when modified hardware goes wrong.
import type { Frame, Hardware, Job, UnitResult } from "../cores/core.ts";
import type { Operation, Presentation } from "../cores/presentation.ts";
import { carrylessProduct } from "../math/binary-field.ts";
import type { TraceWindow } from "./trace.ts";

export interface WrongUnit extends UnitResult {
  readonly cycle: number;
}

const units = ["multiplier", "squarer", "adder"] as const;

function wantedOf(operation: Operation, { curve: { field } }: Job): bigint | null {
  if (operation.kind === "square") return field.square(operation.a.value);
  if (operation.kind === "add") return field.add(operation.a.value, operation.b.value);
  if (operation.kind !== "multiply") return null;
  const { a, b, isUnreduced } = operation;
  return isUnreduced ? carrylessProduct(a.value, b.value) : field.multiply(a.value, b.value);
}

/** What the binary units gave in a cycle. Those whose signals the RTL lacks are left out. */
function binaryResults(view: Presentation, job: Job, frame: Frame, absent: readonly string[]): UnitResult[] {
  return units.flatMap((unit) => {
    let isKnown = true;
    const before = (name: string): bigint => {
      if (absent.includes(name)) isKnown = false;
      return frame.before(name);
    };
    return view.operations(unit, { ...frame, before }).flatMap((operation): UnitResult[] => {
      const wanted = wantedOf(operation, job);
      if (wanted === null || !isKnown || !("result" in operation)) return [];
      const operands = "b" in operation ? [operation.a.value, operation.b.value] : [operation.a.value];
      return [{ unit, sign: unit === "adder" ? "XOR" : "·", operands, gave: operation.result, wanted }];
    });
  });
}

const isWrong = ({ gave, wanted }: UnitResult): boolean => gave !== wanted;

export class UnitChecker {
  constructor(
    private readonly core: Hardware,
    private readonly view: Presentation,
    private readonly job: Job,
    private readonly absent: readonly string[],
  ) {}

  /**
   * For units of one cycle, in the first cycle that differs from the model. If the control differs too, the core may
   * be waiting for a unit that now takes longer, whose output is not meant to be right yet.
   */
  atMismatch(window: TraceWindow, cycle: number): WrongUnit | null {
    const control = this.core.registers.filter(({ group }) => group === "Control").map(({ name }) => name);
    if (window.mismatches(cycle).some((name) => control.includes(name))) return null;
    const wrong = binaryResults(this.view, this.job, window.frame(cycle), this.absent).find(isWrong);
    return wrong ? { ...wrong, cycle } : null;
  }

  /** For a core that says when a unit's result is written, however long that took. */
  inWindow(window: TraceWindow): WrongUnit | null {
    const { written } = this.core;
    if (!written || written.needs.some((name) => this.absent.includes(name))) return null;
    for (const cycle of window.edgesChanging(written.watches)) {
      const result = written.at(window.frame(cycle));
      if (result && isWrong(result)) return { ...result, cycle };
    }
    return null;
  }
}
