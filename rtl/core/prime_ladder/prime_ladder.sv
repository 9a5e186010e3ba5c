// Computes kP on y^2 = x^3 + ax + b over GF(p) with a Montgomery ladder, one field operation
// at a time. The multiplier is from Islam et al. Their paper stops there: the ladder is ours.
//
// Raise start_i for one cycle with the inputs valid, and read the result while done_o is high.
// P must be on the curve, and x, y, a and b below p.
module prime_ladder
  import prime_ladder_pkg::*;
#(
    parameter  int M        = 256,
    parameter  int AnyField = 0,    // 1 takes p from modulus_i, in place of gfp_pkg
    parameter  int LsbFirst = 0,    // 0 for their Design 1, 1 for their Design 2
    // A curve may have more than 2^M points, and on a small one k often goes that far.
    localparam int K        = M <= 16 ? M + AnyField : M
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,  // read all K bits of k; Design 2 varies even so
    input  logic [M-1:0] modulus_i,        // must hold still during a run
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

  localparam logic [M-1:0] BuiltInPrime = M'(gfp_pkg::prime(M));

  logic [M-1:0] p;
  assign p = AnyField != 0 ? modulus_i : BuiltInPrime;

  logic [M-1:0] working_q[NumWorking];  // X1, Z1, X2, Z2, T1, T2, T3
  logic [M-1:0] x_q, y_q, a_q, b_q;

  state_e state;
  op_t op;
  opcode_e opcode;
  operand_e dest_sel, left_sel, right_sel;
  logic load, key_bit, negate, mul_start, mul_busy, write_en;
  logic [M-1:0] left, right, product, sum;

  prime_ladder_control #(.M(M), .K(K)) u_control (
      .clk_i, .rst_ni, .start_i, .constant_time_i, .k_i,
      .p_i      (p),
      .written_i(write_en),
      .state_o  (state),
      .load_o   (load),
      .key_bit_o(key_bit)
  );

  operation_timer u_timer (
      .clk_i, .rst_ni,
      .active_i   (opcode != Rest),
      .multiply_i (opcode == Multiply),
      .mul_busy_i (mul_busy),
      .mul_start_o(mul_start),
      .write_en_o (write_en)
  );

  prime_ladder_schedule u_schedule (
      .state_i(state), .key_bit_i(key_bit), .negate_i(negate), .op_o(op)
  );

  gfp_multiplier #(.M(M), .LsbFirst(LsbFirst)) u_multiplier (
      .clk_i, .rst_ni,
      .start_i  (mul_start),
      .p_i      (p),
      .x_i      (left),
      .y_i      (right),
      .busy_o   (mul_busy),
      .product_o(product)
  );

  gfp_adder #(.M(M)) u_adder (
      .p_i(p), .subtract_i(opcode == Subtract), .a_i(left), .b_i(right), .sum_o(sum)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      x_q <= '0;
      y_q <= '0;
      a_q <= '0;
      b_q <= '0;
    end else if (load) begin
      x_q <= x_i;
      y_q <= y_i;
      a_q <= a_i;
      b_q <= b_i;
    end
  end

  for (genvar r = 0; r < NumWorking; r++) begin : g_working
    always_ff @(posedge clk_i) begin
      if (!rst_ni) begin
        working_q[r] <= '0;
      end else if (write_en && dest_sel == operand_e'(r)) begin
        working_q[r] <= opcode == Multiply ? product : sum;
      end
    end
  end

  // An operand multiplexer. The multiplier and the adder share the two of them.
  function automatic logic [M-1:0] read(operand_e sel);
    unique case (sel)
      X1, Z1, X2, Z2, T1, T2, T3: return working_q[3'(sel)];
      Px:                         return x_q;
      Py:                         return y_q;
      A:                          return a_q;
      B:                          return b_q;
      One:                        return M'(1);
      default:                    return '0;
    endcase
  endfunction

  assign opcode    = op.opcode;
  assign dest_sel  = op.dest;
  assign left_sel  = op.left;
  assign right_sel = op.right;

  always_comb left = read(left_sel);
  always_comb right = read(right_sel);

  // Z1 and Z2 keep their values once the ladder has ended, so neither case needs a flag.
  assign infinity_o = working_q[int'(Z1)] == '0;
  assign negate     = working_q[int'(Z2)] == '0;

  assign done_o = state == Done;
  assign x_o    = working_q[int'(X1)];
  assign y_o    = working_q[int'(X2)];

`ifndef SYNTHESIS
  InputsBelowP: assert property (@(posedge clk_i) disable iff (!rst_ni)
      load |-> x_i < p && y_i < p && a_i < p && b_i < p);

  AdderOperandsBelowP: assert property (@(posedge clk_i) disable iff (!rst_ni)
      opcode inside {Add, Subtract} |-> left < p && right < p);
`endif

endmodule
