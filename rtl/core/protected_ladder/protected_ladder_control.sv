// The state machine: the parallel ladder's, with each defence's states where it is switched on.
module protected_ladder_control
  import ladder_pkg::*;
#(
    parameter int         M     = 163,
    parameter int         R     = 82,
    parameter int         K     = M + 2 + R,
    parameter logic [4:0] Built = '1
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,
    input  defences_t    defences_i,
    input  logic         k_is_zero_i,      // of the key at the port
    input  logic [K-1:0] k_i,              // the key as the defences have left it
    input  logic [K-1:0] coins_i,
    input  logic         z1_is_zero_i,
    input  logic         z2_is_zero_i,
    input  state_e       step_next_i,
    input  logic         inv_last_step_i,
    output state_e       state_o,
    output logic         load_o,           // the inputs are taken at this edge
    output defences_t    on_o,
    output logic         key_bit_o,
    output logic         swapped_o,        // jP is in pair 2, and (j + 1)P in pair 1
    output logic         swap_next_o,      // the same, once this key bit has ended
    output logic         infinity_o,       // kP is the point at infinity
    output logic         negate_o,         // (k + 1)P is, so kP = -P
    output logic         alarm_o           // a point was not on the curve
);

  localparam int IndexWidth = $clog2(K + 1);
  typedef logic [IndexWidth-1:0] index_t;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the key bit being read; while blinding, the cycles that are left
  logic [4:0] defences_q;
  logic [K-1:0] coins_q;
  logic constant_time_q, from_infinity_q, swapped_q, infinity_q, negate_q, alarm_q;

  defences_t on;
  logic constant_time, from_infinity, changes_key;
  // Each stage hands over to the next one that is switched on.
  logic input_done, blinding_done, key_done, setup_done, bit_done;
  index_t top_one, all_bits;

  // Padded with zeros so that every value of index_q names a bit.
  logic [2**IndexWidth-1:0] padded_k, padded_coins;

  leading_one #(.M(K)) u_leading_one (.enable_i(state_q == Init1), .k_i, .index_o(top_one));

  assign load_o        = start_i && state_q inside {Idle, Done};
  assign on            = (load_o ? defences_i : defences_q) & Built;
  assign changes_key   = on.blind_k || on.fixed_length;
  assign constant_time = load_o ? constant_time_i : constant_time_q;
  // k = 0 has no leading one: it starts from infinity and has no bits to read.
  assign from_infinity = load_o ? constant_time_i || (k_is_zero_i && !changes_key) : from_infinity_q;
  assign all_bits      = on.blind_k ? index_t'(K) : index_t'(changes_key ? M + 2 : M);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q         <= Idle;
      index_q         <= '0;
      defences_q      <= '0;
      coins_q         <= '0;
      constant_time_q <= 1'b0;
      from_infinity_q <= 1'b0;
      swapped_q       <= 1'b0;
      infinity_q      <= 1'b0;
      negate_q        <= 1'b0;
      alarm_q         <= 1'b0;
    end else begin
      state_q <= state_d;
      index_q <= index_d;
      if (load_o) begin
        defences_q      <= defences_i;
        coins_q         <= coins_i;
        constant_time_q <= constant_time;
        from_infinity_q <= from_infinity;
        alarm_q         <= 1'b0;
      end
      if (state_q == Step6) swapped_q <= swap_next_o;
      // The conversion overwrites Z1 and Z2, so the special cases are noted as it begins.
      if (state_q == Prepare1) begin
        infinity_q <= z1_is_zero_i;
        negate_q   <= z2_is_zero_i;
      end
      // DEFENCE check-point: Z1 is the sum of the equation's two sides. Infinity has no x or y to check.
      if (state_q == CheckIn5) alarm_q <= !z1_is_zero_i;  // @CheckIn5
      if (state_q == CheckOut5) alarm_q <= !z1_is_zero_i && !infinity_q;  // @CheckOut5
    end
  end

  always_comb begin
    state_d = state_q;
    index_d = index_q;
    {input_done, blinding_done, key_done, setup_done, bit_done} = '0;

    unique case (state_q) inside
      Idle, Done:
      if (start_i) begin  // @start
        index_d = '0;
        if (on.check_point) state_d = CheckIn1;
        else input_done = 1'b1;
      end

      CheckIn1: state_d = CheckIn2;
      CheckIn2: state_d = CheckIn3;
      CheckIn3: state_d = CheckIn4;
      CheckIn4: state_d = CheckIn5;
      CheckIn5: if (z1_is_zero_i) input_done = 1'b1; else state_d = Done;

      Blind: if (index_q == '0) blinding_done = 1'b1; else index_d = index_q - 1'b1;

      Pad1: state_d = Pad2;
      Pad2: key_done = 1'b1;

      Init1: begin state_d = Init2; index_d = top_one; end
      Init2: state_d = Init3;
      Init3, InitInfinity: setup_done = 1'b1;

      Scale1: state_d = Scale2;
      Scale2: state_d = Scale3;
      Scale3: state_d = Scale4;
      Scale4: bit_done = 1'b1;

      [Step1 : Step5]: state_d = step_next_i;
      Step6: bit_done = 1'b1;

      Prepare1: state_d = Prepare2;
      Prepare2: state_d = Prepare3;
      Prepare3: state_d = Prepare4;
      Prepare4: state_d = Prepare5;
      Prepare5: state_d = Prepare6;
      Prepare6: state_d = Prepare7;
      Prepare7: state_d = Invert;

      Invert: if (inv_last_step_i) state_d = Recover1;

      Recover1: state_d = Recover2;
      Recover2: state_d = Recover3;
      Recover3: state_d = Recover4;
      Recover4: state_d = on.check_point ? CheckOut1 : Done;

      CheckOut1: state_d = CheckOut2;
      CheckOut2: state_d = CheckOut3;
      CheckOut3: state_d = CheckOut4;
      CheckOut4: state_d = CheckOut5;
      CheckOut5: state_d = Done;

      // Only a fault leads to a code that names no state. It counts on, and wraps round to Idle.
      default: state_d = state_e'(state_q + 1'b1);
    endcase

    if (input_done && on.blind_k) begin
      state_d = Blind;
      index_d = index_t'(R - 1);
    end else if (input_done) begin
      blinding_done = 1'b1;
    end

    if (blinding_done && on.fixed_length) state_d = Pad1;
    else if (blinding_done) key_done = 1'b1;

    if (key_done) begin
      state_d = from_infinity ? InitInfinity : Init1;
      index_d = constant_time ? all_bits : '0;
    end

    if (setup_done && on.random_z) state_d = Scale1;
    else if (setup_done) bit_done = 1'b1;

    if (bit_done && index_q == '0) begin
      state_d = Prepare1;
    end else if (bit_done) begin
      state_d = Step1;
      index_d = index_q - 1'b1;
    end
  end

  assign padded_k     = (2 ** IndexWidth)'(k_i);
  assign padded_coins = (2 ** IndexWidth)'(coins_q);

  // DEFENCE random-registers: a new coin for each key bit. The last bit puts kP back in pair 1.
  assign swap_next_o = on.random_registers && index_q != '0 && padded_coins[index_q];

  assign key_bit_o  = padded_k[index_q];
  assign state_o    = state_q;
  assign on_o       = on;
  assign swapped_o  = swapped_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;
  assign alarm_o    = alarm_q && on.check_point;

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : CheckOut5]});

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> state_q inside {Idle, Done});

  IndexIsInKey: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Step1 : Step6]} |-> index_q < index_t'(K));
`endif

endmodule
