// What each unit does in the six cycles of one key bit. mul(d, a, b) means d <- a * b, and likewise
// sqr and add. Every read sees the value from before the clock edge.
module parallel_ladder_schedule
  import ladder_pkg::*;
(
    input  state_e     state_i,
    input  logic       key_bit_i,
    input  binary_op_t mul_i,      // the orders of every other state, from ladder_conversion
    input  unary_op_t  sqr_i,
    input  binary_op_t add_i,
    output binary_op_t mul_o,
    output unary_op_t  sqr_o,
    output binary_op_t add_o,
    output state_e     next_o
);

  // Pair A receives the sum of the two points and pair D is doubled.
  operand_e xa, za, xd, zd;
  ladder_pairs #(.name_e(operand_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_pairs (
      .key_bit_i, .xa_o(xa), .za_o(za), .xd_o(xd), .zd_o(zd)
  );

  always_comb begin
    mul_o = mul_i;
    sqr_o = sqr_i;
    add_o = add_i;

    // In Step3 the sum goes straight into the squarer and is never stored.
    unique case (state_i)
      Step1: begin mul_o = mul(za, xd, za); sqr_o = sqr(xd, xd); end
      Step2: begin mul_o = mul(xa, xa, zd); sqr_o = sqr(zd, zd); end
      Step3: begin mul_o = mul(xa, xa, za); sqr_o = sqr(za, Sum); add_o = add(None, xa, za); end
      Step4: begin mul_o = mul(T1, Px, za); sqr_o = sqr(T2, zd); end
      Step5: begin mul_o = mul(T2, B, T2);  sqr_o = sqr(T1, xd);  add_o = add(xa, xa, T1); end
      Step6: begin mul_o = mul(zd, xd, zd);                       add_o = add(xd, T1, T2); end
      default: ;
    endcase
  end

  // The state that follows. After Step6, ladder_control decides.
  assign next_o = state_i == Step1 ? Step2
                : state_i == Step2 ? Step3
                : state_i == Step3 ? Step4
                : state_i == Step4 ? Step5
                : Step6;

endmodule
