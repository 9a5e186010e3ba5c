// What each unit does before and after the key bits: the set-up, and the conversion to affine.
// mul(d, a, b) means d <- a * b, and likewise sqr and add. Reads see the values before the edge.
//
// The parallel and the programmable ladder share it, and each brings its own ladder_pkg.
module ladder_conversion
  import ladder_pkg::*;
(
    input  state_e     state_i,
    input  logic       negate_i,
    output binary_op_t mul_o,
    output unary_op_t  sqr_o,
    output binary_op_t add_o,
    output source_e    preset_o[NumWorking],  // what each register takes without arithmetic
    output logic       inv_load_o,
    output logic       inv_step_o
);

  source_e x1, z1, x2, z2;  // what X1, Z1, X2 and Z2 are loaded with

  always_comb begin
    mul_o            = mul(None, None, None);
    sqr_o            = sqr(None, None);
    add_o            = add(None, None, None);
    {x1, z1, x2, z2} = {4{Hold}};
    inv_load_o       = 1'b0;
    inv_step_o       = 1'b0;

    unique case (state_i)
      // Start from (infinity, P), before any key bit has been read.
      InitInfinity: {x1, z1, x2, z2} = {FromOne, FromZero, FromX, FromOne};

      // Start from (P, 2P), which accounts for the leading one of k.
      Init1: begin sqr_o = sqr(Z2, Px); {x1, z1} = {FromX, FromOne}; end
      Init2: begin sqr_o = sqr(X2, Z2); end
      Init3: begin add_o = add(X2, X2, B); end

      // Put x and y over one denominator, x Z1 Z2, so that one inversion serves both.
      Prepare1: begin mul_o = mul(T1, Px, Z2); end
      Prepare2: begin mul_o = mul(T2, T1, Z1); add_o = add(X2, X2, T1); end
      Prepare3: begin mul_o = mul(T2, Px, Z1); inv_load_o = 1'b1; end
      Prepare4: begin mul_o = mul(Z1, Z1, Z2); add_o = add(T2, T2, X1); sqr_o = sqr(Z2, Px); end
      Prepare5: begin mul_o = mul(X2, X2, T2); add_o = add(Z2, Z2, Py); end
      Prepare6: begin mul_o = mul(Z1, Z1, Z2); end
      Prepare7: begin mul_o = mul(X1, X1, T1); add_o = add(X2, X2, Z1); end

      Invert: inv_step_o = 1'b1;

      // When (k + 1)P is infinity the denominator was 0, but the answer is known: -P = (x, x + y).
      Recover1: begin mul_o = mul(X1, X1, Inverse); end
      Recover2: begin mul_o = mul(X2, X2, Inverse); add_o = add(T1, X1, Px); end
      Recover3: if (negate_i) {x1, x2} = {FromX, FromX}; else mul_o = mul(X2, X2, T1);
      Recover4: begin add_o = add(X2, X2, Py); end

      Idle, Done: ;
      default: ;
    endcase
  end

  // They are the first four working registers.
  assign preset_o = '{0: x1, 1: z1, 2: x2, 3: z2, default: Hold};

endmodule
