// The verdict on an answer, for the lab and for marking alike.

import type { SourceFile } from "../../cores/sources.ts";
import { withoutBrackets } from "../../sim/netlist/advice.ts";
import type { CompiledDesign, Compiler, Diagnostic, RunYosys, Sources } from "../../sim/netlist/compilation.ts";
import { placeAt } from "../../sim/netlist/diagnostics.ts";
import { withoutComments } from "../../sim/verilog-text.ts";
import { answerFile, answerSources, type Bench, type Exercise } from "./exercise.ts";
import { checkHeader, checkPorts } from "./ports.ts";
import type { Counterexample, runBench } from "./run-bench.ts";
import { countGates, type Gates } from "./synthesis.ts";

/** The heavy work, wherever the caller runs it. */
export interface Tools {
  readonly yosys: RunYosys;
  readonly compile: Compiler;
  readonly runBench: typeof runBench;
}

export interface PassedBench extends Pick<Bench, "title" | "isExhaustive"> {
  readonly inputs: number;
}

export interface Verdict {
  readonly outcome: "passed" | "over budget" | "wrong" | "not checked" | "wrong ports" | "does not compile";
  readonly diagnostics: readonly Diagnostic[];
  readonly passed: readonly PassedBench[];
  /** The title of the bench that it stopped at, if it did. */
  readonly stoppedAt: string | null;
  readonly counterexample: Counterexample | null;
  /** Counted where there is a budget, once the answer is right. */
  readonly gates: Gates | null;
}

export const isRight = ({ outcome }: Pick<Verdict, "outcome">): boolean =>
  outcome === "passed" || outcome === "over budget";

/** Said only of a wrong answer, since + does no harm to a single bit or to an index. */
function carryWarnings({ kind }: Exercise, file: SourceFile): Diagnostic[] {
  const blank = (text: string): string => " ".repeat(text.length);
  const code = withoutBrackets(withoutComments(file.text)).replace(/\b(int|localparam)\b[^;\n]*|\+\+/g, blank);
  const offset = code.indexOf("+");
  if (kind !== "polynomial" || offset < 0) return [];
  const message = "Verilog’s + adds integers, with carries. To add polynomials, write ^, which is XOR.";
  return [{ severity: "warning", message, place: placeAt(file, offset) }];
}

/** It throws only what the tools throw. `onBench` hears the title of each bench as it begins. */
export async function checkAnswer(
  exercise: Exercise,
  text: string,
  tools: Tools,
  onBench?: (title: string) => void,
): Promise<Verdict> {
  const file = answerFile(exercise, text);
  const passed: PassedBench[] = [];
  // By line, since each size repeats a warning with other widths in it.
  const warnings = new Map<number | undefined, Diagnostic[]>();
  const hasM = exercise.parameters.includes("M");
  let stoppedAt: string | null = null;

  function verdict(
    outcome: Verdict["outcome"],
    first: readonly Diagnostic[] = [],
    rest: Partial<Verdict> = {},
  ): Verdict {
    const diagnostics = [...first, ...[...warnings.values()].flat()];
    return { outcome, diagnostics, passed, stoppedAt, counterexample: null, gates: null, ...rest };
  }

  async function compile(sources: Sources, m: number): Promise<CompiledDesign | Verdict> {
    const { design, diagnostics } = await tools.compile(sources);
    const own = diagnostics.filter(
      ({ severity, place }) => severity === "warning" && (!place || place.file === file.name),
    );
    const fresh = own
      .filter(({ place }) => !warnings.has(place?.line))
      .map((each) =>
        hasM && /\d bits/.test(each.message) ? { ...each, message: `With M = ${m}: ${each.message}` } : each,
      );
    for (const each of fresh) warnings.set(each.place?.line, [...(warnings.get(each.place?.line) ?? []), each]);
    return (
      design ??
      verdict(
        "does not compile",
        diagnostics.filter(({ severity }) => severity === "error"),
      )
    );
  }

  const headerErrors = checkHeader(exercise, text);
  if (headerErrors.length > 0) return verdict("wrong ports", headerErrors);

  for (const [index, { m, title, isExhaustive, within }] of exercise.benches.entries()) {
    onBench?.(title);
    stoppedAt = title;
    const alone = await compile(answerSources(exercise, text, m), m);
    if ("outcome" in alone) return alone;
    const portErrors = checkPorts(exercise, text, m, alone);
    if (portErrors.length > 0) return verdict("wrong ports", portErrors);
    const design = within ? await compile(within.sources(file), m) : alone;
    if ("outcome" in design) return design;
    const { passed: inputs, counterexample, isOutOfTime } = await tools.runBench(exercise.id, index, design);
    if (isOutOfTime) return verdict("not checked");
    if (counterexample) return verdict("wrong", within ? [] : carryWarnings(exercise, file), { counterexample });
    passed.push({ title, isExhaustive, inputs });
  }
  stoppedAt = null;

  if (exercise.budget === undefined) return verdict("passed");
  const gates = await countGates(answerSources(exercise, text, exercise.benches[0]?.m ?? 0), tools.yosys);
  return verdict(gates.total > exercise.budget ? "over budget" : "passed", [], { gates });
}
