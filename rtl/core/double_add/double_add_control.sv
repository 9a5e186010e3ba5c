// The state machine: a doubling for every key bit, and an addition for every one among them.
// So the sequence of its states spells out the key.
module double_add_control
  import double_add_pkg::*;
#(
    parameter int M = 163
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [M-1:0] k_i,
    input  logic         at_infinity_i,  // the point in the adder's registers
    input  logic         same_i,         // that point is the base point
    input  logic         inv_last_step_i,
    output state_e       state_o,
    output logic         load_o,         // the inputs are taken at this edge
    output source_e      source_o,
    output dest_e        dest_o
);

  localparam int IndexWidth = $clog2(M + 1);
  typedef logic [IndexWidth-1:0] index_t;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the key bit being read
  logic [M-1:0] k_q;

  logic key_bit, bit_done;
  index_t top_one;

  leading_one #(.M(M)) u_leading_one (.enable_i(state_q == Start), .k_i(k_q), .index_o(top_one));

  assign key_bit = 1'(k_q >> index_q);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q <= Idle;
      index_q <= '0;
      k_q     <= '0;
    end else begin
      state_q <= state_d;
      index_q <= index_d;
      if (load_o) k_q <= k_i;
    end
  end

  always_comb begin
    state_d  = state_q;
    index_d  = index_q;
    source_o = FromInfinity;
    bit_done = 1'b0;

    unique case (state_q)
      Idle, Done: if (start_i) state_d = Start;  // @start

      // Q starts at infinity, which needs no doubling. If k = 0 it also ends there.
      Start: begin
        index_d = top_one;
        state_d = k_q == '0 ? LoadInverter : Add;
      end

      Double: begin  // @Double
        source_o = FromDoubler;
        if (key_bit) state_d = Add;
        else bit_done = 1'b1;
      end

      // The addition formulas fail for infinity and for equal points, so both are bypassed.
      Add:
      if (at_infinity_i) begin  // @at_infinity
        source_o = FromBase;
        bit_done = 1'b1;
      end else if (same_i) begin  // @same
        source_o = FromBase;
        state_d  = DoubleInstead;
      end else begin
        source_o = FromAdder;  // @sum
        bit_done = 1'b1;
      end

      DoubleInstead: begin  // @DoubleInstead
        source_o = FromDoubler;
        bit_done = 1'b1;
      end

      LoadInverter: state_d = Invert;

      Invert: if (inv_last_step_i) state_d = ScaleX;

      ScaleX:  state_d = ScaleY1;
      ScaleY1: state_d = ScaleY2;
      ScaleY2: state_d = Done;

      // Only a fault leads to a code that names no state. It counts on, and wraps round to Idle.
      default: state_d = state_e'(state_q + 1'b1);  // @default
    endcase

    if (bit_done && index_q == '0) begin
      state_d = LoadInverter;
    end else if (bit_done) begin
      state_d = Double;
      index_d = index_q - 1'b1;
    end

    unique case (state_d)
      Double, DoubleInstead: dest_o = ToDoubler;
      Add:                   dest_o = ToAdder;
      LoadInverter:          dest_o = ToConverter;
      default:               dest_o = Nowhere;
    endcase
  end

  assign load_o  = start_i && (state_q == Idle || state_q == Done);
  assign state_o = state_q;

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      state_q inside {[Idle : Done]});

  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> state_q inside {Idle, Done});
`endif

endmodule
