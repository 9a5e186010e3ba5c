import type { PrimeField } from "../../../math/prime-field.ts";
import type { Read } from "../../core.ts";
import { isStarting } from "../../modular-multiplier/multiplier.ts";
import { type MultiplierView, shapedFrom } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Order } from "../design.ts";
import { candidates, multiplierWires } from "../signals.ts";
import { multiplierPieces } from "./datapath.ts";
import { iterationSentences, multiplierExpressions } from "./sentences.ts";

const chosen = (before: Read): string => `$${candidates[Number(before("choice"))]}$`;

export function interleavedView(order: Order, { bits }: PrimeField): MultiplierView {
  const isMsb = order === "msb";
  const shaped = shapedFrom(multiplierWires(order, bits));
  const most = { y_bit: "Bit", U: "Doubled, $U$", addend: "Addend", V: "Sum, $V$" };
  const columns = {
    all: { ...most, V_minus_p: "$V − p$", V_minus_2p: "$V − 2p$" },
    most,
    few: { y_bit: "Bit of $Y$", V: isMsb ? "$V = 2Z$ + addend" : "$V = Z$ + addend" },
  };
  return {
    caption: `Islam et al., Design ${isMsb ? 1 : 2}`,
    digit: "bit",
    timing: isMsb ? `${bits + 1} cycles` : "one cycle to start, one for each bit of its second factor",
    waveform: ["mul_busy", "y_bit", "V", "choice", "Z"],
    pieces: (read) => multiplierPieces(order, read),
    productPort: [365, 277],
    ready:
      "The multiplier will compute the product of two factors mod $p$, one bit of the second factor in each cycle.",
    loaded: (after) =>
      after("done") === 1n
        ? "$Y$ is 0, so $Z = 0$ is already the product."
        : `It will read one bit of $Y$ in each cycle, starting with the ${isMsb ? "highest" : "lowest"}.`,
    ended: `${isMsb ? "That was the last bit" : "$Y$ has no 1 bits left"}, so $Z$ is the product.`,
    iteration: (before, after, options) => iterationSentences(order, bits, before, after, options),
    inside(before) {
      const labels = {
        y_bit: "bit of $Y$",
        U: isMsb ? "$U = 2Z$" : before("first") ? "$U = X$" : "$U = 2X$",
        addend: "addend",
        V: "sum, $V$",
        V_minus_p: "$V − p$",
        V_minus_2p: "$V − 2p$",
      };
      return {
        note: `Both subtractions run in parallel, and $Z$ gets the smallest result that is not negative: ${chosen(before)}.`,
        values: Object.entries(labels).map(([name, label]) => ({ label, ...shaped(before, name) })),
      };
    },
    expressions: (after) => multiplierExpressions(order, bits, after),
    working: (room) => ({
      titles: [...Object.values(columns[room]), "Kept"],
      rows: 9,
      characters: 9,
      cells: (before) => [...Object.keys(columns[room]).map((name) => shaped(before, name)), chosen(before)],
    }),
    mark: (before) => ({
      file: `rtl/multiplier/interleaved_${order}.sv`,
      name: isStarting(before) ? "start" : "iterate",
    }),
  };
}
