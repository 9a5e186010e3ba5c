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
      Idle, Done: if (starting) state_d = Scan;  // @start

      // Port B shows k. Zero has no leading one: it starts from infinity and has no bits to read.
      Scan: begin
        state_d = (constant_time_q || word_is_zero) ? InitInfinity1 : Init1;
        index_d = constant_time_q ? index_t'(M) : top_one;
      end

      Init1: state_d = Init2;
      Init2: state_d = Init3;
      Init3: state_d = Init4;
      Init4: state_d = Init5;

      InitInfinity1: state_d = InitInfinity2;
      InitInfinity2: state_d = InitInfinity3;
      InitInfinity3: state_d = InitInfinity4;

      TestBit: state_d = Read1;
      Read1:   state_d = Write1;
      Write1:  state_d = Read2;
      Read2:   state_d = Write2;
      Write2:  state_d = Read3;
      Read3:   state_d = Write3;
      Write3:  state_d = Read4;
      Read4:   state_d = Write4;
      Write4:  state_d = Read5;
      Read5:   state_d = Write5;
      Write5:  state_d = Read6;
      Read6:   state_d = Write6;
      Write6:  state_d = Read7;
      Read7:   state_d = Write7;
      Write7:  state_d = Read8;
      Read8:   state_d = Write8;
      Write8:  state_d = Read9;
      Read9:   state_d = Write9;
      Write9:  state_d = Read10;
      Read10:  state_d = Write10;
      Write10: state_d = Read11;
      Read11:  state_d = Write11;
      Write11: state_d = Read12;
      Read12:  state_d = Write12;
      Write12: state_d = Read13;
      Read13:  state_d = Write13;
      Write13: state_d = Read14;
      Read14:  state_d = Write14;

      Init5, InitInfinity4, Write14:
      if (index_q == '0) begin
        state_d = FetchZ1;
      end else begin
        state_d = TestBit;
        index_d = index_q - 1'b1;
      end

      FetchZ1: state_d = Invert;

      Invert: if (last_move_i) state_d = second_q ? Finish1 : Convert1;

      Convert1:  state_d = Convert2;
      Convert2:  state_d = Convert3;
      Convert3:  state_d = Convert4;
      Convert4:  state_d = Convert5;
      Convert5:  state_d = Convert6;
      Convert6:  state_d = Convert7;
      Convert7:  state_d = Convert8;
      Convert8:  state_d = Convert9;
      Convert9:  state_d = Convert10;
      Convert10: state_d = Convert11;
      Convert11: state_d = Convert12;
      Convert12: state_d = Convert13;
      Convert13: state_d = Convert14;
      Convert14: state_d = Invert;

      Finish1: state_d = Finish2;
      Finish2: state_d = Finish3;
      Finish3: state_d = Done;

      // Only a fault leads to a code that names no state. It counts on, and wraps round to Idle.
      default: state_d = state_e'(state_q + 1'b1);
    endcase
  end

  assign state_o    = state_q;
  assign key_bit_o  = key_bit_q;
  assign second_o   = second_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : Done]});
`endif

endmodule
