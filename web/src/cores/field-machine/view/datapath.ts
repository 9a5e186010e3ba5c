// The drawing. The program decides which wires exist; only the RTL's signals decide which are lit.

import type { Driver, Frame, Read } from "../../core.ts";
import { isStarting } from "../../modular-multiplier/multiplier.ts";
import { factorPorts, MULTIPLIER_SIZE, moved, offset } from "../../modular-multiplier/view/grid.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Box, Coordinates, Drawing } from "../../presentation.ts";
import * as draw from "../../shared/view/drawing.ts";
import { across, boxAt, rightOf, upright } from "../../shared/view/geometry.ts";
import { type Machine, orderAt, selected, unitAt, writerOf } from "../machine.ts";
import { formula, type Op } from "../program.ts";

export interface FloorPlan {
  /** The height of each register's middle. Beside the multiplexers it is a multiple of 8, so no two wires share a line. */
  readonly rows: Readonly<Record<string, number>>;
  /** These have room for their old value. */
  readonly working: readonly string[];
  readonly constantsRow: number;
  /** Of every variant of the program. */
  readonly ops: readonly Op[];
  /** What writes a register, if it is no unit. */
  controlWrites?(read: Read, register: string): boolean;
  more?(read: Read): draw.Pieces;
}

const PITCH = 8;
export const registerX = { left: 26, right: 194 };
export const WORKING_HEIGHT = 37;
const muxX = { left: 314, right: 330 };
const corner = [358, 4] as const;
const adderBox: Box = { x: 414, y: 356, width: 250, height: 66 };
const resultMux: Box = { x: 766, y: 348, width: 16, height: 54 };

const intoX = offset(factorPorts.x, corner);
const intoY = offset(factorPorts.y, corner);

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

/** The multiplier reads its operands only as it starts. */
const readerAt = (read: Read): Driver | null =>
  isStarting(read) ? "multiplier" : unitAt(read) === "adder" ? "adder" : null;

const constantsOf = ({ operands, constants }: Machine): string[] => operands.filter((name) => name in constants);

function outputOf(machine: Machine, plan: FloorPlan, source: string): Coordinates {
  const row = plan.rows[source];
  if (row !== undefined) return [registerX.right, row];
  const constants = constantsOf(machine);
  const place = constants.indexOf(source) - (constants.length - 1) / 2;
  // From inside their box, whose ends are round.
  return [registerX.right - 12, plan.constantsRow + place * Math.min(12, 22 / (constants.length - 1))];
}

// biome-ignore format: a wire or a part a line
function operandMux(machine: Machine, plan: FloorPlan, read: Read, port: keyof typeof ports): draw.Piece[] {
  const { operands, constants } = machine;
  const { title, top, track, adderY, toMultiplier } = ports[port];
  const inputs = operands.filter((source) => plan.ops.some((op) => op.sign && op[port] === source));
  const reader = readerAt(read);
  const chosen = reader && selected(machine, read, port);
  const box = { x: muxX.left, y: top, width: muxX.right - muxX.left, height: PITCH * (inputs.length + 1) };
  const inputY = (source: string): number => top + PITCH * (inputs.indexOf(source) + 1);
  const middle = top + box.height / 2;
  const only = (unit: Driver): Driver | null => (reader === unit ? unit : null);
  return [
    ...inputs.map((source) => {
      const route = across(outputOf(machine, plan, source), 202 + PITCH * operands.indexOf(source), inputY(source), box.x);
      const signal = /^\d$/.test(source) ? BigInt(source) : source in constants ? (source === chosen ? port : null) : source;
      return draw.branch(`${source} to the multiplexer for the ${title}`, signal, source === chosen ? reader : null, route);
    }),
    draw.mux(`Multiplexer for the ${title}`, `${port}_sel`, reader, box, chosen ? inputY(chosen) : null),
    { ...draw.wire(`The ${title} to the multiplier`, port, only("multiplier"), [...across(rightOf(box), track), ...toMultiplier]), junction: [track, middle] },
    draw.wire(`The ${title} to the adder`, port, only("adder"), across(rightOf(box), track, adderY, adderBox.x)),
  ];
}

// biome-ignore format: a wire or a part a line
function results(machine: Machine, view: MultiplierView, plan: FloorPlan, read: Read): draw.Piece[] {
  const writer = read("write_en") === 1n ? unitAt(read) : null;
  const product = offset(view.productPort, corner);
  const inputY = { multiplier: 362, adder: 389 };
  const only = (unit: Driver): Driver | null => (writer === unit ? unit : null);
  return [
    draw.wire("The product to the multiplexer for the result", "Z", only("multiplier"), upright(product, inputY.multiplier, resultMux.x)),
    draw.wire("The sum to the multiplexer for the result", "sum", only("adder"), across(rightOf(adderBox), resultMux.x)),
    draw.mux("Multiplexer for the result", "opcode", writer, resultMux, writer && inputY[writer]),
    ...Object.entries(plan.rows).filter(([name]) => plan.ops.some(({ dest }) => dest === name)).map(([name, row]) =>
      draw.branch(`Write to ${name}`, writer === "multiplier" ? "Z" : "sum", writerOf(machine, read, name), across(rightOf(resultMux), 806, 437, 8, row, registerX.left)),
    ),
  ];
}

function registers(machine: Machine, plan: FloorPlan, read: Read): draw.Piece[] {
  const constants = constantsOf(machine);
  const isRead = constants.some((name) =>
    (["left", "right"] as const).some((port) => selected(machine, read, port) === name),
  );
  const width = 3 + 30 * constants.length;
  return [
    ...Object.entries(plan.rows).map(([name, row]) => {
      const height = plan.working.includes(name) ? WORKING_HEIGHT : 24;
      const writer = plan.controlWrites?.(read, name) ? "control" : writerOf(machine, read, name);
      return draw.register(name, writer, boxAt(registerX.left, row, registerX.right - registerX.left, height));
    }),
    draw.constants(
      `The constants ${constants.slice(0, -1).join(", ")} and ${constants.at(-1)}`,
      `$${constants.join(", ")}$`,
      isRead ? readerAt(read) : null,
      boxAt(registerX.right + 3 - width, plan.constantsRow, width, 26),
    ),
  ];
}

export function datapath(machine: Machine, view: MultiplierView, plan: FloorPlan, { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? () => 0n : before;
  const operation = orderAt(machine, read);
  const work = (unit: Driver): string | null => (operation && unitAt(read) === unit ? `$${formula(operation)}$` : null);
  const sign = operation?.sign;
  const frame = { x: corner[0], y: corner[1], ...MULTIPLIER_SIZE };
  const heading = { x: intoY[0], y: corner[1] + 5, width: 166, height: 24 };
  const multiplying = draw.litIf("multiplier", unitAt(read) === "multiplier");
  return draw.drawingOf([
    draw.outline("The multiplier’s outline", view.caption, frame),
    draw.textBox("Multiplier", [`Multiplier: ${work("multiplier") ?? "idle"}`], multiplying, heading, "multiplier"),
    ...registers(machine, plan, read),
    ...(plan.more?.(read) ?? []),
    ...operandMux(machine, plan, read, "left"),
    ...operandMux(machine, plan, read, "right"),
    ...view.pieces(read).map((piece) => moved(piece, corner)),
    { ...draw.unitBox("adder", "sum", work("adder"), adderBox), suffix: "mod $p$", operands: ["left", "right"], sign },
    ...results(machine, view, plan, read),
  ]);
}
