// How a host talks to a core: what an export's README says, and what its testbench does.
import { literal } from "../../circuit/verilog.ts";
import type { Job } from "../../cores/core.ts";
import type { Design } from "../../cores/design.ts";
import { constantTime, isConstantTime } from "../../cores/options.ts";
import type { Port } from "../../sim/netlist/compilation.ts";
import type { Vector } from "./vectors.ts";

export interface DescribedPort extends Port {
  /** In Markdown. */
  readonly about: string;
}

export interface Value {
  readonly bits: number;
  readonly value: bigint;
}

/** The parts in SystemVerilog may call `tick`, which makes one clock cycle, and read the constant `M`. */
export interface Host {
  readonly ports: readonly DescribedPort[];
  /** In Markdown. */
  readonly timing: string;
  /** It can test that P is on the curve. */
  readonly checksPoint?: boolean;
  /** What its inputs must be, if not a point of the curve. */
  readonly inputLimit?: string;
  /** The fields of one vector, the same for each. */
  operands(vector: Vector, index: number): Readonly<Record<string, Value>>;
  /** Constants and tasks. */
  readonly declarations: string;
  /** Statements for once after the reset. */
  readonly prepare?: string;
  /** Statements that give the vector `v` to the core and start it. They set `began` where the count of cycles starts. */
  readonly start: string;
  /** Statements that set `infinity`, `x` and `y`, once done_o is high. */
  readonly read: string;
}

export const input = (name: string, bits: number, about: string): DescribedPort => ({
  name,
  direction: "input",
  bits,
  about,
});

export const output = (name: string, bits: number, about: string): DescribedPort => ({
  ...input(name, bits, about),
  direction: "output",
});

export const clockAndReset = [
  input("clk_i", 1, "The clock. Every register takes its rising edge."),
  input("rst_ni", 1, "The reset: synchronous, and active low. One edge is enough."),
];

export const startPort = input("start_i", 1, "Starts a run");
export const donePort = output("done_o", 1, "High from the end of a run until the next starts");

export const constantTimePort = ({ keyBits }: Job): DescribedPort =>
  input(
    "constant_time_i",
    1,
    `1 reads all ${keyBits} bits of k. 0 starts at its leading one, which the time gives away.`,
  );

export const constant = (name: string, bits: number, value: bigint): string =>
  `localparam logic [${bits - 1}:0] ${name} = ${literal(bits, value)};`;

/** Every third vector runs in constant time, where the design can. If the job asks for that, all do. */
export function ladderOperands(design: Design, job: Job): Host["operands"] {
  const { bits } = job.curve.field;
  const canBeConstant = !design.refusal?.({ ...job, options: { ...job.options, [constantTime.id]: true } });
  return ({ k, point }, index) => ({
    constant_time: { bits: 1, value: BigInt(isConstantTime(job) || (canBeConstant && index % 3 === 2)) },
    k: { bits: job.keyBits, value: k },
    x: { bits, value: point.x },
    y: { bits, value: point.y },
  });
}
