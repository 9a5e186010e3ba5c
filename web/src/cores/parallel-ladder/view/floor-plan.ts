import type { FloorPlan } from "../../shared/view/register-machine.ts";
import { sixRegisterPlan } from "../../shared/view/six-registers.ts";
import { allPrograms } from "../program.ts";
import { instances, machine } from "../signals.ts";

export const floorPlan: FloorPlan = sixRegisterPlan({
  machine,
  instances,
  ops: allPrograms.flatMap((program) => Object.values(program).flat()),
  inputY: { x: 348, y: 380, b: 412 },
  inputHeight: 26,
  operandMuxTop: { mul_a: 40, mul_b: 104, sqr_a: 168, add_a: 240, add_b: 296 },
  adderHeight: 96,
  trackPitch: 16,
});
