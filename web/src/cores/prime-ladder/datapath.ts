// The drawing. The program decides which wires exist; only the RTL's signals decide which are lit.
import type { Driver, Frame, Read } from "../core.ts";
import {
  MULTIPLIER_SIZE,
  multiplierPieces,
  multiplierPorts,
  offset,
  type Piece,
  wiresAndParts,
} from "../interleaved/datapath.ts";
import type { Order } from "../interleaved/design.ts";
import { isStarting } from "../interleaved/signals.ts";
import type { Box, Drawing } from "../presentation.ts";
import { allPrograms, formula, isConstant, operands, type Source, workingRegisters } from "./program.ts";
import { orderAt, selected, unitAt, writerOf } from "./signals.ts";

const allOps = allPrograms.flatMap((program) => Object.values(program).flat());

// Register outputs sit halfway between multiplexer inputs, so no two wires share a line.
const PITCH = 8;
// biome-ignore format: a table
const rowOf: Record<Source, number> = {
  X1: 24, Z1: 64, X2: 104, Z2: 144, T1: 184, T2: 224, T3: 264, x: 304, y: 331, a: 358, b: 385, 0: 410, 1: 422,
};
const registerX = { left: 26, right: 194 };
const muxX = { left: 314, right: 330 };
const corner = [358, 4] as const;
const adderBox: Box = { x: 414, y: 356, width: 250, height: 66 };
const resultMux: Box = { x: 766, y: 348, width: 16, height: 54 };

const [intoX, intoY] = [offset(multiplierPorts.x, corner), offset(multiplierPorts.y, corner)];

// biome-ignore format: paths
const ports = {
  left: {
    title: "first operand", top: 44, track: 350, adderY: 372,
    toMultiplier: [[350, intoX[1]], intoX],
  },
  right: {
    title: "second operand", top: 180, track: 340, adderY: 406,
    toMultiplier: [[340, 30], [intoY[0] - 24, 30], [intoY[0] - 24, intoY[1]], intoY],
  },
} as const;

// biome-ignore format: a wire or a part a line
function operandMux(read: Read, port: keyof typeof ports): Piece[] {
  const { title, top, track, adderY, toMultiplier } = ports[port];
  const inputs = operands.filter((source) => allOps.some((op) => op[port] === source));
  // The multiplier reads its operands only as it starts.
  const reader = isStarting(read) ? "multiplier" : unitAt(read) === "adder" ? "adder" : null;
  const chosen = reader && selected(read, port);
  const box = { x: muxX.left, y: top, width: muxX.right - muxX.left, height: PITCH * (inputs.length + 1) };
  const inputY = (source: Source): number => top + PITCH * (inputs.indexOf(source) + 1);
  const middle = top + box.height / 2;
  const only = (unit: Driver): Driver | null => (reader === unit ? unit : null);
  return [
    ...inputs.map((source): Piece => {
      const [x, y, row] = [202 + PITCH * operands.indexOf(source), inputY(source), rowOf[source]];
      return {
        title: `${source} to the multiplexer for the ${title}`,
        signal: isConstant(source) ? BigInt(source) : source,
        lit: source === chosen ? reader : null,
        points: [[registerX.right, row], [x, row], [x, y], [box.x, y]],
        junction: [x, y],
      };
    }),
    { kind: "mux", title: `Multiplexer for the ${title}`, signal: `${port}_sel`, lit: reader, box, chosenY: chosen && inputY(chosen) },
    { title: `The ${title} to the multiplier`, signal: port, lit: only("multiplier"), points: [[muxX.right, middle], [track, middle], ...toMultiplier], junction: [track, middle] },
    { title: `The ${title} to the adder`, signal: port, lit: only("adder"), points: [[muxX.right, middle], [track, middle], [track, adderY], [adderBox.x, adderY]] },
  ];
}

// biome-ignore format: a wire or a part a line
function results(read: Read): Piece[] {
  const writer = read("write_en") === 1n ? unitAt(read) : null;
  const product = offset(multiplierPorts.product, corner);
  const inputY = { multiplier: 362, adder: 389 };
  const only = (unit: Driver): Driver | null => (writer === unit ? unit : null);
  return [
    { title: "The product to the multiplexer for the result", signal: "Z", lit: only("multiplier"), points: [product, [product[0], inputY.multiplier], [resultMux.x, inputY.multiplier]] },
    { title: "The sum to the multiplexer for the result", signal: "sum", lit: only("adder"), points: [[adderBox.x + adderBox.width, inputY.adder], [resultMux.x, inputY.adder]] },
    { kind: "mux", title: "Multiplexer for the result", signal: "opcode", lit: writer, box: resultMux, chosenY: writer && inputY[writer] },
    ...workingRegisters.map((name): Piece => ({
      title: `Write to ${name}`,
      signal: writer === "multiplier" ? "Z" : "sum",
      lit: writerOf(read, name),
      points: [[782, 375], [806, 375], [806, 437], [8, 437], [8, rowOf[name]], [registerX.left, rowOf[name]]],
      junction: [8, rowOf[name]],
    })),
  ];
}

function registers(read: Read): Piece[] {
  const box = (middle: number, height: number): Box => ({
    x: registerX.left,
    y: middle - height / 2,
    width: registerX.right - registerX.left,
    height,
  });
  const readsConstant = unitAt(read) === "adder" && [selected(read, "left"), selected(read, "right")].some(isConstant);
  return [
    ...operands.slice(0, -2).map(
      (name, i): Piece => ({
        kind: "register",
        title: `Register ${name}`,
        signal: name,
        lit: writerOf(read, name),
        box: box(rowOf[name], i < workingRegisters.length ? 37 : 24),
      }),
    ),
    {
      kind: "constants",
      title: "The constants 0 and 1",
      caption: "$0, 1$",
      lit: readsConstant ? "adder" : null,
      box: { ...box(416, 26), x: registerX.right - 60, width: 63 },
    },
  ];
}

export function datapath(order: Order, { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? () => 0n : before;
  const operation = orderAt(read);
  const caption = (unit: Driver): string => (operation && unitAt(read) === unit ? `$${formula(operation)}$` : "idle");
  const adds = unitAt(read) === "adder";
  return {
    width: 822,
    height: 442,
    ...wiresAndParts([
      {
        kind: "frame",
        title: "The multiplier’s outline",
        caption: `Islam et al., Design ${order === "msb" ? 1 : 2}`,
        lit: null,
        box: { x: corner[0], y: corner[1], ...MULTIPLIER_SIZE },
      },
      {
        kind: "block",
        unit: "multiplier",
        title: "Multiplier",
        lines: [`Multiplier: ${caption("multiplier")}`],
        signal: null,
        lit: unitAt(read) === "multiplier" ? "multiplier" : null,
        box: { x: intoY[0], y: corner[1] + 5, width: 166, height: 24 },
      },
      ...registers(read),
      ...operandMux(read, "left"),
      ...operandMux(read, "right"),
      ...multiplierPieces(order, read, corner),
      {
        kind: "unit",
        unit: "adder",
        title: "Adder",
        symbol: "± mod $p$",
        signal: "sum",
        caption: caption("adder"),
        hasResult: adds,
        lit: adds ? "adder" : null,
        box: adderBox,
      },
      ...results(read),
    ]),
  };
}
