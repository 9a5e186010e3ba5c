// The two modules that an export adds to a core: a top that fixes its parameters, and a testbench.
import { literal, range } from "../../circuit/verilog.ts";
import type { Field } from "../../math/fields.ts";
import type { Port } from "../../sim/netlist/compilation.ts";
import type { Bundle } from "./bundle.ts";
import type { Value } from "./host.ts";
import type { Vector } from "./vectors.ts";

export const TESTBENCH = "testbench";

const indented = (text: string, levels: number): string => text.replace(/^(?=.)/gm, "  ".repeat(levels));

const typed = (name: string, bits: number): string => `logic ${bits > 1 ? `${range(bits)} ` : ""}${name}`;

/** Several times what the slowest core of its kind takes, so that an edit may slow it down. */
export const timeoutFor = ({ kind, bits }: Field): number =>
  Math.max(100_000, kind === "prime" ? 100 * bits * bits : 2000 * bits);

export function topVerilog({ top, title, host: { ports }, sources }: Bundle): string {
  const declared = ({ name, direction, bits }: Port): string => `${direction.padEnd(6)} ${typed(name, bits)}`;
  const parameters = Object.entries(sources.parameters).map(([name, value]) => `.${name}(${value})`);
  return `// ${title}: the core with its parameters set. README.md describes the ports.
module ${top} (
${indented(ports.map(declared).join(",\n"), 2)}
);

  ${sources.top} #(${parameters.join(", ")}) u_core (
${indented(ports.map(({ name }) => `.${name}`).join(",\n"), 3)}
  );

endmodule
`;
}

export function testbenchVerilog({ top, title, job, host, vectors }: Bundle): string {
  const { field } = job.curve;
  const fieldsOf = (vector: Vector, index: number): [string, Value][] =>
    Object.entries({
      ...host.operands(vector, index),
      want_infinity: { bits: 1, value: BigInt(vector.expected === null) },
      want_x: { bits: field.bits, value: vector.expected?.x ?? 0n },
      want_y: { bits: field.bits, value: vector.expected?.y ?? 0n },
    });
  const rows = vectors.map((vector, index) => {
    const values = fieldsOf(vector, index).map(([name, { bits, value }]) => `${name}: ${literal(bits, value)}`);
    return `// ${index}: ${vector.title}\n'{${values.join(field.bits > 16 ? ",\n  " : ", ")}}`;
  });
  const members = fieldsOf(vectors[0] as Vector, 0).map(([name, { bits }]) => `${typed(name, bits)};`);
  const signals = host.ports.map(
    ({ name, direction, bits }) => `${typed(name, bits)}${direction === "input" ? " = '0" : ""};`,
  );
  const declarations = host.declarations && `\n${indented(host.declarations, 1)}\n`;
  const prepare = host.prepare ? `\n${indented(host.prepare, 2)}` : "";

  return `// ${title}: checks kP against affine arithmetic. It ends with PASS, or stops at the first FAIL.
// It waits for done_o, so the core may take any number of cycles, up to +timeout=N for one vector.
module ${TESTBENCH};
  timeunit 1ns;
  timeprecision 1ps;

  localparam int M = ${field.bits};

${indented(signals.join("\n"), 1)}

  ${top} u_top (.*);

  typedef struct packed {
${indented(members.join("\n"), 2)}
  } vector_t;

  localparam int NumVectors = ${vectors.length};
  localparam vector_t Vectors[NumVectors] = '{
${indented(rows.join(",\n"), 2)}
  };

  longint timeout, cycles = 0, began = 0;

  // One clock cycle. Inputs change, and outputs are read, while the clock is low.
  task automatic tick();
    #5 clk_i = 1;
    #5 clk_i = 0;
    cycles++;
    if (cycles - began > timeout) $fatal(1, "FAIL: no result after %0d cycles", timeout);
  endtask
${declarations}
  task automatic check(int index, vector_t v);
    logic infinity;
    logic [M-1:0] x, y;
    longint taken;

${indented(host.start, 2)}

    while (done_o !== 0) tick();  // it may still be high from the run before
    while (done_o !== 1) tick();
    taken = cycles - began;

${indented(host.read, 2)}

    if (infinity !== v.want_infinity || (!infinity && {x, y} !== {v.want_x, v.want_y})) begin
      $display("k       %h", v.k);
      $display("got     infinity %b, x %h, y %h", infinity, x, y);
      $display("wanted  infinity %b, x %h, y %h", v.want_infinity, v.want_x, v.want_y);
      $fatal(1, "FAIL: vector %0d gives the wrong point", index);
    end
    $display("vector %0d: right, in %0d cycles", index, taken);
    $fflush;
  endtask

  initial begin
    if (!$value$plusargs("timeout=%d", timeout)) timeout = ${timeoutFor(field)};
    tick();
    rst_ni = 1;${prepare}
    for (int i = 0; i < NumVectors; i++) check(i, Vectors[i]);
    $display("PASS: %0d vectors", NumVectors);
    $finish;
  end

endmodule
`;
}
