import type { BinaryField } from "../../math/binary-field.ts";
import type { Hardware, Job } from "../core.ts";
import { spansOf } from "../shared/spans.ts";
import { load, readResult } from "./host.ts";
import { createModel } from "./model.ts";
import { operationAt, phaseTable } from "./phases.ts";
import { shapeOf } from "./shape.ts";
import { registersFor, stateOf, wiresFor, work } from "./signals.ts";

export const hardwareWith =
  (segments: number) =>
  (job: Job<BinaryField>): Hardware => {
    const shape = shapeOf(job.curve.field.bits, segments);
    return {
      registers: registersFor(shape),
      wires: wiresFor(shape),
      donePort: "done_o",
      load: (pins) => load(pins, job),
      readResult: (pins) => readResult(pins, shape.m),
      model: createModel(job, shape),
      ...spansOf({ table: phaseTable, stateOf, operation: { at: (read) => operationAt(shape, read) } }),
      units: { multiplier: 1, squarer: 1, adder: 1 },
      work: (before) => work(shape, before),
      multiplier: { method: "raik", bits: shape.coreWidth, leafWidth: shape.leafWidth },
    };
  };
