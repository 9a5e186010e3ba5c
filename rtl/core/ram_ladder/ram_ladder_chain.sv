// Climbs the addition chain of an Itoh-Tsujii inversion, one move a cycle.
//
// With B(n) = a^(2^n - 1), the inverse of a is B(M - 1)^2. The chain reads M - 1 in binary:
// each digit after the first doubles n, by n squarings and a multiplication, and a digit 1
// then adds one to n, by one of each.
module ram_ladder_chain
  import ram_ladder_pkg::*;
#(
    parameter int M = 233
) (
    input  logic  clk_i,
    input  logic  rst_ni,
    input  logic  step_i,         // make one move; after the last, the chain can start again
    output move_e move_o,
    output logic  first_move_o,
    output logic  first_step_o,   // n is 1
    output logic  last_square_o,  // of the n that a doubling needs
    output logic  last_move_o
);

  localparam int Width = $clog2(M);
  typedef logic [Width-1:0] count_t;
  localparam count_t Target = count_t'(M - 1);
  localparam count_t FirstDigit = count_t'(Width - 2);

  move_e move_q, move_d;
  count_t digit_q, digit_d;      // the position in M - 1 of the digit being climbed to
  count_t squares_q, squares_d;  // done so far in this doubling

  count_t n;  // where the doubling starts: the digits above this one
  logic digit_is_one;

  assign {n, digit_is_one} = {1'b0, Target >> digit_q};

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      move_q    <= DoubleSquare;
      digit_q   <= FirstDigit;
      squares_q <= '0;
    end else if (step_i) begin
      move_q    <= move_d;
      digit_q   <= digit_d;
      squares_q <= squares_d;
    end
  end

  always_comb begin
    move_d    = move_q;
    digit_d   = digit_q;
    squares_d = '0;

    unique case (move_q)
      DoubleSquare:
      if (last_square_o) move_d = DoubleMultiply;
      else squares_d = squares_q + 1'b1;

      IncrementSquare: move_d = IncrementMultiply;

      DoubleMultiply, IncrementMultiply:
      if (move_q == DoubleMultiply && digit_is_one) begin
        move_d = IncrementSquare;
      end else if (digit_q == '0) begin
        move_d = LastSquare;
      end else begin
        move_d  = DoubleSquare;
        digit_d = digit_q - 1'b1;
      end

      default: begin
        move_d  = DoubleSquare;
        digit_d = FirstDigit;
      end
    endcase
  end

  assign move_o        = move_q;
  assign first_step_o  = digit_q == FirstDigit;
  assign first_move_o  = first_step_o && move_q == DoubleSquare;
  assign last_square_o = squares_q + 1'b1 == n;
  assign last_move_o   = move_q == LastSquare;

`ifndef SYNTHESIS
  MoveIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      move_q inside {[DoubleSquare : LastSquare]});
`endif

endmodule
