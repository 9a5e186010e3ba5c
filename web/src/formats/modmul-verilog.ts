// A multiplier to take away: the RTL that runs on the page, under a top module that fixes the prime.
import reduce from "../../../rtl/field/gfp_reduce.sv?raw";
import lsb from "../../../rtl/multiplier/interleaved_lsb.sv?raw";
import msb from "../../../rtl/multiplier/interleaved_msb.sv?raw";
import type { Order } from "../cores/interleaved/design.ts";
import type { PrimeField } from "../math/prime-field.ts";

const RANDOM_PAIRS = 100;

const literal = ({ bits, modulus }: PrimeField): string => `${bits}'h${modulus.toString(16)}`;

export const multiplierVerilog = (order: Order, field: PrimeField): string => `${{ msb, lsb }[order]}
${reduce}
// The top module, written by Ladderscope. Another odd modulus of M bits works too.
module modular_multiplier #(
    parameter int           M = ${field.bits},
    parameter logic [M-1:0] P = ${literal(field)}
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    output logic         busy_o,
    output logic [M-1:0] product_o
);

  interleaved_${order} #(.M(M), .P(P)) u_design (.*);

endmodule
`;

export const testbenchVerilog = (
  field: PrimeField,
): string => `// Checks modular_multiplier against the simulator's own arithmetic.
//   iverilog -g2012 modular_multiplier.sv testbench.sv && vvp a.out
module testbench;

  localparam int M = ${field.bits};
  localparam logic [M-1:0] P = ${literal(field)};

  logic clk_i = 0, rst_ni = 0, start_i = 0;
  logic [M-1:0] x_i, y_i;
  wire busy_o;
  wire [M-1:0] product_o;
  logic [M-1:0] random_x, random_y;
  logic [2*M-1:0] expected;
  int products = 0;

  modular_multiplier u_multiplier (.*);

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
    for (int cycle = 0; cycle < M && busy_o; cycle++) tick;
    expected = x * y % P;
    if (busy_o !== 0 || product_o !== expected) $fatal(1, "FAIL: %h * %h gave %h", x, y, product_o);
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
