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
      if (action_i == Run) begin
        // k = 0 has no leading one: it starts from infinity and has no bits to read.
        state_d = k_i == '0 ? Infinity1 : Init1;
        index_d = top_one;
      end else if (action_i == RunConstantTime) begin
        state_d = Infinity1;
        index_d = index_t'(M);
      end

      Infinity4, Init5, Step21:
      if (index_q == '0) begin
        state_d = Prepare1;
      end else begin
        state_d = Step1;
        index_d = index_q - 1'b1;
      end

      Prepare23: begin
        state_d = Double1;
        index_d = ChainTopBit - 1'b1;
      end

      // The chain stands at the bits of M - 1 above index_q, and needs that many squarings.
      Double1, Double2: begin
        squarings_d = (state_q == Double1 ? ChainEnd >> index_q >> 1 : squarings_q) - 1'b1;
        state_d     = squarings_d == '0 ? Double3 : Double2;
      end

      Double3, Increment3:
      if (state_q == Double3 && chain_bit) begin
        state_d = Increment1;
      end else if (index_q == '0) begin
        state_d = LastSquare;
      end else begin
        state_d = Double1;
        index_d = index_q - 1'b1;
      end

      // Every other state leads to the next one in the list.
      default: state_d = state_e'(state_q + 1'b1);
    endcase
  end

  assign padded_k   = (2 ** IndexWidth)'(k_i);
  assign key_bit_o  = padded_k[index_q];
  assign chain_bit  = 1'(ChainEnd >> index_q);
  assign state_o    = state_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;

endmodule
