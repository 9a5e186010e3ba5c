// The state machine: walks the key from its top bit down, then the conversion to affine.
//
// The parallel and the programmable ladder share it. Each brings its own ladder_pkg, and leads
// the way through the states of one key bit, FirstStep to LastStep.
module ladder_control
  import ladder_pkg::*;
#(
    parameter int M = 163
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,
    input  logic [M-1:0] k_i,
    input  logic         z1_is_zero_i,
    input  logic         z2_is_zero_i,
    input  logic         step_ends_i,  // this cycle is the last of its key bit
    input  state_e       step_next_i,  // if not, the state that follows
    input  logic         inv_last_step_i,
    output state_e       state_o,
    output logic         load_o,       // the inputs are taken at this edge
    output logic         key_bit_o,
    output logic         infinity_o,   // kP is the point at infinity
    output logic         negate_o      // (k + 1)P is, so kP = -P
);

  localparam int IndexWidth = $clog2(M + 1);
  typedef logic [IndexWidth-1:0] index_t;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the key bit being read; during set-up, one above the first
  logic [M-1:0] k_q;
  logic infinity_q, negate_q;

  // Padded with zeros so that every value of index_q names a bit.
  logic [2**IndexWidth-1:0] padded_k;
  logic bit_done;  // the set-up or a key bit ends: go on to the next bit, if there is one

  index_t top_one;
  leading_one #(.M(M)) u_leading_one (.enable_i(start_i), .k_i, .index_o(top_one));

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q    <= Idle;
      index_q    <= '0;
      k_q        <= '0;
      infinity_q <= 1'b0;
      negate_q   <= 1'b0;
    end else begin
      state_q <= state_d;
      index_q <= index_d;
      if (load_o) k_q <= k_i;
      // The conversion overwrites Z1 and Z2, so the special cases are noted as it begins.
      if (state_q == Prepare1) begin
        infinity_q <= z1_is_zero_i;
        negate_q   <= z2_is_zero_i;
      end
    end
  end

  always_comb begin
    state_d  = state_q;
    index_d  = index_q;
    load_o   = 1'b0;
    bit_done = 1'b0;

    unique case (state_q) inside
      Idle, Done:
      if (start_i) begin  // @start
        load_o  = 1'b1;
        // k = 0 has no leading one: it starts from infinity and has no bits to read.
        state_d = (constant_time_i || k_i == '0) ? InitInfinity : Init1;
        index_d = constant_time_i ? index_t'(M) : top_one;
      end

      Init1: state_d = Init2;
      Init2: state_d = Init3;
      Init3, InitInfinity: bit_done = 1'b1;

      [FirstStep : LastStep]:
      if (step_ends_i) bit_done = 1'b1;
      else state_d = step_next_i;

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
      Recover4: state_d = Done;

      // Only a fault leads to a code that names no state. It counts on, and wraps round to Idle.
      default: state_d = state_e'(state_q + 1'b1);
    endcase

    if (bit_done && index_q == '0) begin
      state_d = Prepare1;
    end else if (bit_done) begin
      state_d = FirstStep;
      index_d = index_q - 1'b1;
    end
  end

  assign padded_k   = (2 ** IndexWidth)'(k_q);
  assign key_bit_o  = padded_k[index_q];
  assign state_o    = state_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : Done]});

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> state_q inside {Idle, Done});

  IndexIsInKey: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[FirstStep : LastStep]} |-> index_q < index_t'(M));
`endif

endmodule
