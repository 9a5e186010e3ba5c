// Montgomery's product X * Y / R mod P, one word of Y a cycle, from the bottom. The design is ours.
// R is 2^W to the power of the number of words. With W = 1 it is bit-serial, and needs no DSP block.
//
// Each cycle adds X times the word to Z. It then adds the multiple of P that makes the lowest word
// 0, and drops that word, which divides by 2^W exactly. Z stays below 2P, so P is subtracted at
// most once, at the end.
//
// Raise start_i for one cycle, with P odd and X below it. Y may be any M bits. One cycle follows
// for each word, and one for the subtraction, whatever the operands. Then busy_o is low, and
// product_o holds until the next start.
module montgomery_serial #(
    parameter int M = 8,
    parameter int W = 4
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [M-1:0] p_i,
    input  logic [W-1:0] p_prime_i,  // -1 / P mod 2^W
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    output logic         busy_o,
    output logic [M-1:0] product_o
);

  localparam int NumWords = (M + W - 1) / W;
  localparam int StepsWidth = $clog2(NumWords + 2);

  logic [M-1:0] x_q, y_q;
  logic [M:0] z_q;
  logic [StepsWidth-1:0] steps_q;  // the cycles that are left

  logic last;  // every word has been read
  logic [W-1:0] y_word, quotient;
  logic [M+W-1:0] addend, multiple;
  logic [M+W:0] partial, sum;
  logic [M:0] minus_p;  // two's complement: bit M is the sign
  logic subtracts;

  word_multiplier #(.M(M), .W(W)) u_addend (.wide_i(x_q), .word_i(y_word), .product_o(addend));
  word_multiplier #(.M(M), .W(W)) u_multiple (.wide_i(p_i), .word_i(quotient), .product_o(multiple));

  assign y_word   = W'(y_q);
  assign partial  = (M + W + 1)'(z_q) + {1'b0, addend};
  assign quotient = partial[W-1:0] * p_prime_i;  // @iterate
  assign sum      = partial + {1'b0, multiple};

  assign last      = steps_q == StepsWidth'(1);
  assign minus_p   = z_q - {1'b0, p_i};  // @subtract
  assign subtracts = !minus_p[M];

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      x_q     <= '0;
      y_q     <= '0;
      z_q     <= '0;
      steps_q <= '0;
    end else if (start_i) begin  // @start
      x_q     <= x_i;
      y_q     <= y_i;
      z_q     <= '0;
      steps_q <= StepsWidth'(NumWords + 1);
    end else if (busy_o) begin
      steps_q <= steps_q - 1'b1;
      if (!last) begin
        y_q <= y_q >> W;
        z_q <= (M + 1)'(sum >> W);
      end else if (subtracts) begin
        z_q <= minus_p;
      end
    end
  end

  assign busy_o    = steps_q != '0;
  assign product_o = z_q[M-1:0];

`ifndef SYNTHESIS
  ModulusIsOdd: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> p_i[0]);

  OperandsBelowP: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> x_i < p_i);

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> !busy_o);

  LowWordCancels: assert property (@(posedge clk_i) disable iff (!rst_ni)
      busy_o |-> sum[W-1:0] == '0);

  SumBelowTwiceP: assert property (@(posedge clk_i) disable iff (!rst_ni)
      busy_o |-> z_q < {p_i, 1'b0});
`endif

endmodule
