// What the defences ask of the units. Every other state's orders pass through unchanged.
// mul(d, a, b) means d <- a * b, and likewise sqr and add. Reads see the values before the edge.
module protected_ladder_schedule
  import ladder_pkg::*;
(
    input  state_e     state_i,
    input  logic       check_point_i,
    input  logic       random_z_i,
    input  logic       random_registers_i,
    input  logic       key_bit_i,
    input  logic       swapped_i,
    input  logic       swap_next_i,
    input  binary_op_t mul_i,
    input  unary_op_t  sqr_i,
    input  binary_op_t add_i,
    output binary_op_t mul_o,
    output unary_op_t  sqr_o,
    output binary_op_t add_o,
    output operand_e   t1_to_o,  // the register that takes a copy of T1, or None
    output operand_e   t2_to_o
);

  // The pairs as this key bit finds them, and as it leaves them.
  operand_e xa, za, xd, zd, new_xa, new_za, new_xd, new_zd;
  ladder_pairs #(.name_e(operand_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_pairs (
      .key_bit_i(key_bit_i ^ swapped_i), .xa_o(xa), .za_o(za), .xd_o(xd), .zd_o(zd)
  );
  ladder_pairs #(.name_e(operand_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_new_pairs (
      .key_bit_i(key_bit_i ^ swap_next_i), .xa_o(new_xa), .za_o(new_za), .xd_o(new_xd), .zd_o(new_zd)
  );

  // The point that is checked: P, or at the end kP.
  operand_e x, y;
  assign {x, y} = state_i inside {[CheckIn1 : CheckIn5]} ? {Px, Py} : {X1, X2};

  always_comb begin
    mul_o   = mul_i;
    sqr_o   = sqr_i;
    add_o   = add_i;
    t1_to_o = None;
    t2_to_o = None;

    // DEFENCE check-point: Z1 <- x^2 (x + a) + b + (x + y) y, which is 0 on the curve.
    if (check_point_i) begin
      unique case (state_i)
        CheckIn1, CheckOut1: begin sqr_o = sqr(Z2, x);      add_o = add(Z1, x, A); end  // @Check1
        CheckIn2, CheckOut2: begin mul_o = mul(Z1, Z1, Z2); add_o = add(Z2, x, y); end  // @Check2
        CheckIn3, CheckOut3: begin mul_o = mul(Z2, y, Z2);  add_o = add(Z1, Z1, B); end  // @Check3
        CheckIn4, CheckOut4: begin                          add_o = add(Z1, Z1, Z2); end  // @Check4
        default: ;
      endcase
    end

    // DEFENCE random-z: (X : Z) and (tX : tZ) are the same point. T1 and T2 hold the random t.
    if (random_z_i) begin
      unique case (state_i)
        Scale1: mul_o = mul(X1, X1, T1);
        Scale2: mul_o = mul(Z1, Z1, T1);
        Scale3: mul_o = mul(X2, X2, T2);
        Scale4: mul_o = mul(Z2, Z2, T2);
        default: ;
      endcase
    end

    // DEFENCE random-registers: the sum is built in T1 and T2, so that Step6 writes all four registers
    // whichever way the coin falls. A plain swap would show the coin, since not swapping toggles nothing.
    if (random_registers_i) begin
      unique case (state_i)
        Step1: begin mul_o = mul(za, xd, za); sqr_o = sqr(xd, xd); end
        Step2: begin mul_o = mul(xa, xa, zd); sqr_o = sqr(zd, zd); end
        Step3: begin mul_o = mul(T1, xa, za); sqr_o = sqr(T2, Sum); add_o = add(None, xa, za); end
        Step4: begin mul_o = mul(xa, Px, T2); sqr_o = sqr(za, zd); end
        Step5: begin mul_o = mul(za, B, za);  sqr_o = sqr(xa, xd);  add_o = add(T1, xa, T1); end
        Step6: begin
          mul_o   = mul(new_zd, xd, zd);
          add_o   = add(new_xd, xa, za);
          t1_to_o = new_xa;
          t2_to_o = new_za;
        end
        default: ;
      endcase
    end
  end

endmodule
