// The function X25519 of RFC 7748: the u of kP on v^2 = u^3 + Au^2 + u, modulo p = 2^M - 19.
// The algorithm is the RFC's, and the hardware is ours. M = 255 is Curve25519, and M = 7 a toy.
//
// Raise start_i for one cycle with the inputs valid, and read u_o while done_o is high.
// Any k and any u will do. Bits 7 to 0 of a port are the first byte of the RFC's string.
module x25519_ladder
  import x25519_ladder_pkg::*;
#(
    parameter int M = 255
) (
    input  logic       clk_i,
    input  logic       rst_ni,
    input  logic       start_i,
    input  logic [M:0] k_i,
    input  logic [M:0] u_i,
    output logic       done_o,
    output logic [M:0] u_o
);

  localparam int W = M > 16 ? 16 : 4;  // a DSP block's word, or one to work by hand
  localparam int CoefficientA = M == 255 ? 486662 : 38;

  localparam logic [M-1:0] P = -M'(19);
  localparam logic [W-1:0] PPrime = W'('hca1b);  // 1 / 19 mod 2^16, since -p ends as 19 does

  // The multiplier's R is 2^(M + 1), which is 2 * 19 mod p.
  function automatic logic [M-1:0] montgomery_form(int value);
    return M'((M + 32)'(38 * value) % (M + 32)'(P));
  endfunction

  logic [M-1:0] working_q[NumWorking];  // X2, Z2, X3, Z3, T1, T2
  logic [M-1:0] u_q;

  state_e state;
  op_t op;
  opcode_e opcode;
  operand_e dest_sel, left_sel, right_sel;
  logic load, swap, mul_start, mul_busy, write_en;
  logic [M-1:0] left, right, product, sum;
  logic [M-1:0] exchanged[4];  // what X2, Z2, X3 and Z3 take in a swap

  // The RFC has the top bit of u ignored.
  logic unused_top_bit;
  assign unused_top_bit = u_i[M];

  x25519_ladder_control #(.M(M), .P(P)) u_control (
      .clk_i, .rst_ni, .start_i, .k_i,
      .written_i(write_en),
      .state_o  (state),
      .load_o   (load),
      .swap_o   (swap)
  );

  x25519_ladder_schedule u_schedule (.state_i(state), .op_o(op));

  operation_timer u_timer (
      .clk_i, .rst_ni,
      .active_i   (opcode != Rest),
      .multiply_i (opcode == Multiply),
      .mul_busy_i (mul_busy),
      .mul_start_o(mul_start),
      .write_en_o (write_en)
  );

  montgomery_serial #(.M(M), .W(W)) u_multiplier (
      .clk_i, .rst_ni,
      .start_i  (mul_start),
      .p_i      (P),
      .p_prime_i(PPrime),
      .x_i      (left),
      .y_i      (right),
      .busy_o   (mul_busy),
      .product_o(product)
  );

  gfp_adder #(.M(M)) u_adder (
      .p_i(P), .subtract_i(opcode == Subtract), .a_i(left), .b_i(right), .sum_o(sum)
  );

  // One for the X of each pair, and one for the Z.
  for (genvar i = 0; i < 2; i++) begin : g_swap
    conditional_swap #(.M(M)) u_swap (
        .swap_i(swap),
        .a_i   (working_q[i]),
        .b_i   (working_q[i+2]),
        .a_o   (exchanged[i]),
        .b_o   (exchanged[i+2])
    );
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) u_q <= '0;
    else if (load) u_q <= u_i[M-1:0];
    else if (write_en && dest_sel == U) u_q <= product;
  end

  for (genvar r = 0; r < NumWorking; r++) begin : g_working
    always_ff @(posedge clk_i) begin
      if (!rst_ni) working_q[r] <= '0;
      else if (r < 4 && opcode == Exchange) working_q[r] <= exchanged[r%4];
      else if (write_en && dest_sel == operand_e'(r)) working_q[r] <= opcode == Multiply ? product : sum;
    end
  end

  function automatic logic [M-1:0] read(operand_e sel);
    unique case (sel)
      X2, Z2, X3, Z3, T1, T2: return working_q[3'(sel)];
      U:                      return u_q;
      A24:                    return montgomery_form((CoefficientA - 2) / 4);
      R:                      return montgomery_form(1);
      RSquared:               return montgomery_form(38);
      One:                    return M'(1);
      default:                return '0;
    endcase
  endfunction

  assign {opcode, dest_sel, left_sel, right_sel} = op;

  always_comb left = read(left_sel);
  always_comb right = read(right_sel);

  assign done_o = state == Done;
  assign u_o    = {1'b0, working_q[int'(X2)]};

`ifndef SYNTHESIS
  AdderOperandsBelowP: assert property (@(posedge clk_i) disable iff (!rst_ni)
      opcode inside {Add, Subtract} |-> left < P && right < P);
`endif

endmodule
