// The data-flow graph of the step's 14 operations, and the cycle in which a schedule does each.
import type { Name, Op, Program } from "../../../../cores/programmable-ladder/program.ts";
import { serialProgram } from "../../../../cores/programmable-ladder/step.ts";
import { expressionsAlong, expressionText } from "../../../../cores/programmable-ladder/symbolic.ts";

/** By the register that the serial schedule writes. */
const places: Partial<Record<Name, readonly [label: string, column: number, row: number]>> = {
  T1: ["u = XA·ZD", 0, 0],
  T2: ["v = XD·ZA", 1, 0],
  T3: ["u + v", 0, 1],
  T4: ["u·v", 1, 1],
  ZA: ["ZA′ = (u + v)²", 0, 2],
  T5: ["x·ZA′", 0, 3],
  XA: ["XA′ = x·ZA′ + u·v", 0.5, 4],
  T6: ["XD²", 2, 0],
  T7: ["ZD²", 3.5, 0],
  T8: ["XD⁴", 2, 1],
  ZD: ["ZD′ = XD²·ZD²", 2.75, 2],
  T9: ["ZD⁴", 3.5, 1],
  T10: ["b·ZD⁴", 3.5, 3],
  XD: ["XD′ = XD⁴ + b·ZD⁴", 2.75, 4],
};

export interface FlowNode {
  readonly op: Op;
  readonly label: string;
  readonly column: number;
  readonly row: number;
  readonly expression: string | null;
  /** The nodes whose results it reads. */
  readonly inputs: readonly number[];
}

const ops = serialProgram.flat();
const values = expressionsAlong(serialProgram);

export const flowNodes: readonly FlowNode[] = ops.map((op, i) => {
  const [label = "", column = 0, row = 0] = places[op.dest] ?? [];
  const inputs = op.sources.map((source) => ops.slice(0, i).findIndex(({ dest }) => dest === source));
  return {
    op,
    label,
    column,
    row,
    expression: expressionText(values[i + 1]?.[op.dest]),
    inputs: inputs.filter((j) => j >= 0),
  };
});

/** For each node, the first cycle that computes its expression, from 1, or null. */
export function cyclesOfNodes(program: Program): (number | null)[] {
  const along = expressionsAlong(program);
  const made = program.map((cycle, i) => cycle.map(({ dest }) => expressionText(along[i + 1]?.[dest])));
  return flowNodes.map(({ op, expression }) => {
    // A sum that goes straight into a squarer shows only as its square.
    const forms = op.unit === "adder" ? [expression, `(${expression})²`] : [expression];
    return made.findIndex((texts) => texts.some((text) => forms.includes(text))) + 1 || null;
  });
}
