// The state machine: walks the key from its top bit down, then the bits of M - 1 for the inversion.
module iterative_ladder_control
  import iterative_ladder_pkg::*;
#(
    parameter int M = 233
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  action_e      action_i,
    input  logic         stall_i,     // this row waits for the multiplier
    input  logic [M-1:0] k_i,
    input  logic         z1_is_zero_i,
    input  logic         z2_is_zero_i,
    output state_e       state_o,
    output logic         key_bit_o,
    output logic         infinity_o,  // kP is the point at infinity
    output logic         negate_o     // (k + 1)P is, so kP = -P
);

  localparam int IndexWidth = $clog2(M + 1);
  typedef logic [IndexWidth-1:0] index_t;

  // The addition chain climbs from 1 to M - 1 by reading M - 1 in binary, as the ladder reads k.
  localparam index_t ChainEnd = index_t'(M - 1);
  localparam index_t ChainTopBit = index_t'($clog2(M) - 1);

  state_e state_q, state_d;
  index_t index_q, index_d;          // the bit being read, of k and later of M - 1
  index_t squarings_q, squarings_d;  // how many times Double2 has yet to run
  logic infinity_q, negate_q;

  // Padded with zeros so that every value of index_q names a bit.
  logic [2**IndexWidth-1:0] padded_k;
  logic chain_bit;

  index_t top_one;
  leading_one #(.M(M)) u_leading_one (.enable_i(action_i == Run), .k_i, .index_o(top_one));

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q     <= Idle;
      index_q     <= '0;
      squarings_q <= '0;
      infinity_q  <= 1'b0;
      negate_q    <= 1'b0;
    end else if (!stall_i) begin
      state_q     <= state_d;
      index_q     <= index_d;
      squarings_q <= squarings_d;
      // The conversion overwrites Z1 and Z2, so the special cases are noted as it begins.
      if (state_q == Prepare1) begin
        infinity_q <= z1_is_zero_i;
        negate_q   <= z2_is_zero_i;
      end
    end
  end

  always_comb begin
    state_d     = state_q;
    index_d     = index_q;
    squarings_d = squarings_q;

    unique case (state_q)
      Idle, Done:
      if (action_i == Run) begin  // @start
        // k = 0 has no leading one: it starts from infinity and has no bits to read.
        state_d = k_i == '0 ? Infinity1 : Init1;
        index_d = top_one;
      end else if (action_i == RunConstantTime) begin
        state_d = Infinity1;
        index_d = index_t'(M);
      end

      Infinity1: state_d = Infinity2;
      Infinity2: state_d = Infinity3;
      Infinity3: state_d = Infinity4;

      Init1: state_d = Init2;
      Init2: state_d = Init3;
      Init3: state_d = Init4;
      Init4: state_d = Init5;

      Step1:  state_d = Step2;
      Step2:  state_d = Step3;
      Step3:  state_d = Step4;
      Step4:  state_d = Step5;
      Step5:  state_d = Step6;
      Step6:  state_d = Step7;
      Step7:  state_d = Step8;
      Step8:  state_d = Step9;
      Step9:  state_d = Step10;
      Step10: state_d = Step11;
      Step11: state_d = Step12;
      Step12: state_d = Step13;
      Step13: state_d = Step14;
      Step14: state_d = Step15;
      Step15: state_d = Step16;
      Step16: state_d = Step17;
      Step17: state_d = Step18;
      Step18: state_d = Step19;
      Step19: state_d = Step20;
      Step20: state_d = Step21;

      Infinity4, Init5, Step21:
      if (index_q == '0) begin
        state_d = Prepare1;
      end else begin
        state_d = Step1;
        index_d = index_q - 1'b1;
      end

      Prepare1:  state_d = Prepare2;
      Prepare2:  state_d = Prepare3;
      Prepare3:  state_d = Prepare4;
      Prepare4:  state_d = Prepare5;
      Prepare5:  state_d = Prepare6;
      Prepare6:  state_d = Prepare7;
      Prepare7:  state_d = Prepare8;
      Prepare8:  state_d = Prepare9;
      Prepare9:  state_d = Prepare10;
      Prepare10: state_d = Prepare11;
      Prepare11: state_d = Prepare12;
      Prepare12: state_d = Prepare13;
      Prepare13: state_d = Prepare14;
      Prepare14: state_d = Prepare15;
      Prepare15: state_d = Prepare16;
      Prepare16: state_d = Prepare17;
      Prepare17: state_d = Prepare18;
      Prepare18: state_d = Prepare19;
      Prepare19: state_d = Prepare20;
      Prepare20: state_d = Prepare21;
      Prepare21: state_d = Prepare22;
      Prepare22: state_d = Prepare23;

      Prepare23: begin
        state_d = Double1;
        index_d = ChainTopBit - 1'b1;
      end

      // The chain stands at the bits of M - 1 above index_q, and needs that many squarings.
      Double1, Double2: begin
        squarings_d = (state_q == Double1 ? ChainEnd >> index_q >> 1 : squarings_q) - 1'b1;
        state_d     = squarings_d == '0 ? Double3 : Double2;
      end

      Increment1: state_d = Increment2;
      Increment2: state_d = Increment3;

      Double3, Increment3:
      if (state_q == Double3 && chain_bit) begin
        state_d = Increment1;
      end else if (index_q == '0) begin
        state_d = LastSquare;
      end else begin
        state_d = Double1;
        index_d = index_q - 1'b1;
      end

      LastSquare: state_d = Recover1;
      Recover1:   state_d = Recover2;
      Recover2:   state_d = Recover3;
      Recover3:   state_d = Recover4;
      Recover4:   state_d = Recover5;
      Recover5:   state_d = Recover6;
      Recover6:   state_d = Recover7;
      Recover7:   state_d = Recover8;
      Recover8:   state_d = Recover9;
      Recover9:   state_d = Recover10;
      Recover10:  state_d = Recover11;
      Recover11:  state_d = Done;

      // Only a fault leads to a code that names no state. It counts on, and wraps round to Idle.
      default: state_d = state_e'(state_q + 1'b1);
    endcase
  end

  assign padded_k   = (2 ** IndexWidth)'(k_i);
  assign key_bit_o  = padded_k[index_q];
  assign chain_bit  = 1'(ChainEnd >> index_q);
  assign state_o    = state_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : Done]});

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      action_i inside {Run, RunConstantTime} |-> state_q inside {Idle, Done});
`endif

endmodule
