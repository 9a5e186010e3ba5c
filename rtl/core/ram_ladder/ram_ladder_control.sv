// The state machine. It keeps no copy of the key, and sees data only on the RAM's port B.
module ram_ladder_control
  import ram_ladder_pkg::*;
#(
    parameter int M = 233
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,
    input  logic [M-1:0] word_i,        // what port B shows
    input  logic         first_move_i,  // of an inversion
    input  logic         last_move_i,
    output state_e       state_o,
    output logic         key_bit_o,
    output logic         second_o,      // the first inversion is over
    output logic         infinity_o,    // kP is the point at infinity
    output logic         negate_o       // (k + 1)P is, so kP = -P
);

  localparam int IndexWidth = $clog2(M + 1);
  typedef logic [IndexWidth-1:0] index_t;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the key bit being read; during set-up, one above the first
  logic constant_time_q, key_bit_q, second_q, infinity_q, negate_q;

  logic starting, word_is_zero, tested_bit;
  index_t top_one;

  leading_one #(.M(M)) u_leading_one (.enable_i(state_q == Scan), .k_i(word_i), .index_o(top_one));

  assign starting     = start_i && (state_q == Idle || state_q == Done);
  assign word_is_zero = word_i == '0;
  assign tested_bit   = 1'(word_i >> index_q);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q         <= Idle;
      index_q         <= '0;
      constant_time_q <= 1'b0;
      key_bit_q       <= 1'b0;
      second_q        <= 1'b0;
      infinity_q      <= 1'b0;
      negate_q        <= 1'b0;
    end else begin
      state_q <= state_d;
      index_q <= index_d;
      if (starting) constant_time_q <= constant_time_i;
      if (state_q == TestBit) key_bit_q <= tested_bit;
      if (state_q == Invert && last_move_i) second_q <= !second_q;
      // Each special case shows as an attempt to invert zero: Z1 first, then x Z1 Z2.
      if (state_q == Invert && first_move_i) begin
        if (second_q) negate_q <= word_is_zero && !infinity_q;
        else infinity_q <= word_is_zero;
      end
    end
  end

  always_comb begin
    state_d = state_q;
    index_d = index_q;

    unique case (state_q)
      Idle, Done: if (starting) state_d = Scan;

      // Port B shows k. Zero has no leading one: it starts from infinity and has no bits to read.
      Scan: begin
        state_d = (constant_time_q || word_is_zero) ? InitInfinity1 : Init1;
        index_d = constant_time_q ? index_t'(M) : top_one;
      end

      Init5, InitInfinity4, Write14:
      if (index_q == '0) begin
        state_d = FetchZ1;
      end else begin
        state_d = TestBit;
        index_d = index_q - 1'b1;
      end

      FetchZ1: state_d = Invert;

      Invert: if (last_move_i) state_d = second_q ? Finish1 : Convert1;

      // Every other state leads to the next one in the list.
      default: state_d = state_e'(state_q + 1'b1);
    endcase
  end

  assign state_o    = state_q;
  assign key_bit_o  = key_bit_q;
  assign second_o   = second_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;

endmodule
