// The floor plan of one multiplier, squarer and adder round six working registers. The schedule decides which wires exist.

import type { Driver } from "../../core.ts";
import type { Box, Coordinates } from "../../presentation.ts";
import type { Instance, RegisterMachine } from "../register-machine.ts";
import { across, boxAt, type Route, rightOf, upright } from "./geometry.ts";
import { columns, type FloorPlan, LOAD, type Multiplexer } from "./register-machine.ts";

interface Layout {
  readonly machine: RegisterMachine;
  readonly instances: readonly Instance[];
  readonly ops: readonly { readonly driver: Driver; readonly dest: string; readonly sources: readonly string[] }[];
  /** The height of each input register's middle, and the height of its box. */
  readonly inputY: Readonly<Record<string, number>>;
  readonly inputHeight: number;
  readonly operandMuxTop: Readonly<Record<string, number>>;
  readonly adderHeight: number;
  /** From one operand's upright track to the next. */
  readonly trackPitch: number;
  /** For each working register that others copy: its way round to their multiplexers. */
  readonly copies?: Readonly<Record<string, (y: number) => Route>>;
}

// Register outputs sit halfway between multiplexer inputs, so no two wires share a line.
const PITCH = 8;
const workingY: Readonly<Record<string, number>> = { X1: 60, Z1: 108, X2: 156, Z2: 204, T1: 252, T2: 300 };
const loads: Box = { x: 22, y: 336, width: 68, height: 26 };

/** Results loop over the top. */
const resultBuses: Record<string, readonly [right: number, top: number, left: number]> = {
  product: [790, 28, 34],
  square: [802, 18, 22],
  sum: [814, 8, 10],
};

export function sixRegisterPlan(layout: Layout): FloorPlan {
  const { machine, instances, ops, inputY, operandMuxTop, copies = {} } = layout;
  const registerY = { ...workingY, ...inputY };
  const boxes = new Map<string, Box>([
    ...Object.entries(registerY).map(
      ([name, y]) => [name, boxAt(columns.register, y, 182, name in inputY ? layout.inputHeight : 40)] as const,
    ),
    ["product", { x: columns.unit, y: 52, width: 200, height: 92 }],
    ["square", { x: columns.unit, y: 166, width: 200, height: 60 }],
    ["sum", { x: columns.unit, y: 250, width: 200, height: layout.adderHeight }],
    ["U", { x: columns.unit, y: 366, width: 200, height: 60 }],
    [LOAD, loads],
  ]);

  const operandMultiplexers = ({ unit, inputs }: Instance): [string, Multiplexer][] =>
    inputs.map((input, position) => {
      const used = machine.operands.filter((name) =>
        ops.some((op) => op.driver === unit && op.sources[position] === name),
      );
      const box = { x: columns.operandMux, y: operandMuxTop[input] ?? 0, width: 18, height: PITCH * (used.length + 1) };
      return [input, { box, inputs: new Map(used.map((source, i) => [source, box.y + PITCH * (i + 1)])) }];
    });

  function writeMultiplexer([name, y]: [string, number]): [string, Multiplexer] {
    const inputOf = ({ driver, sources: [source = ""] }: Layout["ops"][number]): string =>
      instances.find(({ unit }) => unit === driver)?.output ?? (source in copies ? source : LOAD);
    const written = ops.filter(({ dest }) => dest === name).map(inputOf);
    const copy = Object.keys(copies).filter((source) => written.includes(source));
    const places = [...instances.map(({ output }) => output), LOAD, ...copy];
    const inputs = places.flatMap((input, i) =>
      written.includes(input) ? [[input, y + PITCH * (i - (places.length - 1) / 2)] as const] : [],
    );
    return [name, { box: boxAt(columns.writeMux, y, 14, 40 + 6 * copy.length), inputs: new Map(inputs) }];
  }

  const outputOf = (source: string): Coordinates => rightOf(boxes.get(source) as Box);

  return {
    machine,
    instances,
    height: 442,
    boxes,
    multiplexers: new Map([
      ...instances.flatMap(operandMultiplexers),
      ...Object.entries(workingY).map(writeMultiplexer),
    ]),
    toTrack(source, y) {
      const pastUnit = source in registerY ? [] : [779, source === "sum" ? 233 : 436];
      return across(outputOf(source), ...pastUnit, 306 + layout.trackPitch * machine.operands.indexOf(source), y);
    },
    toRegisters(source, y) {
      const bus = resultBuses[source];
      return bus ? across(outputOf(source), ...bus, y) : (copies[source]?.(y) ?? upright([45, loads.y], y));
    },
    portName: ({ unit, inputs }, position) =>
      `the ${unit}’s ${inputs.length === 1 ? "" : position === 0 ? "first " : "second "}input`,
    label: (operand, y) => ({
      text: operand === null ? "" : operand === "sum" ? "sum" : `$${operand}$`,
      at: [538, y - 8],
    }),
  };
}
