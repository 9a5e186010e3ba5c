// The parallel ladder with five defences against power analysis and faults. Each has a bit of
// defences_i, and each place that serves one is tagged with the word DEFENCE and its name.
//
// Raise start_i for one cycle with the inputs valid, and read the result while done_o is high.
// P must have x != 0. The random inputs must be new for every run, and kept as secret as k.
module protected_ladder
  import ladder_pkg::*;
#(
    parameter int M     = 163,
    parameter int Built = 31,  // the defences that are there to be switched on, as in defences_t

    localparam defences_t Has = defences_t'(Built),
    // The n of a standard curve is close to a power of two, so a shorter r would leave the middle of k as it was.
    localparam int R = (M + 1) / 2,
    localparam int K = Has.blind_k ? M + 2 + R : Has.fixed_length ? M + 2 : M
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,  // read every bit that the key may have, leading zeros included
    input  logic [  4:0] defences_i,
    input  logic [M-1:0] k_i,
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    input  logic [  M:0] n_i,              // a multiple of the order of P, with M or M + 1 bits
    input  logic [R-1:0] r_i,              // random and not 0, for blind-k
    input  logic [M-1:0] t1_i,             // random and not 0, for random-z
    input  logic [M-1:0] t2_i,             // likewise
    input  logic [K-1:0] coins_i,          // random, for random-registers
    output logic         done_o,
    output logic         alarm_o,          // a point was not on the curve, so there is no result
    output logic         infinity_o,       // if set, x_o and y_o mean nothing
    output logic [M-1:0] x_o,
    output logic [M-1:0] y_o
);

  localparam int LeafWidth = M < 163 ? (M + 3) / 4 : 41;

  logic [M-1:0] working_q[NumWorking];  // X1, Z1, X2, Z2, T1, T2
  logic [M-1:0] x_q, y_q, a_q, b_q;

  state_e state, step_next;
  defences_t on;
  logic [K-1:0] key;
  logic load, key_bit, swapped, swap_next, infinity, negate, withheld;
  logic inv_load, inv_step, inv_last_step;
  binary_op_t mul_op, add_op, plain_mul, plain_add, conversion_mul, conversion_add;
  unary_op_t sqr_op, plain_sqr, conversion_sqr;

  operand_e mul_a_sel, mul_b_sel, sqr_a_sel, add_a_sel, add_b_sel, t1_to, t2_to;
  source_e preset[NumWorking], write_sel[NumWorking];
  logic write_en[NumWorking];
  logic [M-1:0] mul_a, mul_b, sqr_a, add_a, add_b, product, square, sum, inverse;

  protected_ladder_control #(.M(M), .R(R), .K(K), .Built(Has)) u_control (
      .clk_i, .rst_ni, .start_i, .constant_time_i, .defences_i, .coins_i,
      .k_is_zero_i    (k_i == '0),
      .k_i            (key),
      .z1_is_zero_i   (working_q[int'(Z1)] == '0),
      .z2_is_zero_i   (working_q[int'(Z2)] == '0),
      .step_next_i    (step_next),
      .inv_last_step_i(inv_last_step),
      .state_o        (state),
      .load_o         (load),
      .on_o           (on),
      .key_bit_o      (key_bit),
      .swapped_o      (swapped),
      .swap_next_o    (swap_next),
      .infinity_o     (infinity),
      .negate_o       (negate),
      .alarm_o
  );

  protected_ladder_key #(.M(M), .R(R), .K(K)) u_key (
      .clk_i, .rst_ni, .k_i, .n_i, .r_i,
      .load_i        (load),
      .state_i       (state),
      .blind_k_i     (on.blind_k),
      .fixed_length_i(on.fixed_length),
      .k_o           (key)
  );

  ladder_conversion u_conversion (
      .state_i   (state),
      .negate_i  (negate),
      .mul_o     (conversion_mul),
      .sqr_o     (conversion_sqr),
      .add_o     (conversion_add),
      .preset_o  (preset),
      .inv_load_o(inv_load),
      .inv_step_o(inv_step)
  );

  parallel_ladder_schedule u_schedule (
      .state_i  (state),
      .key_bit_i(key_bit),
      .mul_i    (conversion_mul),
      .sqr_i    (conversion_sqr),
      .add_i    (conversion_add),
      .mul_o    (plain_mul),
      .sqr_o    (plain_sqr),
      .add_o    (plain_add),
      .next_o   (step_next)
  );

  protected_ladder_schedule u_defences (
      .state_i           (state),
      .check_point_i     (on.check_point),
      .random_z_i        (on.random_z),
      .random_registers_i(on.random_registers),
      .key_bit_i         (key_bit),
      .swapped_i         (swapped),
      .swap_next_i       (swap_next),
      .mul_i             (plain_mul),
      .sqr_i             (plain_sqr),
      .add_i             (plain_add),
      .mul_o             (mul_op),
      .sqr_o             (sqr_op),
      .add_o             (add_op),
      .t1_to_o           (t1_to),
      .t2_to_o           (t2_to)
  );

  gf2m_multiplier #(.M(M), .LeafWidth(LeafWidth)) u_multiplier (
      .a_i(mul_a), .b_i(mul_b), .product_o(product)
  );

  gf2m_squarer #(.M(M)) u_squarer (.a_i(sqr_a), .square_o(square));

  gf2m_adder #(.M(M)) u_adder (.a_i(add_a), .b_i(add_b), .sum_o(sum));

  gf2m_euclid_inverter #(.M(M)) u_inverter (
      .clk_i, .rst_ni,
      .load_i     (inv_load),
      .step_i     (inv_step),
      .tail_i     (M'(gf2m_pkg::field_tail(M))),
      .a_i        (working_q[int'(T2)]),
      .last_step_o(inv_last_step),
      .inverse_o  (inverse)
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
    localparam operand_e Self = operand_e'(r);
    logic takes_t1, takes_t2;

    always_ff @(posedge clk_i) begin
      if (!rst_ni) begin
        working_q[r] <= '0;
      end else if (load && on.random_z && Self inside {T1, T2}) begin
        // DEFENCE random-z: nothing else needs T1 and T2 before the first key bit.
        working_q[r] <= Self == T1 ? t1_i : t2_i;
      end else if (write_en[r]) begin
        unique case (write_sel[r])
          FromMultiplier: working_q[r] <= product;
          FromSquarer:    working_q[r] <= square;
          FromAdder:      working_q[r] <= sum;
          FromX:          working_q[r] <= x_q;
          FromOne:        working_q[r] <= M'(1);
          FromT1:         working_q[r] <= working_q[int'(T1)];
          FromT2:         working_q[r] <= working_q[int'(T2)];
          default:        working_q[r] <= '0;
        endcase
      end
    end

    assign takes_t1 = Self inside {X1, X2} && t1_to == Self;
    assign takes_t2 = Self inside {Z1, Z2} && t2_to == Self;
    assign write_sel[r] = mul_op.dest == Self ? FromMultiplier
                        : sqr_op.dest == Self ? FromSquarer
                        : add_op.dest == Self ? FromAdder
                        : takes_t1 ? FromT1
                        : takes_t2 ? FromT2
                        : preset[r];
    assign write_en[r] = write_sel[r] != Hold;

`ifndef SYNTHESIS
    OneWriter: assert property (@(posedge clk_i) disable iff (!rst_ni)
        $onehot0({mul_op.dest == Self, sqr_op.dest == Self, add_op.dest == Self,
                  takes_t1, takes_t2, preset[r] != Hold}));
`endif
  end

  // An operand multiplexer. An idle unit sees zeros, so its gates keep still.
  function automatic logic [M-1:0] read(operand_e sel);
    unique case (sel)
      X1, Z1, X2, Z2, T1, T2: return working_q[3'(sel)];
      Px:                     return x_q;
      Py:                     return y_q;
      B:                      return b_q;
      A:                      return a_q;
      Inverse:                return inverse;
      default:                return '0;
    endcase
  endfunction

  assign mul_a_sel = mul_op.a;
  assign mul_b_sel = mul_op.b;
  assign sqr_a_sel = sqr_op.a;
  assign add_a_sel = add_op.a;
  assign add_b_sel = add_op.b;

  always_comb mul_a = read(mul_a_sel);
  always_comb mul_b = read(mul_b_sel);
  always_comb add_a = read(add_a_sel);
  always_comb add_b = read(add_b_sel);
  always_comb sqr_a = sqr_a_sel == Sum ? sum : read(sqr_a_sel);

  // DEFENCE check-point: nothing leaves the core until it has passed both checks.
  assign withheld   = on.check_point && (!done_o || alarm_o);
  assign done_o     = state == Done;
  assign infinity_o = infinity && !withheld;
  assign x_o        = withheld ? '0 : working_q[int'(X1)];
  assign y_o        = withheld ? '0 : working_q[int'(X2)];

`ifndef SYNTHESIS
  PointHasNonzeroX: assert property (@(posedge clk_i) disable iff (!rst_ni)
      load |-> x_i != '0);

  ScalesAreNotZero: assert property (@(posedge clk_i) disable iff (!rst_ni)
      load && on.random_z |-> t1_i != '0 && t2_i != '0);
`endif

endmodule
