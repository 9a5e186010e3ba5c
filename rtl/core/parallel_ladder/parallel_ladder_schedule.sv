// What each unit does in each state. mul(d, a, b) means d <- a * b, and likewise sqr and add.
// Every read sees the value from before the clock edge.
module parallel_ladder_schedule
  import parallel_ladder_pkg::*;
(
    input  state_e     state_i,
    input  logic       key_bit_i,
    input  logic       negate_i,
    output binary_op_t mul_o,
    output unary_op_t  sqr_o,
    output binary_op_t add_o,
    output preset_e    preset_o,
    output logic       inv_load_o,
    output logic       inv_step_o
);

  // Pair A receives the sum of the two points and pair D is doubled.
  // The key bit decides which pair is which, and nothing else.
  operand_e xa, za, xd, zd;
  assign xa = key_bit_i ? X1 : X2;
  assign za = key_bit_i ? Z1 : Z2;
  assign xd = key_bit_i ? X2 : X1;
  assign zd = key_bit_i ? Z2 : Z1;

  always_comb begin
    mul_o      = mul(None, None, None);
    sqr_o      = sqr(None, None);
    add_o      = add(None, None, None);
    preset_o   = NoPreset;
    inv_load_o = 1'b0;
    inv_step_o = 1'b0;

    unique case (state_i)
      // Start from (infinity, P), before any key bit has been read.
      InitInfinity: preset_o = PresetInfinity;

      // Start from (P, 2P), which accounts for the leading one of k.
      Init1: begin sqr_o = sqr(Z2, Px); preset_o = PresetPoint; end
      Init2: begin sqr_o = sqr(X2, Z2); end
      Init3: begin add_o = add(X2, X2, B); end

      // One key bit. In Step3 the sum goes straight into the squarer and is never stored.
      Step1: begin mul_o = mul(za, xd, za); sqr_o = sqr(xd, xd); end
      Step2: begin mul_o = mul(xa, xa, zd); sqr_o = sqr(zd, zd); end
      Step3: begin mul_o = mul(xa, xa, za); sqr_o = sqr(za, Sum); add_o = add(None, xa, za); end
      Step4: begin mul_o = mul(T1, Px, za); sqr_o = sqr(T2, zd); end
      Step5: begin mul_o = mul(T2, B, T2);  sqr_o = sqr(T1, xd);  add_o = add(xa, xa, T1); end
      Step6: begin mul_o = mul(zd, xd, zd);                       add_o = add(xd, T1, T2); end

      // Put x and y over one denominator, x Z1 Z2, so that one inversion serves both.
      Prepare1: begin mul_o = mul(T1, Px, Z2); end
      Prepare2: begin mul_o = mul(T2, T1, Z1); add_o = add(X2, X2, T1); end
      Prepare3: begin mul_o = mul(T2, Px, Z1); inv_load_o = 1'b1; end
      Prepare4: begin mul_o = mul(Z1, Z1, Z2); add_o = add(T2, T2, X1); sqr_o = sqr(Z2, Px); end
      Prepare5: begin mul_o = mul(X2, X2, T2); add_o = add(Z2, Z2, Py); end
      Prepare6: begin mul_o = mul(Z1, Z1, Z2); end
      Prepare7: begin mul_o = mul(X1, X1, T1); add_o = add(X2, X2, Z1); end

      Invert: inv_step_o = 1'b1;

      // When (k + 1)P is infinity the denominator was 0, but the answer is known: kP = -P.
      Recover1: begin mul_o = mul(X1, X1, Inverse); end
      Recover2: begin mul_o = mul(X2, X2, Inverse); add_o = add(T1, X1, Px); end
      Recover3: if (negate_i) preset_o = PresetNegation; else mul_o = mul(X2, X2, T1);
      Recover4: begin add_o = add(X2, X2, Py); end

      Idle, Done: ;
      default: ;
    endcase
  end

endmodule
