import type { Frame, Read } from "../../core.ts";
import { instances } from "../../parallel-ladder/signals.ts";
import type { Drawing } from "../../presentation.ts";
import { litIf, textBox } from "../../shared/view/drawing.ts";
import { upright } from "../../shared/view/geometry.ts";
import { type FloorPlan, machineDatapath } from "../../shared/view/register-machine.ts";
import { sixRegisterPlan } from "../../shared/view/six-registers.ts";
import { allPrograms } from "../program.ts";
import { machine, stateOf } from "../signals.ts";

export const floorPlan: FloorPlan = sixRegisterPlan({
  machine,
  instances,
  ops: allPrograms.flatMap((program) => Object.values(program).flat()),
  inputY: { x: 340, y: 364, b: 388, a: 412 },
  inputHeight: 22,
  operandMuxTop: { mul_a: 32, mul_b: 104, sqr_a: 168, add_a: 240, add_b: 304 },
  adderHeight: 108,
  trackPitch: 15,
  copies: { T1: (y) => upright([124, 272], 276, 65, y), T2: (y) => upright([124, 320], 325, 55, y) },
});

function keyWork(read: Read): string | null {
  const state = stateOf(read);
  if (state === "Blind") return read("addend") === 0n ? "$k + 0$" : "$k + n$";
  if (state === "Pad1") return "$k + n$";
  if (state !== "Pad2") return null;
  return read("twice") === 1n ? "$k + 2n$" : "$k + n$";
}

export function datapath(frame: Frame): Drawing {
  const drawing = machineDatapath(floorPlan, frame);
  const work = frame.cycle === 0 ? null : keyWork(frame.before);
  const box = { x: 10, y: 376, width: 88, height: 47 };
  const keyAdder = textBox("Key adder", ["Key adder", work ?? "idle"], litIf("control", work !== null), box);
  return { ...drawing, parts: [...drawing.parts, keyAdder] };
}
