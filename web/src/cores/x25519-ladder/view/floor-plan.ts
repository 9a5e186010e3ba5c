import type { Read } from "../../core.ts";
import { type FloorPlan, registerX, WORKING_HEIGHT } from "../../field-machine/view/datapath.ts";
import { litIf, outline, type Piece, wire } from "../../shared/view/drawing.ts";
import { controlWrites, isExchanging } from "../machine.ts";
import { ops, workingRegisters } from "../program.ts";

/** Each register stands beside the one that it swaps with. */
const rows = { X2: 24, X3: 112, Z2: 152, Z3: 240, T1: 280, T2: 320, u: 356, k: 383 };

/** Two wires that cross, and two that lead straight back. */
// biome-ignore format: a wire or a part a line
function swapBetween(read: Read, upper: keyof typeof rows, lower: keyof typeof rows): Piece[] {
  const top = rows[upper] + WORKING_HEIGHT / 2;
  const bottom = rows[lower] - WORKING_HEIGHT / 2;
  const crossed = litIf("control", isExchanging(read) && read("swap") === 1n);
  const straight = litIf("control", isExchanging(read) && read("swap") === 0n);
  const box = { x: registerX.left, y: top + 4, width: registerX.right - registerX.left, height: bottom - top - 8 };
  return [
    outline(`The conditional swap of ${upper} and ${lower}`, "cswap", box),
    wire(`${upper} across to ${lower}`, upper, crossed, [[100, top], [100, top + 12], [134, bottom - 12], [134, bottom]]),
    wire(`${lower} across to ${upper}`, lower, crossed, [[100, bottom], [100, bottom - 12], [134, top + 12], [134, top]]),
    wire(`${upper} back to itself`, upper, straight, [[156, top], [156, top + 18], [178, top + 18], [178, top]]),
    wire(`${lower} back to itself`, lower, straight, [[156, bottom], [156, bottom - 18], [178, bottom - 18], [178, bottom]]),
  ];
}

export const floorPlan: FloorPlan = {
  rows,
  working: workingRegisters,
  constantsRow: 415,
  ops: Object.values(ops),
  controlWrites,
  more: (read) => [...swapBetween(read, "X2", "X3"), ...swapBetween(read, "Z2", "Z3")],
};
