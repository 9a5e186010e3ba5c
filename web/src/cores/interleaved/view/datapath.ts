// The drawing of one multiplier, to be placed in a larger one. Only the RTL's signals decide what is lit.

import type { Driver, Read } from "../../core.ts";
import type { Box, Coordinates, DrawnPart, DrawnWire } from "../../presentation.ts";
import { litIf, mux, type Piece, register, textBox, wire } from "../../shared/view/drawing.ts";
import { boxAt } from "../../shared/view/geometry.ts";
import type { Order } from "../design.ts";
import { candidates, isIterating, isStarting, operandWriter } from "../signals.ts";

export const MULTIPLIER_SIZE = { width: 460, height: 334 };

/** Where the wires from outside end, and where the product leaves. */
export const multiplierPorts = { x: [56, 46], y: [282, 54], product: [365, 277] } as const;

const [LEFT, RIGHT, WIDTH] = [56, 282, 166];
const cell = (x: number, middle: number, height = 44): Box => boxAt(x, middle, WIDTH, height);
const lit = (isActive: boolean): Driver | null => litIf("multiplier", isActive);

const link = (title: string, signal: string, isActive: boolean, ...points: Coordinates[]): DrawnWire =>
  wire(title, signal, lit(isActive), points);

function block(read: Read, title: string, line: string, signal: string, box: Box, isUsed = true): DrawnPart {
  const working = isIterating(read);
  return { ...textBox(title, [line], lit(working && isUsed), box), signal: working ? signal : null };
}

// biome-ignore format: a wire or a part a line
function msbFirst(read: Read): Piece[] {
  const working = isIterating(read);
  const adds = working && read("y_bit") === 1n;
  return [
    block(read, "The chosen bit of Y", working ? `bit ${read("i")} of $Y$` : "bit $i$ of $Y$", "y_bit", cell(RIGHT, 114)),
    block(read, "The addend", "addend: $X$ or 0", "addend", cell(LEFT, 114), adds),
    block(read, "The doubled value", "doubled: $U = 2Z$", "U", cell(RIGHT, 176)),
    block(read, "The sum V", "$V = U$ + addend", "V", cell(LEFT, 176)),
    link("X to the addend’s gates", "X", adds, [139, 74], [139, 92]),
    link("Y to the bit selector", "Y", working, [365, 74], [365, 92]),
    link("The bit to the addend’s gates", "y_bit", working, [282, 114], [222, 114]),
    link("The addend to the sum", "addend", adds, [139, 136], [139, 154]),
    link("Z to be doubled", "Z", working, [365, 237], [365, 198]),
    link("The doubled value to the sum", "U", working, [282, 176], [222, 176]),
  ];
}

// biome-ignore format: a wire or a part a line
function lsbFirst(read: Read): Piece[] {
  const working = isIterating(read);
  const adds = working && read("y_bit") === 1n;
  const wraps = read("U_choice") === 1n;
  return [
    block(read, "The doubled value", working && read("first") ? "at first, $U = X$" : "doubled: $U = 2X$", "U", cell(LEFT, 114)),
    block(read, "The addend", "addend: $U$ or 0", "addend", cell(RIGHT, 114), adds),
    block(read, "U − p", "$U − p$", "U_minus_p", cell(LEFT, 176), wraps),
    block(read, "The sum V", "$V = Z$ + addend", "V", cell(RIGHT, 176)),
    link("X to be doubled", "X", working, [139, 74], [139, 92]),
    { ...link("The lowest bit of Y to the addend’s gates", "y_bit", working, [365, 74], [365, 92]), label: { text: `bit is ${read("y_bit")}`, at: [404, 88] } },
    link("The doubled value to the addend’s gates", "U", adds, [222, 114], [282, 114]),
    link("The addend to the sum", "addend", adds, [365, 136], [365, 154]),
    link("Z to the sum", "Z", working, [365, 237], [365, 198]),
    link("U to the subtraction of p", "U", working, [139, 136], [139, 154]),
    link("U to the multiplexer for X", "U", working && !wraps, [56, 114], [38, 114]),
    link("U − p to the multiplexer for X", "U_minus_p", working && wraps, [56, 176], [38, 176]),
    link("Write to X", wraps ? "U_minus_p" : "U", working, [22, 145], [12, 145], [12, 64], [56, 64]),
    { ...mux("Multiplexer for X", "U_choice", lit(working), boxAt(22, 145, 16, 90), wraps ? 176 : 114), facesLeft: true },
  ];
}

// biome-ignore format: a wire or a part a line
function reduction(read: Read, fromSum: Coordinates[]): Piece[] {
  const working = isIterating(read);
  const choice = working ? Number(read("choice")) : -1;
  const inputs = [{ signal: "V", y: 212 }, { signal: "V_minus_p", y: 246 }, { signal: "V_minus_2p", y: 302 }];
  const junction = fromSum.at(-1) as Coordinates;
  return [
    { ...link("V to the multiplexer for Z", "V", choice === 0, ...fromSum, [248, 212]), junction },
    ...inputs.slice(1).flatMap(({ signal, y }, i) => {
      const name = candidates[i + 1];
      return [
        link(`V to the subtraction ${name}`, "V", working, ...fromSum, [38, 212], [38, y], [56, y]),
        block(read, `${name}`, `$${name}$`, signal, cell(LEFT, y), choice === i + 1),
        link(`${name} to the multiplexer for Z`, signal, choice === i + 1, [222, y], [248, y]),
      ];
    }),
    mux("Multiplexer for Z", "choice", lit(working), boxAt(248, 257, 16, 118), inputs[choice]?.y),
    link("Write to Z", inputs[choice]?.signal ?? "V", working, [264, 257], [282, 257]),
  ];
}

export const offset = ([x, y]: Coordinates, [dx, dy]: Coordinates): Coordinates => [x + dx, y + dy];

function moved(piece: Piece, by: Coordinates): Piece {
  if ("points" in piece) {
    const { points, junction, label } = piece;
    return {
      ...piece,
      points: points.map((point) => offset(point, by)),
      junction: junction && offset(junction, by),
      label: label && { ...label, at: offset(label.at, by) },
    };
  }
  const box = { ...piece.box, x: piece.box.x + by[0], y: piece.box.y + by[1] };
  return piece.kind === "mux" && piece.chosenY !== null
    ? { ...piece, box, chosenY: piece.chosenY + by[1] }
    : { ...piece, box };
}

// biome-ignore format: a wire or a part a line
export function multiplierPieces(order: Order, read: Read, corner: Coordinates): Piece[] {
  return [
    register("X", operandWriter(order)(read), cell(LEFT, 54, 40)),
    register("Y", operandWriter(order)(read), cell(RIGHT, 54, 40)),
    ...(order === "msb" ? msbFirst(read) : lsbFirst(read)),
    ...reduction(read, order === "msb" ? [[139, 198], [139, 212]] : [[282, 176], [232, 176], [232, 212]]),
    register("Z", lit(isStarting(read) || isIterating(read)), cell(RIGHT, 257, 40)),
  ].map((piece) => moved(piece, corner));
}
