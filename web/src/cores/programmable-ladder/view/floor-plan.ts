// Where everything stands in the drawing. The program decides which units, registers and wires exist.

import { allPrograms } from "../../parallel-ladder/program.ts";
import type { Box } from "../../presentation.ts";
import type { Instance } from "../../shared/register-machine.ts";
import { across, rightOf, upright } from "../../shared/view/geometry.ts";
import { columns, type FloorPlan, LOAD, type Multiplexer, operandName } from "../../shared/view/register-machine.ts";
import { registerFor } from "../built-in.ts";
import { inputsOf, operands } from "../control-word.ts";
import { ordersOf, type Program } from "../program.ts";
import { instancesInUse, machine, registersInUse } from "../signals.ts";

const TRACKS_X = 300;
const RESULTS_X = 784;
const BOTTOM = 432;
const UNIT = { width: 200, height: 48, gap: 6 };
const REGISTER = { width: 182, tall: 40, short: 26, leastRow: 24 };

/** For each unit's input and each working register, what it can take. */
function connections(program: Program, instances: readonly Instance[]): Map<string, Set<string>> {
  const sources = new Map<string, Set<string>>();
  const connect = (from: string, to: string): void => void sources.set(to, (sources.get(to) ?? new Set()).add(from));
  function use({ inputs, output }: Instance, from: readonly string[], dest: string | null): void {
    for (const [i, source] of from.entries()) connect(source, inputs[i] as string);
    if (dest) connect(output, dest);
  }

  const builtIn = allPrograms.flatMap(Object.entries).flatMap(([state, ops]) => (state.startsWith("Step") ? [] : ops));
  for (const { driver, sources: from, dest } of builtIn) {
    const instance = instances.find(({ unit }) => unit === driver);
    if (instance) use(instance, from, dest);
    else connect(LOAD, dest);
  }
  for (const register of [registerFor(false), registerFor(true)]) {
    for (const orders of program.map(ordersOf)) {
      for (const instance of instances) {
        const order = orders[instance.unit][instance.index ?? 0];
        if (order) use(instance, inputsOf(order).map(register), order.dest && register(order.dest));
      }
    }
  }
  return sources;
}

export function floorPlan(program: Program): FloorPlan {
  const instances = instancesInUse(program);
  const sources = connections(program, instances);
  const order = [...operands.filter((name) => !name.startsWith("sum")), ...instances.map(({ output }) => output), LOAD];
  const inputsTo = (name: string): string[] => order.filter((source) => sources.get(name)?.has(source));
  const [boxes, multiplexers] = [new Map<string, Box>(), new Map<string, Multiplexer>()];
  const top = 16 + 5 * instances.length;

  // Wires move closer together until the units fit.
  const muxHeight = (input: string, pitch: number): number =>
    pitch * Math.max(inputsTo(input).length + 1, Math.ceil(20 / pitch));
  const unitHeight = ({ inputs }: Instance, pitch: number): number =>
    Math.max(
      UNIT.height,
      inputs.reduce((total, input) => total + muxHeight(input, pitch) + pitch, -pitch),
    );
  const slack = (pitch: number): number =>
    instances.reduce((left, instance) => left - unitHeight(instance, pitch) - UNIT.gap, BOTTOM - top - UNIT.height);
  const pitch = [8, 6, 4].find((candidate) => slack(candidate) >= 0) ?? 3;
  const snapped = (y: number): number => Math.round(y / pitch) * pitch;

  let y = top;
  for (const instance of instances) {
    const height = unitHeight(instance, pitch);
    boxes.set(instance.output, { x: columns.unit, y, width: UNIT.width, height });
    const stack = instance.inputs.reduce((total, input) => total + muxHeight(input, pitch) + pitch, -pitch);
    let muxY = snapped(y + (height - stack) / 2);
    for (const input of instance.inputs) {
      const box = { x: columns.operandMux, y: muxY, width: 18, height: muxHeight(input, pitch) };
      const first = muxY + snapped((box.height - pitch * (inputsTo(input).length - 1)) / 2);
      multiplexers.set(input, {
        box,
        inputs: new Map(inputsTo(input).map((source, i) => [source, first + pitch * i])),
      });
      muxY += box.height + pitch;
    }
    y += height + UNIT.gap + Math.max(0, Math.floor(slack(pitch) / instances.length));
  }
  boxes.set("U", { x: columns.unit, y, width: UNIT.width, height: UNIT.height });
  const bottom = Math.max(BOTTOM, y + UNIT.height);

  // Register outputs sit halfway between multiplexer inputs, so no two wires share a line.
  const working = registersInUse(program);
  const share = (bottom - top - 3 * REGISTER.leastRow) / working.length;
  const row = Math.max(REGISTER.leastRow, Math.floor(share / pitch) * pitch);
  const inputRow = Math.max(REGISTER.leastRow, Math.floor((bottom - top - row * working.length) / 3 / pitch) * pitch);
  y = top;
  for (const name of [...working, "x", "y", "b"]) {
    const isWorking = working.includes(name);
    const room = isWorking ? row : inputRow;
    const height = Math.min(room - 2, isWorking ? REGISTER.tall : REGISTER.short);
    const middle = snapped(y + (room - pitch) / 2) + pitch / 2;
    const box = { x: columns.register, y: middle - height / 2, width: REGISTER.width, height };
    boxes.set(name, box);
    y += room;
    if (!isWorking) continue;
    const from = inputsTo(name);
    const inputs = new Map(from.map((source, i) => [source, box.y + (height * (i + 1)) / (from.length + 1)]));
    multiplexers.set(name, { box: { ...box, x: columns.writeMux, width: 14 }, inputs });
  }

  const read = order.filter((source) =>
    instances.some(({ inputs }) => inputs.some((to) => sources.get(to)?.has(source))),
  );
  const spacing = (columns.operandMux - 12 - TRACKS_X) / read.length;
  const boxOf = (name: string): Box => boxes.get(name) as Box;
  boxes.set(LOAD, { x: 22, y: boxOf("x").y + 8, width: 68, height: 26 });
  return {
    machine,
    instances,
    height: Math.ceil(Math.max(bottom, y)) + 10,
    boxes,
    multiplexers,
    toTrack(source, end) {
      const box = boxOf(source);
      // A unit's result comes back past its own box.
      const pastUnit = [box.x + box.width + 8, source === "U" ? box.y + box.height + 5 : box.y - 3];
      const track = Math.round(TRACKS_X + spacing * (read.indexOf(source) + 0.5));
      return across(rightOf(box), ...(box.x === columns.register ? [] : pastUnit), track, end);
    },
    // Results loop over the top, each unit's outside the last one's.
    toRegisters(source, end) {
      if (source === LOAD) return upright([58, boxOf(LOAD).y], end);
      const { length } = instances;
      const lane = instances.findIndex(({ output }) => output === source);
      const right = RESULTS_X + (38 * lane) / length;
      return across(rightOf(boxOf(source)), right, 5 * (length - lane) + 2, 48 - (44 * lane) / length, end);
    },
    portName: ({ title, inputs }, position) =>
      `the ${inputs.length === 1 ? "" : position === 0 ? "first " : "second "}input of ${title}`,
    label: (operand, middle) => ({ text: `$${operandName(operand)}$`, at: [536, middle - 6] }),
  };
}
