// The drawing: registers on the left of the bus, the multiplier and the ALU on its right.
// Only the RTL's signals decide what is lit.
import type { Driver, Frame, Read } from "../core.ts";
import type { Box, Coordinates, Drawing, DrawnPart, DrawnWire } from "../presentation.ts";
import { drawingOf, type Pieces, wire } from "../shared/wires.ts";
import { binary } from "./details.ts";
import { registerNames, squares, startsProduct, type Transfer } from "./program.ts";
import type { Shape } from "./shape.ts";
import { aluWriter, transferOf } from "./signals.ts";

const busX = { left: 222, right: 258 };
const latchX = { left: 294, right: 538 };
const logicX = { left: 580, right: 808 };

const boxOf = ({ left, right }: typeof busX, y: number, height: number): Box => ({
  x: left,
  y,
  width: right - left,
  height,
});

const when = (driver: Driver, active: boolean): Driver | null => (active ? driver : null);

/** A level wire between the bus and whatever has its edge at `x`. */
function tap(name: string, direction: "to" | "from", active: boolean, [x, y]: Coordinates, signal = "bus"): DrawnWire {
  const onBus: Coordinates = [x < busX.left ? busX.left : busX.right, y];
  return direction === "to"
    ? wire(`The bus to ${name}`, signal, when("control", active), ...onBus, x, y)
    : wire(`From ${name} to the bus`, signal, when("control", active), x, y, ...onBus);
}

function latch(signal: string, name: string, lit: Driver | null, y: number, height = 40): DrawnPart {
  return { kind: "register", title: `Register ${signal}`, signal, name, lit, box: boxOf(latchX, y, height) };
}

// biome-ignore format: one piece a line
function registerFile({ source, dest }: Transfer): Pieces {
  const column = { left: 8, right: 192 };
  const constant = source === "1" || source === "0";
  return [
    ...registerNames.flatMap((name, i): Pieces => {
      const box = i < 4 ? boxOf(column, 6 + 46 * i, 40) : boxOf(column, 196 + 34 * (i - 4), 28);
      const middle = box.y + box.height / 2;
      return [
        { kind: "register", title: `Register ${name}`, signal: name, lit: when("control", dest === name), box },
        tap(name, "from", source === name, [column.right, middle - 6], name),
        tap(name, "to", dest === name, [column.right, middle + 6]),
      ];
    }),
    wire("The host’s words to k", null, null, 92, 348, 92, 326),
    wire("The words of k to the host", null, null, 108, 326, 108, 348),
    { kind: "block", title: "APB port", lines: ["APB port, 32 bits", "idle during a run"], signal: null, lit: null, box: boxOf(column, 348, 48) },
    { kind: "constants", title: "Constants", caption: "$1, 0$", lit: when("control", constant), box: boxOf({ left: 124, right: 192 }, 408, 26) },
    { ...tap("the constants", "from", constant, [192, 421]), signal: constant ? BigInt(source) : null },
  ];
}

// biome-ignore format: one piece a line
function multiplier({ segments, coreWidth, words }: Shape, read: Read, transfer: Transfer): Pieces {
  const busy = read("busy") === 1n;
  const lit = when("multiplier", busy);
  const starts = startsProduct(transfer);
  const stages = transfer.mul === "stage";
  const word = (name: string, bits: number): string => binary(read(name), bits);
  return [
    { kind: "frame", title: "Iterative multiplier", caption: `Multiplier: ${segments} segments, ${words.length} cycles`, lit: null, box: boxOf({ left: 280, right: 818 }, 4, 286) },
    tap("the staged operand", "to", stages, [latchX.left, 52]),
    latch("staged", "staged", when("multiplier", stages), 32),
    wire("The staged operand to the first", "staged", when("multiplier", starts), 416, 72, 416, 94),
    latch("first", "first", when("multiplier", starts), 94),
    tap("the second operand", "to", starts, [latchX.left, 162]),
    latch("second", "second", when("multiplier", starts), 142),
    wire("The first operand to the selection", "first", lit, latchX.right, 114, 550, 114, 550, 36, logicX.left, 36),
    wire("The second operand to the selection", "second", lit, latchX.right, 162, 562, 162, 562, 60, logicX.left, 60),
    { kind: "block", title: "Selection", lines: ["Sum the chosen segments", `selection ${word("selection", segments)}`], signal: null, unit: "multiplier", lit, box: boxOf(logicX, 20, 56) },
    { ...wire("First factor", "a_factor", lit, 656, 76, 656, 108), label: { text: "$u$", at: [644, 95] } },
    { ...wire("Second factor", "b_factor", lit, 732, 76, 732, 108), label: { text: "$v$", at: [744, 95] } },
    { kind: "unit", unit: "multiplier", title: `${coreWidth}-bit core`, signal: "partial", caption: busy ? `${read("step") + 1n} of ${words.length}` : "idle", hasResult: busy, lit, box: boxOf(logicX, 108, 64) },
    wire("The core’s product", "partial", lit, 694, 172, 694, 200),
    { kind: "block", title: "Accumulation", lines: ["Place, reduce and add", `position ${word("position", 2 * segments - 1)}`], signal: null, unit: "multiplier", lit, box: boxOf(logicX, 200, 76) },
    wire("The accumulator to the sum", "acc", when("multiplier", busy && read("keep") === 1n), latchX.right, 228, logicX.left, 228),
    wire("The sum to the accumulator", "acc_d", lit, logicX.left, 248, latchX.right, 248),
    latch("acc", "acc", lit, 218),
    tap("the accumulator", "from", transfer.source === "product" || transfer.source === "previous", [latchX.left, 238], "acc"),
  ];
}

// biome-ignore format: one piece a line
function alu(transfer: Transfer): Pieces {
  const squarer = when("squarer", squares(transfer));
  const adder = when("adder", transfer.alu === "add");
  const squared = transfer.alu === "square" ? "ALU" : "bus";
  return [
    { kind: "frame", title: "ALU", caption: "ALU: one cycle", lit: null, box: boxOf({ left: 280, right: 818 }, 298, 140) },
    tap("the squarer", "to", transfer.alu === "square bus", [logicX.left, 328]),
    tap("the ALU’s latch", "to", transfer.alu === "load", [latchX.left, 365]),
    tap("the ALU’s latch", "from", transfer.source === "alu", [latchX.left, 381], "alu"),
    tap("the adder", "to", adder !== null, [logicX.left, 420]),
    latch("alu", "alu", aluWriter(transfer), 352, 42),
    wire("The latch to the squarer", "alu", when("squarer", transfer.alu === "square"), 512, 352, 512, 341, logicX.left, 341),
    wire("The square to the latch", "square", squarer, logicX.left, 360, latchX.right, 360),
    wire("The sum to the latch", "sum", adder, logicX.left, 386, latchX.right, 386),
    wire("The latch to the adder", "alu", adder, 512, 394, 512, 406, logicX.left, 406),
    { kind: "unit", unit: "squarer", title: "Squarer", signal: "square", caption: squarer ? `${squared}²` : "idle", hasResult: squarer !== null, lit: squarer, box: boxOf(logicX, 310, 58) },
    { kind: "unit", unit: "adder", title: "Adder", signal: "sum", caption: adder ? "ALU + bus" : "idle", hasResult: adder !== null, lit: adder, box: boxOf(logicX, 374, 58) },
  ];
}

const noTransfer: Transfer = { source: "none", dest: "none", mul: "none", alu: "none" };

export function datapath(shape: Shape, { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing moves in it.
  const transfer = cycle === 0 ? noTransfer : transferOf(before);
  const lit = when("control", transfer.source !== "none");
  return drawingOf([
    ...registerFile(transfer),
    { kind: "block", title: "Bus", lines: ["Bus"], signal: null, lit, box: boxOf(busX, 4, 434) },
    ...multiplier(shape, cycle === 0 ? () => 0n : before, transfer),
    ...alu(transfer),
  ]);
}
