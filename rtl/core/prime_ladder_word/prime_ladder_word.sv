// The prime ladder on a word-serial Montgomery multiplier. The design is ours.
//
// That multiplier gives X * Y / R, so every value v is held in Montgomery form, as v * R mod p.
// Sums and products then keep the form, and the prime ladder's program runs unchanged.
// prime_ladder_word_form converts on the way in and on the way out.
//
// Raise start_i for one cycle with the inputs valid, and read the result while done_o is high.
// P must be on the curve, and x, y, a and b below p. Inputs and outputs are plain values.
module prime_ladder_word
  import prime_ladder_pkg::*;
#(
    parameter  int M        = 256,
    parameter  int AnyField = 0,                 // 1 widens k: a curve may have more than 2^M points
    localparam int K        = M + AnyField,
    localparam int W        = M > 16 ? 16 : 4    // a DSP block's word, or one to work by hand
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,  // read all K bits of k
    input  logic [M-1:0] modulus_i,        // this and the next two must hold still during a run
    input  logic [W-1:0] p_prime_i,        // -1 / p mod 2^W
    input  logic [M-1:0] r_squared_i,      // R^2 mod p
    input  logic [K-1:0] k_i,
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic         done_o,
    output logic         infinity_o,       // if set, x_o and y_o mean nothing
    output logic [M-1:0] x_o,
    output logic [M-1:0] y_o
);

  // One more operand than the program knows.
  localparam operand_e RSquared = operand_e'(One + 4'd1);

  // X1, Z1, X2, Z2, T1, T2, T3, and then x, y, a and b, which their conversion writes too.
  localparam int NumRegisters = NumWorking + 4;
  logic [M-1:0] register_q[NumRegisters];

  state_e state;
  op_t ladder_op, op;
  opcode_e opcode;
  operand_e dest_sel, left_sel, right_sel;
  logic load, key_bit, negate, converting, mul_start, mul_busy, write_en;
  logic [M-1:0] left, right, product, sum;

  prime_ladder_control #(.M(M), .K(K)) u_control (
      .clk_i, .rst_ni, .start_i, .constant_time_i, .k_i,
      .p_i      (modulus_i),
      .written_i(write_en && !converting),
      .state_o  (state),
      .load_o   (load),
      .key_bit_o(key_bit)
  );

  prime_ladder_schedule u_schedule (
      .state_i(state), .key_bit_i(key_bit), .negate_i(negate), .op_o(ladder_op)
  );

  prime_ladder_word_form #(.RSquared(RSquared)) u_conversion (
      .clk_i, .rst_ni,
      .load_i      (load),
      .written_i   (write_en),
      .state_i     (state),
      .op_i        (ladder_op),
      .op_o        (op),
      .converting_o(converting)
  );

  operation_timer u_timer (
      .clk_i, .rst_ni,
      .active_i   (opcode != Rest),
      .multiply_i (opcode == Multiply),
      .mul_busy_i (mul_busy),
      .mul_start_o(mul_start),
      .write_en_o (write_en)
  );

  montgomery_serial #(.M(M), .W(W)) u_multiplier (
      .clk_i, .rst_ni, .p_prime_i,
      .start_i  (mul_start),
      .p_i      (modulus_i),
      .x_i      (left),
      .y_i      (right),
      .busy_o   (mul_busy),
      .product_o(product)
  );

  gfp_adder #(.M(M)) u_adder (
      .p_i(modulus_i), .subtract_i(opcode == Subtract), .a_i(left), .b_i(right), .sum_o(sum)
  );

  for (genvar r = 0; r < NumRegisters; r++) begin : g_register
    localparam operand_e Name = operand_e'(r);

    always_ff @(posedge clk_i) begin
      if (!rst_ni) begin
        register_q[r] <= '0;
      end else if (r >= NumWorking && load) begin
        register_q[r] <= Name == Px ? x_i : Name == Py ? y_i : Name == A ? a_i : b_i;
      end else if (write_en && dest_sel == Name) begin
        register_q[r] <= r >= NumWorking || opcode == Multiply ? product : sum;
      end
    end
  end

  function automatic logic [M-1:0] read(operand_e sel);
    if (sel < Zero) return register_q[sel];
    return sel == RSquared ? r_squared_i : M'(sel == One);
  endfunction

  assign {opcode, dest_sel, left_sel, right_sel} = op;

  always_comb left = read(left_sel);
  always_comb right = read(right_sel);

  // 0 is 0 in both forms.
  assign infinity_o = register_q[Z1] == '0;
  assign negate     = register_q[Z2] == '0;

  assign done_o = state == Done && !converting;
  assign x_o    = register_q[X1];
  assign y_o    = register_q[X2];

`ifndef SYNTHESIS
  InputsBelowP: assert property (@(posedge clk_i) disable iff (!rst_ni)
      load |-> x_i < modulus_i && y_i < modulus_i && a_i < modulus_i && b_i < modulus_i);

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> !converting);
`endif

endmodule
