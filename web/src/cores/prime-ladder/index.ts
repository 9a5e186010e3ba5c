import type { PrimeField } from "../../math/prime-field.ts";
import type { Core, Frame, Job, Unit } from "../core.ts";
import type { Order } from "../interleaved/design.ts";
import { iterationValues, multiplierMark } from "../interleaved/sentences.ts";
import { candidates, isIterating, isStarting } from "../interleaved/signals.ts";
import type { Operation, Presentation } from "../presentation.ts";
import { ladderWording } from "../shared/ladder.ts";
import { reset, start } from "../shared/ports.ts";
import { algorithm } from "./algorithm.ts";
import { datapath } from "./datapath.ts";
import { details } from "./details.ts";
import { expressions } from "./expressions.ts";
import { createModel } from "./model.ts";
import { paper } from "./paper.ts";
import { spanLevels, work } from "./phases.ts";
import { formula } from "./program.ts";
import { scheduleFor } from "./schedule.ts";
import { explain } from "./sentences.ts";
import { lineAt, orderAt, registersFor, unitAt, wiresFor } from "./signals.ts";

function adderNote(sign: string, wraps: boolean): string {
  if (sign === "+")
    return wraps ? "The sum reached $p$, so $p$ is taken away." : "The sum is below $p$, so it stays as it is.";
  return wraps
    ? "The difference is negative, so $p$ is added."
    : "The difference is not negative, so it stays as it is.";
}

function operations(order: Order, bits: number, unit: Unit, { cycle, before }: Frame): Operation[] {
  const operation = orderAt(before);
  if (cycle === 0 || !operation || unitAt(before) !== unit) return [];
  const value = (label: string, signal: string) => ({ label, bits, kind: "integer", value: before(signal) }) as const;
  const operands = [value(`$${operation.left}$`, "left"), value(`$${operation.right}$`, "right")];
  const result = `$${formula(operation)}$ mod $p$`;

  if (unit === "adder") {
    const note = adderNote(operation.sign, before("wraps") === 1n);
    return [{ kind: "values", note, values: [...operands, value(result, "sum")] }];
  }
  if (isStarting(before))
    return [{ kind: "values", note: "It takes its factors as $X$ and $Y$, and clears $Z$.", values: operands }];
  if (!isIterating(before))
    return [{ kind: "values", note: "Every bit has been read.", values: [...operands, value(result, "Z")] }];
  return [
    {
      kind: "values",
      note: `Both subtractions run side by side, and $Z$ takes the smallest value that is not negative: $${candidates[Number(before("choice"))]}$.`,
      values: [value("$X$", "X"), value("$Y$", "Y"), value("$Z$", "Z"), ...iterationValues(order, bits, before)],
    },
  ];
}

function sourceMarks(order: Order, { cycle, before }: Frame): ReturnType<Presentation["sourceMarks"]> {
  const folder = "rtl/core/prime_ladder";
  if (cycle === 0) return [{ file: `${folder}/prime_ladder_control.sv`, startsWith: "end else if (load_o)" }];
  const inSchedule = {
    file: `${folder}/prime_ladder_schedule.sv`,
    startsWith: `${lineAt(before)?.name ?? "default"}:`,
  };
  if (isIterating(before)) return [multiplierMark(order, before), inSchedule];
  if (isStarting(before)) return [inSchedule, multiplierMark(order, before)];
  if (unitAt(before) !== "adder") return [inSchedule];
  return [inSchedule, { file: "rtl/field/gfp_adder.sv", startsWith: "assign sum_o" }];
}

export function createCore(order: Order, job: Job<PrimeField>): Core {
  const { curve, k, point, constantTime } = job;
  const { bits } = curve.field;
  return {
    registers: registersFor(order, bits),
    wires: wiresFor(order, bits),
    donePort: "done_o",
    load(pins) {
      reset(pins);
      start(pins, {
        k_i: k,
        x_i: point.x,
        y_i: point.y,
        a_i: curve.a,
        b_i: curve.b,
        constant_time_i: BigInt(constantTime),
      });
    },
    readResult: (pins) => (pins.get("infinity_o") === 1n ? null : { x: pins.get("x_o"), y: pins.get("y_o") }),
    model: createModel(order, job),
    spanLevels,
    units: { multiplier: 1, adder: 1 },
    work,

    source: paper(order),
    wording: {
      ...ladderWording,
      algorithmNote: "All arithmetic is mod $p$, one operation at a time. The lines that this one serves are marked.",
    },
    explain: (frame) => explain(order, job, frame),
    expressions: (frame) => expressions(order, job, frame),
    datapath: (frame) => datapath(order, frame),
    schedule: scheduleFor(order, job),
    details: (frame, earlier) => details(order, bits, frame, earlier),
    algorithm: (frame) => algorithm(job, frame),
    sourceMarks: (frame) => sourceMarks(order, frame),
    operations: (unit, frame) => operations(order, bits, unit, frame),
    defaultWaveform: ["state", "key_bit", "X1", "Z1", "X2", "Z2", "mul_busy", "y_bit", "V", "choice", "Z"],
    multiplier: null,
  };
}
