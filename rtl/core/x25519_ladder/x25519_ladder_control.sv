// The state machine: clamps the key, and walks it from the top down, and later the exponent p - 2.
// No choice of state depends on k or on u, so every run takes the same number of cycles.
module x25519_ladder_control
  import x25519_ladder_pkg::*;
#(
    parameter int           M = 7,
    parameter logic [M-1:0] P = 109
) (
    input  logic       clk_i,
    input  logic       rst_ni,
    input  logic       start_i,
    input  logic [M:0] k_i,
    input  logic       written_i,  // the state's operation ends at this edge
    output state_e     state_o,
    output logic       load_o,     // the inputs are taken at this edge
    output logic       swap_o      // in a state that swaps: the pairs change places
);

  typedef logic [$clog2(M+1)-1:0] index_t;

  localparam logic [M:0] Exponent = {1'b0, P} - 2;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the bit being read, of k or of the exponent
  logic [M:0] k_q, clamped;
  logic swapped_q;           // the pairs stand the other way round
  logic key_bit;

  // A multiple of the cofactor 8, whose leading one is always in the same place.
  assign clamped = {2'b01, k_q[M-2:3], 3'b000};  // @clamp

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q   <= Idle;
      index_q   <= '0;
      k_q       <= '0;
      swapped_q <= 1'b0;
    end else begin
      if (load_o) k_q <= k_i;
      if (state_q == Clamp) k_q <= clamped;
      if (state_q inside {Swap, LastSwap}) swapped_q <= swapped_q ^ swap_o;
      if (load_o || written_i) begin
        state_q <= state_d;
        index_q <= index_d;
      end
    end
  end

  always_comb begin
    state_d = state_q;
    index_d = index_q;

    unique case (state_q)
      Idle, Done: begin  // @start
        state_d = Clamp;
        index_d = index_t'(M - 1);
      end

      Clamp: state_d = Enter;
      Enter: state_d = Init1;
      Init1: state_d = Init2;
      Init2: state_d = Init3;
      Init3: state_d = Init4;
      Init4: state_d = Swap;

      Swap:   state_d = Step1;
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

      Step18:
      if (index_q == '0) begin
        state_d = LastSwap;
      end else begin
        state_d = Swap;
        index_d = index_q - 1'b1;
      end

      LastSwap: state_d = Prepare;

      // Its copy stands for the exponent's leading one.
      Prepare: begin
        state_d = Invert1;
        index_d = index_t'(M - 2);
      end

      Invert1, Invert2:
      if (state_q == Invert1 && Exponent[index_q]) begin
        state_d = Invert2;
      end else if (index_q == '0) begin
        state_d = Divide;
      end else begin
        state_d = Invert1;
        index_d = index_q - 1'b1;
      end

      Divide: state_d = Leave;
      Leave:  state_d = Done;

      default: ;  // a code that names no state orders nothing, so it never ends
    endcase
  end

  assign load_o  = start_i && state_q inside {Idle, Done};
  assign key_bit = k_q[index_q];
  assign state_o = state_q;

  // Swapping back after one bit and again before the next would cancel, so only a change swaps.
  assign swap_o = state_q == LastSwap ? swapped_q : swapped_q ^ key_bit;  // @decide

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : Done]});

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> state_q inside {Idle, Done});
`endif

endmodule
