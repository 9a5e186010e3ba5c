import type { Read } from "../../core.ts";
import { isStarting } from "../../modular-multiplier/multiplier.ts";
import { inBinary, type MultiplierView, shapedFrom } from "../../modular-multiplier/view/multiplier-view.ts";
import type { ShapedValue } from "../../presentation.ts";
import { isComparing, montgomery } from "../hardware.ts";
import { constantsOf, type MontgomeryShape } from "../model.ts";
import { montgomeryPieces } from "./datapath.ts";
import { iterationSentences, subtraction } from "./sentences.ts";
import { wordsFor } from "./words.ts";

export function montgomeryView(shape: MontgomeryShape): MultiplierView {
  const { bits, word } = shape;
  const words = wordsFor(shape);
  const { digit, count, base, r, quotient, isSpelled, lowOf } = words;
  const { pPrime } = constantsOf(shape);
  const shaped = shapedFrom(montgomery(shape).wires);
  const wire = (name: string) => (read: Read) => shaped(read, name);
  const low =
    (name: string) =>
    (read: Read): ShapedValue => ({ bits: word, kind: "integer", value: lowOf(read(name)) });
  const lowTitle = (name: string): string => (isSpelled ? `$${name} \\mod ${base}$` : `Low ${digit}`);
  const columns = {
    w: ["$w$", wire("w")],
    U: ["$U = Z + X·w$", wire("U")],
    lowU: [lowTitle("U"), low("U")],
    q: ["Digit $q$", wire("q")],
    V: ["$V = U + q·p$", wire("V")],
    lowV: [lowTitle("V"), low("V")],
  } as const;
  const all = Object.values(columns);
  const shown = { all, most: [columns.w, columns.U, columns.q, columns.V], few: [columns.w, columns.q, columns.V] };
  const size = word === 1 ? "one bit" : `${word} bits`;

  return {
    caption: `Montgomery, ${size} a cycle (ours)`,
    digit,
    timing: `${count + 2} cycles`,
    waveform: ["mul_busy", "w", "q", "V", "Z"],
    pieces: (read) => montgomeryPieces(words, read),
    productPort: [365, 320],
    constants: `Here $R = ${r}$${word > 1 ? `, and $p′ = −1/p \\mod ${base}$ is ${isSpelled ? pPrime : `0x${pPrime.toString(16)}`}` : ""}.`,
    ready: `The multiplier will compute $X·Y/R$ mod $p$, where $R = ${r}$. That is Montgomery’s product, which needs no division by $p$.`,
    loaded: () => `It will read $Y$ from the bottom, ${size} in each cycle, and divide by $${base}$ each time.`,
    ended: "$Z$ is now $X·Y/R$ mod $p$.",
    iteration: (before, after, options) => iterationSentences(words, before, after, options),
    inside(before) {
      if (isComparing(before))
        return { note: subtraction(words, before), values: [{ label: "$Z − p$", ...shaped(before, "Z_minus_p") }] };
      const labels = { w: `${digit}, $w$`, addend: "$X·w$", U: "sum, $U$", q: "digit, $q$", V: "sum, $V$" };
      return {
        note: `First $U = Z + X·w$, and the quotient digit is $${quotient}$. Then $V = U + q·p$, which equals $U$ mod $p$, but has a low ${digit} of 0.`,
        values: Object.entries(labels).map(([name, label]) => ({ label, ...shaped(before, name) })),
      };
    },
    expressions: (after) => ({
      X: "the first factor",
      Y: `the ${digit}s not yet read${inBinary(after("Y"), bits)}`,
      Z: "the running sum, below $2p$",
      steps: "the cycles that are left",
    }),
    working: (room) => ({
      titles: shown[room].map(([title]) => title),
      rows: 10,
      // So that all four digits of a low word show.
      characters: 11,
      cells(before) {
        if (!isComparing(before)) return shown[room].map(([, value]) => value(before));
        return before("subtracts") === 1n ? "$Z ≥ p$, so subtract $p$" : "$Z < p$, so keep it";
      },
    }),
    mark: (before) => ({
      file: "rtl/multiplier/montgomery_serial.sv",
      name: isStarting(before) ? "start" : isComparing(before) ? "subtract" : "iterate",
    }),
  };
}
