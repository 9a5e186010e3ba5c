// The state machine: runs the program once for each key bit, then the conversion to affine.
module programmable_ladder_control
  import programmable_ladder_pkg::*;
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
    input  logic         last_word_i,
    input  logic         inv_last_step_i,
    output state_e       state_o,
    output address_t     pc_o,
    output logic         load_o,      // the inputs are taken at this edge
    output logic         key_bit_o,
    output logic         infinity_o,  // kP is the point at infinity
    output logic         negate_o     // (k + 1)P is, so kP = -P
);

  localparam int IndexWidth = $clog2(M + 1);
  typedef logic [IndexWidth-1:0] index_t;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the key bit being read; during set-up, one above the first
  address_t pc_q, pc_d;      // the control word being run
  logic [M-1:0] k_q;
  logic infinity_q, negate_q;

  // Padded with zeros so that every value of index_q names a bit.
  logic [2**IndexWidth-1:0] padded_k;

  index_t top_one;
  leading_one #(.M(M)) u_leading_one (.enable_i(start_i), .k_i, .index_o(top_one));

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q    <= Idle;
      index_q    <= '0;
      pc_q       <= '0;
      k_q        <= '0;
      infinity_q <= 1'b0;
      negate_q   <= 1'b0;
    end else begin
      state_q <= state_d;
      index_q <= index_d;
      pc_q    <= pc_d;
      if (load_o) k_q <= k_i;
      // The conversion overwrites Z1 and Z2, so the special cases are noted as it begins.
      if (state_q == Prepare1) begin
        infinity_q <= z1_is_zero_i;
        negate_q   <= z2_is_zero_i;
      end
    end
  end

  always_comb begin
    state_d = state_q;
    index_d = index_q;
    pc_d    = '0;
    load_o  = 1'b0;

    unique case (state_q)
      Idle, Done:
      if (start_i) begin
        load_o  = 1'b1;
        // k = 0 has no leading one: it starts from infinity and has no bits to read.
        state_d = (constant_time_i || k_i == '0) ? InitInfinity : Init1;
        index_d = constant_time_i ? index_t'(M) : top_one;
      end

      InitInfinity, Init3, Step:
      if (state_q == Step && !last_word_i) begin
        pc_d = pc_q + 1'b1;
      end else if (index_q == '0) begin
        state_d = Prepare1;
      end else begin
        state_d = Step;
        index_d = index_q - 1'b1;
      end

      Invert: if (inv_last_step_i) state_d = Recover1;

      // Every other state leads to the next one in the list.
      default: state_d = state_e'(state_q + 1'b1);
    endcase
  end

  assign padded_k   = (2 ** IndexWidth)'(k_q);
  assign key_bit_o  = padded_k[index_q];
  assign state_o    = state_q;
  assign pc_o       = pc_q;
  assign infinity_o = infinity_q;
  assign negate_o   = negate_q;

endmodule
