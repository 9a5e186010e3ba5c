// The state machine: walks the key from the top down, and later the exponent p - 2.
// A state lasts until its result is written: one cycle for the adder, many for the multiplier.
module prime_ladder_control
  import prime_ladder_pkg::*;
#(
    parameter int M = 8,
    parameter int K = M   // the bits of the key: M or more
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,
    input  logic [M-1:0] p_i,
    input  logic [K-1:0] k_i,
    input  logic         written_i,  // the state's result is written at this edge
    output state_e       state_o,
    output logic         load_o,     // the inputs are taken at this edge
    output logic         key_bit_o
);

  typedef logic [$clog2(K)-1:0] index_t;

  logic [K-1:0] exponent;
  assign exponent = K'(p_i) - K'(2);

  state_e state_q, state_d;
  index_t index_q, index_d;  // the bit being read, of k or of the exponent
  logic [K-1:0] k_q;

  logic advance;  // the state ends at this edge

  // k = 0 has no leading one, and is read as a single 0 bit.
  logic [$clog2(K+1)-1:0] top_one;
  leading_one #(.M(K)) u_leading_one (.enable_i(start_i), .k_i, .index_o(top_one));

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q <= Idle;
      index_q <= '0;
      k_q     <= '0;
    end else begin
      if (load_o) k_q <= k_i;
      if (advance) begin
        state_q <= state_d;
        index_q <= index_d;
      end
    end
  end

  always_comb begin
    state_d = state_q;
    index_d = index_q;

    unique case (state_q)
      // A state is left only when `advance` is high, and for these two that takes start_i.
      Idle, Done: begin  // @start
        state_d = Init1;
        index_d = index_t'(constant_time_i ? K - 1 : int'(top_one));
      end

      Init1: state_d = Init2;
      Init2: state_d = Init3;
      Init3: state_d = Init4;
      Init4: state_d = Add1;

      Add1:  state_d = Add2;
      Add2:  state_d = Add3;
      Add3:  state_d = Add4;
      Add4:  state_d = Add5;
      Add5:  state_d = Add6;
      Add6:  state_d = Add7;
      Add7:  state_d = Add8;
      Add8:  state_d = Add9;
      Add9:  state_d = Add10;
      Add10: state_d = Add11;
      Add11: state_d = Add12;
      Add12: state_d = Add13;
      Add13: state_d = Add14;
      Add14: state_d = Add15;
      Add15: state_d = Add16;
      Add16: state_d = Add17;
      Add17: state_d = Double1;

      Double1:  state_d = Double2;
      Double2:  state_d = Double3;
      Double3:  state_d = Double4;
      Double4:  state_d = Double5;
      Double5:  state_d = Double6;
      Double6:  state_d = Double7;
      Double7:  state_d = Double8;
      Double8:  state_d = Double9;
      Double9:  state_d = Double10;
      Double10: state_d = Double11;
      Double11: state_d = Double12;
      Double12: state_d = Double13;
      Double13: state_d = Double14;
      Double14: state_d = Double15;
      Double15: state_d = Double16;
      Double16: state_d = Double17;
      Double17: state_d = Double18;

      Double18:
      if (index_q == '0) begin
        state_d = Prepare1;
      end else begin
        state_d = Add1;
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

      // Its copy stands for the exponent's leading one, which is a place lower if p is 5, 17 or 257.
      Prepare21: begin
        state_d = Invert1;
        index_d = index_t'(exponent[M-1] ? M - 2 : M - 3);
      end

      Invert1, Invert2:
      if (state_q == Invert1 && exponent[index_q]) begin
        state_d = Invert2;
      end else if (index_q != '0) begin
        state_d = Invert1;
        index_d = index_q - 1'b1;
      end else begin
        state_d = Recover1;
      end

      Recover1: state_d = Recover2;
      Recover2: state_d = Recover3;
      Recover3: state_d = Recover4;
      Recover4: state_d = Done;

      // A code that names no state orders nothing, so it never ends and this value is never taken.
      // With it, synthesis sees a counter in the list above, and saves about 100 LUTs.
      default: state_d = state_e'(state_q + 1'b1);
    endcase
  end

  assign load_o    = start_i && (state_q == Idle || state_q == Done);
  assign advance   = load_o || written_i;
  assign key_bit_o = k_q[index_q];
  assign state_o   = state_q;

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : Done]});

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> state_q inside {Idle, Done});
`endif

endmodule
