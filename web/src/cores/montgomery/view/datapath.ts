// Only the RTL's signals decide what is lit.
import type { Read } from "../../core.ts";
import { blocksWhen, cell, LEFT, link, lit, RIGHT } from "../../modular-multiplier/view/grid.ts";
import { mux, type Piece, register, textBox } from "../../shared/view/drawing.ts";
import { boxAt } from "../../shared/view/geometry.ts";
import { isComparing, readsWord, writers } from "../hardware.ts";
import type { Words } from "./words.ts";

const block = blocksWhen(readsWord);
const lastBlock = blocksWhen(isComparing);

// biome-ignore format: a wire or a part a line
export function montgomeryPieces({ digit, base, quotient, lowOf }: Words, read: Read): Piece[] {
  const working = readsWord(read);
  const subtracts = isComparing(read) && read("subtracts") === 1n;
  const low = working ? `low ${digit} of $V$ is ${lowOf(read("V"))}` : `low ${digit} of $V$`;
  return [
    register("X", writers.X(read), cell(LEFT, 54, 40)),
    register("Y", writers.Y(read), cell(RIGHT, 54, 40)),
    block(read, `The lowest ${digit} of Y`, `low ${digit} of $Y$: $w$`, "w", cell(RIGHT, 114)),
    block(read, "The addend", "$X·w$", "addend", cell(LEFT, 114)),
    block(read, "The sum U", "$U = Z + X·w$", "U", cell(LEFT, 176)),
    block(read, "The quotient digit", `$${quotient}$`, "q", cell(RIGHT, 176)),
    block(read, "The sum V", "$V = U + q·p$", "V", cell(LEFT, 238)),
    textBox(`The low ${digit} is dropped`, [low, `drop it: $V/${base}$`], lit(working), cell(LEFT, 300)),
    lastBlock(read, "The final subtraction", "at the end: $Z − p$", "Z_minus_p", cell(RIGHT, 238), subtracts),
    link("X to the addend", "X", working, [139, 74], [139, 92]),
    link(`Y to its lowest ${digit}`, "Y", working, [365, 74], [365, 92]),
    link(`The ${digit} to the addend`, "w", working, [282, 114], [222, 114]),
    link("The addend to the sum U", "addend", working, [110, 136], [110, 154]),
    link("Z to the sum U", "Z", working, [448, 300], [455, 300], [455, 143], [190, 143], [190, 154]),
    link("U to the quotient digit", "U", working, [222, 176], [282, 176]),
    link("U to the sum V", "U", working, [110, 198], [110, 216]),
    link("The quotient digit to the sum V", "q", working, [365, 198], [365, 205], [190, 205], [190, 216]),
    link("V to be divided", "V", working, [139, 260], [139, 278]),
    link("The rest of V to the multiplexer for Z", null, working, [222, 311], [248, 311]),
    link("Z to the final subtraction", "Z", isComparing(read), [365, 280], [365, 260]),
    link("Z − p to the multiplexer for Z", "Z_minus_p", subtracts, [282, 238], [234, 238], [234, 289], [248, 289]),
    mux("Multiplexer for Z", "last", lit(working || subtracts), boxAt(248, 300, 16, 48), working ? 311 : 289),
    link("Write to Z", subtracts ? "Z_minus_p" : null, working || subtracts, [264, 300], [282, 300]),
    register("Z", writers.Z(read), cell(RIGHT, 300, 40)),
  ];
}
