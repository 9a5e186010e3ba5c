// A run that a lesson discusses, and the facts that can be read from its RTL. analysis/moments.ts says how cycles are named.

import { cycleNamed, cyclesNamed, multiplesAt } from "../../analysis/moments.ts";
import type { Frame, Unit, Work } from "../../cores/core.ts";
import { designs } from "../../cores/designs.ts";
import { type AnswerKind, elementOf, multiples, pointOver, someOf, whole } from "../../formats/answers/answer-kinds.ts";
import { parseSetup, type TypedSetup } from "../../formats/typed-setup.ts";
import type { Point } from "../../math/affine.ts";
import { BinaryField } from "../../math/binary-field.ts";
import type { Curve } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import type { Setup } from "../../sim/setup.ts";
import { cyclesByPhase } from "../../sim/summary.ts";
import type { Fact } from "./fact.ts";
import type { FinishedRun } from "./fact-source.ts";

type Inputs = Omit<TypedSetup, "design" | "k"> & { readonly design?: string; readonly k: string | number | bigint };

export class Example {
  readonly setup: Setup;

  constructor(private readonly inputs: Inputs) {
    this.setup = parseSetup({ design: designs[0].id, ...inputs, k: `${inputs.k}` });
  }

  with(changes: Partial<Inputs>): Example {
    return new Example({ ...this.inputs, ...changes });
  }

  /** Anything that the methods below do not offer. */
  read<Value>(kind: AnswerKind<Value>, read: (run: FinishedRun) => Value | Promise<Value>): Fact<Value> {
    return { kind, find: async (source) => read(await source.run(this.setup)) };
  }

  /** Anything about one cycle. */
  readAt<Value>(moment: string, kind: AnswerKind<Value>, read: (frame: Frame, run: FinishedRun) => Value): Fact<Value> {
    return this.read(kind, async (run) => read(await run.trace.frame(cycleNamed(run.summary, moment)), run));
  }

  /** Of the whole run, of all the phases with this id, or of any other named cycles. */
  cycles(name?: string): Fact<number> {
    return this.read(whole, ({ summary }) => {
      if (name === undefined) return summary.cycles;
      const { first, last } = cyclesNamed(summary, name);
      return cyclesByPhase(summary)[name] ?? last - first + 1;
    });
  }

  /** The number of the cycle itself. */
  cycle(moment: string): Fact<number> {
    return this.read(whole, ({ summary }) => cycleNamed(summary, moment));
  }

  /** What a register holds after that cycle's edge. */
  register(name: string, moment: string): Fact<bigint> {
    return this.readAt(moment, elementOf(this.binaryField), ({ after }) => after(name));
  }

  /** What a wire carries during that cycle. */
  wire(name: string, moment: string): Fact<bigint> {
    return this.readAt(moment, elementOf(this.binaryField), ({ before }) => before(name));
  }

  /** Which of these registers have their write enable set in that cycle. */
  written(names: readonly string[], moment: string): Fact<readonly string[]> {
    return this.readAt(moment, someOf(...names.map((name) => `$${name}$`)), ({ before }, { core }) =>
      core.registers.filter(({ writer }) => writer?.(before)).map(({ name }) => `$${name}$`),
    );
  }

  /** The multiples of P that the registers were checked to hold after that cycle. */
  multiples(moment: string): Fact<readonly number[]> {
    return this.read(multiples, ({ summary }) => multiplesAt(summary, moment));
  }

  result(): Fact<Point> {
    return this.read(pointOver(this.binaryField), ({ summary }) => summary.result);
  }

  /** Products, squares, sums or inverses, in the whole run or in the named cycles. */
  completed(unit: Unit, name?: string): Fact<number> {
    return this.work("completed", unit, name);
  }

  /** Cycles of work by units of this kind. */
  busy(unit: Unit, name?: string): Fact<number> {
    return this.work("busy", unit, name);
  }

  private get binaryField(): BinaryField | undefined {
    const { field } = this.setup.curve;
    return field instanceof BinaryField ? field : undefined;
  }

  private work(kind: keyof Work, unit: Unit, name?: string): Fact<number> {
    return this.read(whole, async ({ core, summary, trace, activity }) => {
      if (name === undefined) return (await activity())[kind][unit] ?? 0;
      const { first, last } = cyclesNamed(summary, name);
      let total = 0;
      for (let cycle = first; cycle <= last; cycle++)
        total += core.work((await trace.frame(cycle)).before)[kind][unit] ?? 0;
      return total;
    });
  }
}

/** The design is the parallel ladder unless another is named, and P is the curve's generator. */
export const run = (inputs: Inputs): Example => new Example(inputs);

export function curve(name: string): Curve {
  const found = findCurve(name);
  if (!found) throw new RangeError(`There is no curve ${name}.`);
  return found;
}
