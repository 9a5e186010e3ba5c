// A multiplier to take away: the RTL that runs on the page, under a top module that fixes the prime.
import reduce from "../../../rtl/field/gfp_reduce.sv?raw";
import lsb from "../../../rtl/multiplier/interleaved_lsb.sv?raw";
import msb from "../../../rtl/multiplier/interleaved_msb.sv?raw";
import serial from "../../../rtl/multiplier/montgomery_serial.sv?raw";
import byWord from "../../../rtl/multiplier/word_multiplier.sv?raw";
import { literal } from "../circuit/verilog.ts";
import { prefixed, TIMESCALE } from "../circuit/verilog-file.ts";
import { type Multiplication, multiplierOf } from "../cores/modular-multiplier/hardware.ts";
import { bitLength } from "../math/bits.ts";

type Subject = Pick<Multiplication, "build" | "field">;

export const PRIME_TOP = "modular_multiplier";

const RANDOM_PAIRS = 100;

const withPrefix = (name: string | undefined, source: string): string =>
  source.replace(/\b(interleaved_[ml]sb|gfp_reduce|montgomery_serial|word_multiplier)\b/g, (module) =>
    prefixed(name, module),
  );

/** The assertions are left out, since Icarus Verilog reads none of their kind. */
const withoutAssertions = (source: string): string => source.replace(/`ifndef SYNTHESIS.*?`endif\n\n/s, "");

const shiftOf = (subject: Subject): number => bitLength(multiplierOf(subject).r) - 1;

function partsOf(subject: Subject): { sources: string[]; gives: string; body: string } {
  const { build } = subject;
  if (build.order) {
    const body = `interleaved_${build.order} #(.M(M)) u_design (.p_i(P), .*);`;
    return { sources: [{ msb, lsb }[build.order], reduce], gives: "X * Y", body };
  }
  return {
    sources: [withoutAssertions(serial), byWord],
    gives: `X * Y / 2^${shiftOf(subject)}`,
    body: `localparam int W = ${build.word};

  // -1 / P mod 2^W. Each round of Newton's method doubles the number of bits that are right.
  function automatic logic [W-1:0] p_prime(input logic [W-1:0] p);
    p_prime = 1;
    for (int bits = 1; bits < W; bits = 2 * bits) p_prime = p_prime * (W'(2) + p * p_prime);
  endfunction

  localparam logic [W-1:0] PPrime = p_prime(P[W-1:0]);

  montgomery_serial #(.M(M), .W(W)) u_design (.p_i(P), .p_prime_i(PPrime), .*);`,
  };
}

export const checkCommand = (name?: string): string =>
  `iverilog -g2012 ${name ?? PRIME_TOP}.sv ${prefixed(name, "testbench")}.sv && vvp a.out`;

/** `name` is the top module's, and the prefix of the others. */
export function multiplierVerilog(subject: Subject, name?: string): string {
  const { bits } = subject.build;
  const { sources, gives, body } = partsOf(subject);
  return `${TIMESCALE}

${withPrefix(name, sources.join("\n"))}
// The top module, written by Ladderscope. It gives ${gives} mod P. Another odd modulus of M bits works too.
module ${name ?? PRIME_TOP} #(
    parameter int           M = ${bits},
    parameter logic [M-1:0] P = ${literal(bits, subject.field.modulus)}
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    output logic         busy_o,
    output logic [M-1:0] product_o
);

  ${withPrefix(name, body)}

endmodule
`;
}

export const testbenchVerilog = (
  { build, field }: Subject,
  name?: string,
): string => `// Checks ${name ?? PRIME_TOP} against the simulator's own arithmetic.
//   ${checkCommand(name)}
${TIMESCALE}
module ${prefixed(name, "testbench")};

  localparam int M = ${build.bits};
  localparam logic [M-1:0] P = ${literal(build.bits, field.modulus)};
  localparam int Shift = ${shiftOf({ build, field })};  // the product is divided by 2^Shift

  logic clk_i = 0, rst_ni = 0, start_i = 0;
  logic [M-1:0] x_i, y_i;
  wire busy_o;
  wire [M-1:0] product_o;
  logic [M-1:0] random_x, random_y;
  logic [2*M+Shift-1:0] expected, given;
  int products = 0;

  ${name ?? PRIME_TOP} u_multiplier (.*);

  task tick;
    #1 clk_i = 1;
    #1 clk_i = 0;
  endtask

  task check(input logic [M-1:0] x, input logic [M-1:0] y);
    x_i = x;
    y_i = y;
    start_i = 1;
    tick;
    start_i = 0;
    for (int cycle = 0; cycle <= M && busy_o; cycle++) tick;
    expected = x * y % P;
    given = (product_o << Shift) % P;
    if (busy_o !== 0 || product_o >= P || given !== expected) $fatal(1, "FAIL: %h * %h gave %h", x, y, product_o);
    products++;
  endtask

  initial begin
    tick;
    rst_ni = 1;
    // Every pair of P - 1, 0 and 1.
    for (int i = 0; i < 9; i++) check(i % 3 == 2 ? P - 1 : i % 3, i / 3 == 2 ? P - 1 : i / 3);
    repeat (${RANDOM_PAIRS}) begin
      for (int i = 0; i < M; i += 32) begin
        random_x = {random_x, $random};
        random_y = {random_y, $random};
      end
      check(random_x % P, random_y % P);
    end
    $display("PASS: %0d products", products);
    $finish;
  end

endmodule
`;
