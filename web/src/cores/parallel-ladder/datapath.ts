// The drawing. The schedule decides which wires exist; only the RTL's signals decide which are lit.
import type { Driver, Frame, Read, Unit } from "../core.ts";
import type { Box, Coordinates, Drawing, DrawnPart, DrawnWire } from "../presentation.ts";
import { allPrograms, workingRegisters } from "./program.ts";
import { operandPorts, operands, outputs, selected, writerOf, writeSources } from "./signals.ts";

const allOps = allPrograms.flatMap((program) => Object.values(program).flat());

// Register outputs sit halfway between multiplexer inputs, so no two wires share a line.
const PITCH = 8;
const registerY: Record<string, number> = {
  X1: 60,
  Z1: 108,
  X2: 156,
  Z2: 204,
  T1: 252,
  T2: 300,
  x: 348,
  y: 380,
  b: 412,
};
const registerX = { left: 108, right: 290 };
const writeMuxX = { left: 76, right: 90 };
const operandMuxX = { left: 490, right: 508 };
const operandMuxTop = { mul_a: 40, mul_b: 104, sqr_a: 168, add_a: 240, add_b: 296 };
const unitBoxes: Record<Unit, Box> = {
  multiplier: { x: 568, y: 52, width: 200, height: 92 },
  squarer: { x: 568, y: 166, width: 200, height: 60 },
  adder: { x: 568, y: 250, width: 200, height: 96 },
  inverter: { x: 568, y: 366, width: 200, height: 60 },
};
const constantsBox: Box = { x: 22, y: 336, width: 68, height: 26 };

/** Results loop over the top: down at `left`, across at `top`, up at `right`. */
const resultBuses = {
  multiplier: { left: 40, top: 28, right: 790 },
  squarer: { left: 26, top: 18, right: 802 },
  adder: { left: 12, top: 8, right: 814 },
};

const outputOf = (unit: Unit): Coordinates => {
  const { x, y, width, height } = unitBoxes[unit];
  return [x + width, y + height / 2];
};

function routeFrom(source: string, [x, y]: Coordinates): Pick<DrawnWire, "points" | "junction"> {
  const track = 306 + 16 * (operands as readonly string[]).indexOf(source);
  const row = registerY[source];
  // biome-ignore format: a path
  if (row !== undefined) return { points: [[registerX.right, row], [track, row], [track, y], [x, y]], junction: [track, y] };
  const start = outputOf(source === "sum" ? "adder" : "inverter");
  const across = source === "sum" ? 233 : 436;
  // biome-ignore format: a path
  return { points: [start, [779, start[1]], [779, across], [track, across], [track, y], [x, y]] };
}

type Pieces = readonly (DrawnWire | DrawnPart)[];

function operandMux(read: Read, { name, unit, position }: (typeof operandPorts)[number]): Pieces {
  const inputs = operands.filter((source) =>
    allOps.some((op) => op.driver === unit && op.sources[position] === source),
  );
  const chosen = selected(read, name);
  const lit = chosen === null ? null : unit;
  const box = { x: operandMuxX.left, y: operandMuxTop[name], width: 18, height: PITCH * (inputs.length + 1) };
  const inputY = (source: string): number => box.y + PITCH * ((inputs as string[]).indexOf(source) + 1);
  const middle = box.y + box.height / 2;
  const port =
    unit === "squarer" ? "the squarer’s input" : `the ${unit}’s ${position === 0 ? "first" : "second"} input`;
  return [
    ...inputs.map((source) => ({
      title: `${source} to the multiplexer for ${port}`,
      signal: source,
      lit: source === chosen ? unit : null,
      ...routeFrom(source, [box.x, inputY(source)]),
    })),
    {
      title: `Value at ${port}`,
      signal: name,
      lit,
      points: [
        [operandMuxX.right, middle],
        [unitBoxes[unit].x, middle],
      ],
      label: { text: chosen === null ? "" : chosen === "sum" ? "sum" : `$${chosen}$`, at: [538, middle - 8] },
    },
    {
      kind: "mux",
      title: `Multiplexer for ${port}`,
      signal: `${name}_sel`,
      lit,
      box,
      chosenY: chosen === null ? null : inputY(chosen),
    },
  ];
}

function resultWire(driver: Exclude<Driver, "inverter">, y: number): Pick<DrawnWire, "points" | "junction"> {
  // biome-ignore format: a path
  if (driver === "control") return { points: [[56, constantsBox.y], [56, y], [writeMuxX.left, y]], junction: [56, y] };
  const { left, top, right } = resultBuses[driver];
  const start = outputOf(driver);
  // biome-ignore format: a path
  return { points: [start, [right, start[1]], [right, top], [left, top], [left, y], [writeMuxX.left, y]], junction: [left, y] };
}

function registerBox(name: string, height: number): Box {
  return { x: registerX.left, y: (registerY[name] ?? 0) - height / 2, width: registerX.right - registerX.left, height };
}

function workingRegister(read: Read, name: string): Pieces {
  const y = registerY[name] ?? 0;
  const lit = writerOf(read, name);
  const source = writeSources[Number(read(`${name}_sel`))] ?? "hold";
  const written = lit === null ? null : source === "0" || source === "1" ? BigInt(source) : source;
  const inputs = (["multiplier", "squarer", "adder", "control"] as const)
    .map((driver, i) => ({ driver, y: y + PITCH * (i - 1.5) }))
    .filter(({ driver }) => allOps.some((op) => op.driver === driver && op.dest === name));
  return [
    ...inputs.map((input) => ({
      title: `${input.driver === "control" ? "A load" : `The ${outputs[input.driver]}`} to the multiplexer for ${name}`,
      signal: input.driver === "control" ? (lit === "control" ? written : null) : outputs[input.driver],
      lit: input.driver === lit ? lit : null,
      ...resultWire(input.driver, input.y),
    })),
    {
      title: `Write to ${name}`,
      signal: written,
      lit,
      points: [
        [writeMuxX.right, y],
        [registerX.left, y],
      ],
    },
    {
      kind: "mux",
      title: `Multiplexer for ${name}`,
      signal: `${name}_sel`,
      lit,
      box: { x: writeMuxX.left, y: y - 20, width: writeMuxX.right - writeMuxX.left, height: 40 },
      chosenY: inputs.find((input) => input.driver === lit)?.y ?? null,
    },
    { kind: "register", title: `Register ${name}`, signal: name, lit, box: registerBox(name, 40) },
  ];
}

function unitCaption(read: Read, unit: Unit): string | null {
  if (unit === "inverter")
    return read("inv_load") ? "takes $T2$" : read("inv_step") ? `step ${read("steps") + 1n}` : null;
  const names = operandPorts.filter((port) => port.unit === unit).map((port) => selected(read, port.name));
  if (names.includes(null)) return null;
  if (unit === "squarer") return names[0] === "sum" ? "$\\sum²$" : `$${names[0]}²$`;
  return `$${names.join(unit === "adder" ? " + " : "·")}$`;
}

export function datapath({ cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const idle: Read = (name) =>
    operandPorts.some((port) => name === `${port.name}_sel`) ? BigInt(operands.indexOf("none")) : 0n;
  const read = cycle === 0 ? idle : before;
  const loading = workingRegisters.some((name) => writerOf(read, name) === "control");

  const pieces: Pieces = [
    {
      kind: "constants",
      title: "Values loaded without arithmetic",
      caption: "$x, 1, 0$",
      lit: loading ? "control" : null,
      box: constantsBox,
    },
    ...workingRegisters.flatMap((name) => workingRegister(read, name)),
    ...["x", "y", "b"].map(
      (name): DrawnPart => ({
        kind: "register",
        title: `Register ${name}`,
        signal: name,
        lit: null,
        box: registerBox(name, 26),
      }),
    ),
    ...operandPorts.flatMap((port) => operandMux(read, port)),
    {
      title: "T2 to the inverter",
      signal: "T2",
      lit: read("inv_load") ? "inverter" : null,
      ...routeFrom("T2", [unitBoxes.inverter.x, 396]),
    },
    ...(Object.keys(unitBoxes) as Unit[]).map((unit): DrawnPart => {
      const caption = unitCaption(read, unit);
      const title = unit.charAt(0).toUpperCase() + unit.slice(1);
      return {
        kind: "unit",
        unit,
        title,
        signal: outputs[unit],
        caption: caption ?? "idle",
        hasResult: caption !== null && unit !== "inverter",
        lit: caption ? unit : null,
        box: unitBoxes[unit],
      };
    }),
  ];
  return {
    width: 822,
    height: 442,
    wires: pieces.filter((piece) => "points" in piece),
    parts: pieces.filter((piece) => "kind" in piece),
  };
}
