// The state machine: walks the key from the top down, and later the exponent p - 2.
// A state lasts until its result is written: one cycle for the adder, many for the multiplier.
module prime_ladder_control
  import prime_ladder_pkg::*;
#(
    parameter int           M = 8,
    parameter logic [M-1:0] P = 251
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,
    input  logic [M-1:0] k_i,
    input  opcode_e      opcode_i,
    input  logic         mul_busy_i,
    output state_e       state_o,
    output logic         load_o,       // the inputs are taken at this edge
    output logic         key_bit_o,
    output logic         mul_start_o,
    output logic         write_en_o    // the state's result is ready
);

  localparam logic [M-1:0] Exponent = P - M'(2);
  typedef logic [$clog2(M)-1:0] index_t;

  state_e state_q, state_d;
  index_t index_q, index_d;  // the bit being read, of k or of the exponent
  logic [M-1:0] k_q;
  logic waiting_q;           // the multiplier has been started for this state

  // k = 0 has no leading one, and is read as a single 0 bit.
  logic [$clog2(M+1)-1:0] top_one;
  leading_one #(.M(M)) u_leading_one (.enable_i(start_i), .k_i, .index_o(top_one));

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q   <= Idle;
      index_q   <= '0;
      k_q       <= '0;
      waiting_q <= 1'b0;
    end else if (load_o) begin
      state_q <= Init1;
      index_q <= index_t'(constant_time_i ? M - 1 : int'(top_one));
      k_q     <= k_i;
    end else if (write_en_o) begin
      state_q   <= state_d;
      index_q   <= index_d;
      waiting_q <= 1'b0;
    end else if (mul_start_o) begin
      waiting_q <= 1'b1;
    end
  end

  always_comb begin
    // Unless it says otherwise below, a state leads to the next one in the list.
    state_d = state_e'(state_q + 1'b1);
    index_d = index_q;

    unique case (state_q)
      Double18:
      if (index_q != '0) begin
        state_d = Add1;
        index_d = index_q - 1'b1;
      end

      // Its copy stands for the exponent's leading one.
      Prepare21: index_d = index_t'(M - 2);

      Invert1, Invert2:
      if (state_q == Invert1 && Exponent[index_q]) begin
        state_d = Invert2;
      end else if (index_q != '0) begin
        state_d = Invert1;
        index_d = index_q - 1'b1;
      end else begin
        state_d = Recover1;
      end

      default: ;
    endcase
  end

  assign load_o      = start_i && (state_q == Idle || state_q == Done);
  assign mul_start_o = opcode_i == Multiply && !waiting_q;
  assign write_en_o  = opcode_i == Multiply ? waiting_q && !mul_busy_i : opcode_i != Rest;
  assign key_bit_o   = k_q[index_q];
  assign state_o     = state_q;

endmodule
