// A verdict of the Verilog lab in words, for the page and for the marks.
import type { PassedBench, Verdict } from "../analysis/verilog/check.ts";
import type { Exercise } from "../analysis/verilog/exercise.ts";
import type { Counterexample, Reading } from "../analysis/verilog/run-bench.ts";
import type { Gates } from "../analysis/verilog/synthesis.ts";
import { count, formatValue, plural, shorten } from "./notation.ts";

export const benchText = ({ isExhaustive, inputs }: PassedBench): string =>
  isExhaustive ? `all ${plural(inputs, "input")}` : `${count(inputs)} edge and seeded inputs`;

export function gatesText({ and, xor, other, total }: Gates): string {
  const parts = [`${count(and)} AND`, `${count(xor)} XOR`, ...(other > 0 ? [`${count(other)} OR or multiplexer`] : [])];
  return `${plural(total, "gate")} (${parts.join(", ")})`;
}

const readingsText = (readings: readonly Reading[]): string =>
  readings.map((each) => `${each.name} = ${shorten(formatValue(each.value, each, "hex"), 70)}`).join(", ");

const counterexampleText = ({ problem, inputs, gave, wanted }: Counterexample): string =>
  `${problem ?? ""} For ${readingsText(inputs)}, it gave ${readingsText(gave)}, and should give ${readingsText(wanted)}.`.trim();

export const TOO_SLOW = "It is too large to simulate in the time allowed. Work on whole words, and not bit by bit.";

/** The whole verdict, on one line. */
export function verdictText({ budget }: Exercise, verdict: Verdict): string {
  const { outcome, diagnostics, passed, stoppedAt, counterexample, gates } = verdict;
  const [error] = diagnostics;
  const where = passed.length > 0 && stoppedAt ? `${stoppedAt}: ` : "";
  if (counterexample) return where + counterexampleText(counterexample);
  if (outcome === "not checked") return where + TOO_SLOW;
  if (error?.severity === "error")
    return where + (error.place ? `Line ${error.place.line}, column ${error.place.column}: ` : "") + error.message;
  const tried = `Right on ${passed.map((bench) => `${benchText(bench)} (${bench.title})`).join("; ")}.`;
  return gates ? `It has ${gatesText(gates)}, and the budget is ${budget}. ${tried}` : tried;
}
