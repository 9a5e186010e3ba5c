// What each unit does in each state. The ladder step comes from the control store; the set-up and
// the conversion to affine are built in, and need only the first unit of each kind.
// mul = {d, a, b} means d <- a * b, and likewise sqr and add. Reads see the values before the edge.
module programmable_ladder_schedule
  import programmable_ladder_pkg::*;
(
    input  state_e  state_i,
    input  orders_t stored_i,
    input  logic    negate_i,
    output orders_t orders_o,
    output preset_e preset_o,
    output logic    inv_load_o,
    output logic    inv_step_o
);

  binary_op_t mul, add;
  unary_op_t sqr;
  logic use_store;

  always_comb begin
    mul        = '0;
    sqr        = '0;
    add        = '0;
    use_store  = 1'b0;
    preset_o   = NoPreset;
    inv_load_o = 1'b0;
    inv_step_o = 1'b0;

    unique case (state_i)
      // Start from (infinity, P), before any key bit has been read.
      InitInfinity: preset_o = PresetInfinity;

      // Start from (P, 2P), which accounts for the leading one of k.
      Init1: begin sqr = {Z2, Px}; preset_o = PresetPoint; end
      Init2: begin sqr = {X2, Z2}; end
      Init3: begin add = {X2, X2, B}; end

      Step: use_store = 1'b1;

      // Put x and y over one denominator, x Z1 Z2, so that one inversion serves both.
      Prepare1: begin mul = {T1, Px, Z2}; end
      Prepare2: begin mul = {T2, T1, Z1}; add = {X2, X2, T1}; end
      Prepare3: begin mul = {T2, Px, Z1}; inv_load_o = 1'b1; end
      Prepare4: begin mul = {Z1, Z1, Z2}; add = {T2, T2, X1}; sqr = {Z2, Px}; end
      Prepare5: begin mul = {X2, X2, T2}; add = {Z2, Z2, Py}; end
      Prepare6: begin mul = {Z1, Z1, Z2}; end
      Prepare7: begin mul = {X1, X1, T1}; add = {X2, X2, Z1}; end

      Invert: inv_step_o = 1'b1;

      // When (k + 1)P is infinity the denominator was 0, but the answer is known: kP = -P.
      Recover1: begin mul = {X1, X1, Inverse}; end
      Recover2: begin mul = {X2, X2, Inverse}; add = {T1, X1, Px}; end
      Recover3: if (negate_i) preset_o = PresetNegation; else mul = {X2, X2, T1};
      Recover4: begin add = {X2, X2, Py}; end

      Idle, Done: ;
      default: ;
    endcase
  end

  always_comb begin
    orders_o        = '0;
    orders_o.mul[0] = mul;
    orders_o.sqr[0] = sqr;
    orders_o.add[0] = add;
    if (use_store) orders_o = stored_i;
  end

endmodule
