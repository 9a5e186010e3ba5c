// Where everything stands in the drawing. The schedule decides which wires exist.

import type { Box, Coordinates } from "../../presentation.ts";
import type { Instance } from "../../shared/register-machine.ts";
import { across, boxAt, rightOf, upright } from "../../shared/view/geometry.ts";
import { columns, type FloorPlan, LOAD, type Multiplexer } from "../../shared/view/register-machine.ts";
import { allPrograms, type WorkingRegister, workingRegisters } from "../program.ts";
import { instances, machine } from "../signals.ts";

const allOps = allPrograms.flatMap((program) => Object.values(program).flat());

// Register outputs sit halfway between multiplexer inputs, so no two wires share a line.
const PITCH = 8;
const registerY = { X1: 60, Z1: 108, X2: 156, Z2: 204, T1: 252, T2: 300, x: 348, y: 380, b: 412 };
const operandMuxTop: Record<string, number> = { mul_a: 40, mul_b: 104, sqr_a: 168, add_a: 240, add_b: 296 };
const loads: Box = { x: 22, y: 336, width: 68, height: 26 };

const boxes = new Map<string, Box>([
  ...Object.entries(registerY).map(
    ([name, y]) => [name, boxAt(columns.register, y, 182, name.length > 1 ? 40 : 26)] as const,
  ),
  ["product", { x: columns.unit, y: 52, width: 200, height: 92 }],
  ["square", { x: columns.unit, y: 166, width: 200, height: 60 }],
  ["sum", { x: columns.unit, y: 250, width: 200, height: 96 }],
  ["U", { x: columns.unit, y: 366, width: 200, height: 60 }],
  [LOAD, loads],
]);

/** Results loop over the top. */
const resultBuses: Record<string, readonly [right: number, top: number, left: number]> = {
  product: [790, 28, 40],
  square: [802, 18, 26],
  sum: [814, 8, 12],
};

const operandMultiplexers = ({ unit, inputs }: Instance): [string, Multiplexer][] =>
  inputs.map((input, position) => {
    const used = machine.operands.filter((name) =>
      allOps.some((op) => op.driver === unit && op.sources[position] === name),
    );
    const box = { x: columns.operandMux, y: operandMuxTop[input] ?? 0, width: 18, height: PITCH * (used.length + 1) };
    return [input, { box, inputs: new Map(used.map((source, i) => [source, box.y + PITCH * (i + 1)])) }];
  });

function writeMultiplexer(name: WorkingRegister): [string, Multiplexer] {
  const y = registerY[name];
  const inputs = [...instances, { unit: "control", output: LOAD }].flatMap(({ unit, output }, i) =>
    allOps.some((op) => op.driver === unit && op.dest === name) ? [[output, y + PITCH * (i - 1.5)] as const] : [],
  );
  return [name, { box: boxAt(columns.writeMux, y, 14, 40), inputs: new Map(inputs) }];
}

const outputOf = (source: string): Coordinates => rightOf(boxes.get(source) as Box);

export const floorPlan: FloorPlan = {
  machine,
  instances,
  height: 442,
  boxes,
  multiplexers: new Map([...instances.flatMap(operandMultiplexers), ...workingRegisters.map(writeMultiplexer)]),
  toTrack(source, y) {
    const pastUnit = source in registerY ? [] : [779, source === "sum" ? 233 : 436];
    return across(outputOf(source), ...pastUnit, 306 + 16 * machine.operands.indexOf(source), y);
  },
  toRegisters(source, y) {
    const bus = resultBuses[source];
    return bus ? across(outputOf(source), ...bus, y) : upright([56, loads.y], y);
  },
  portName: ({ unit, inputs }, position) =>
    `the ${unit}’s ${inputs.length === 1 ? "" : position === 0 ? "first " : "second "}input`,
  label: (operand, y) => ({
    text: operand === null ? "" : operand === "sum" ? "sum" : `$${operand}$`,
    at: [538, y - 8],
  }),
};
