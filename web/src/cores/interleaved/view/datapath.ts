// The drawing of one multiplier, to be placed in a larger one. Only the RTL's signals decide what is lit.

import type { Read } from "../../core.ts";
import { isIterating, whenWorking } from "../../modular-multiplier/multiplier.ts";
import { blocksWhen, cell, LEFT, link, lit, RIGHT } from "../../modular-multiplier/view/grid.ts";
import type { Coordinates } from "../../presentation.ts";
import { mux, type Piece, register } from "../../shared/view/drawing.ts";
import { boxAt } from "../../shared/view/geometry.ts";
import type { Order } from "../design.ts";
import { candidates, operandWriter } from "../signals.ts";

const block = blocksWhen(isIterating);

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

// biome-ignore format: a wire or a part a line
export function multiplierPieces(order: Order, read: Read): Piece[] {
  return [
    register("X", operandWriter(order)(read), cell(LEFT, 54, 40)),
    register("Y", operandWriter(order)(read), cell(RIGHT, 54, 40)),
    ...(order === "msb" ? msbFirst(read) : lsbFirst(read)),
    ...reduction(read, order === "msb" ? [[139, 198], [139, 212]] : [[282, 176], [232, 176], [232, 212]]),
    register("Z", whenWorking(read), cell(RIGHT, 257, 40)),
  ];
}
