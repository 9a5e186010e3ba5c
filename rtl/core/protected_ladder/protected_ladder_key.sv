// The key, and the integer adder that replaces it by another number with the same product.
// Since nP is infinity, (k + cn)P = kP for every c.
module protected_ladder_key
  import ladder_pkg::*;
#(
    parameter int M = 163,
    parameter int R = 82,
    parameter int K = M + 2 + R
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         load_i,
    input  state_e       state_i,
    input  logic         blind_k_i,
    input  logic         fixed_length_i,
    input  logic [M-1:0] k_i,
    input  logic [  M:0] n_i,
    input  logic [R-1:0] r_i,
    output logic [K-1:0] k_o
);

  logic [K-1:0] k_q, n_q;
  logic [R-1:0] r_q;
  logic twice_q;  // k + n is no longer than n, so 2n is added

  logic blinding, measuring, padding, is_longer;
  logic [K-1:0] addend, total;
  logic n_is_wide;
  logic [1:0] total_top;

  assign blinding  = blind_k_i && state_i == Blind;
  assign measuring = fixed_length_i && state_i == Pad1;
  assign padding   = fixed_length_i && state_i == Pad2;

  always_comb begin
    addend = '0;
    // DEFENCE blind-k: k + rn by shifting and adding, one bit of r a cycle.
    if (blinding && r_q[0]) addend = n_q;  // @Blind
    // DEFENCE fixed-length: one of k + n and k + 2n is exactly one bit longer than n.
    // The first sum is only measured, so that k is written once whichever is taken.
    if (measuring) addend = n_q;  // @Pad1
    if (padding) addend = twice_q ? n_q << 1 : n_q;  // @Pad2
  end

  assign total = k_q + addend;

  // n has M or M + 1 bits. Blinding leaves it shifted by R, and k no longer than that.
  assign n_is_wide = blind_k_i ? 1'(n_q >> M + R) : 1'(n_q >> M);
  assign total_top = blind_k_i ? 2'(total >> M + R) : 2'(total >> M);
  assign is_longer = total_top[n_is_wide];

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      k_q     <= '0;
      n_q     <= '0;
      r_q     <= '0;
      twice_q <= 1'b0;
    end else if (load_i) begin
      k_q <= K'(k_i);
      n_q <= K'(n_i);
      r_q <= r_i;
    end else begin
      if (blinding || padding) k_q <= total;
      if (blinding) n_q <= n_q << 1;
      if (blinding) r_q <= r_q >> 1;
      if (measuring) twice_q <= !is_longer;
    end
  end

  assign k_o = k_q;

`ifndef SYNTHESIS
  OrderIsAsWideAsTheKey: assert property (@(posedge clk_i) disable iff (!rst_ni)
      load_i && (blind_k_i || fixed_length_i) |-> n_i[M:M-1] != '0);

  BlindingIsNotZero: assert property (@(posedge clk_i) disable iff (!rst_ni)
      load_i && blind_k_i |-> r_i != '0);
`endif

endmodule
