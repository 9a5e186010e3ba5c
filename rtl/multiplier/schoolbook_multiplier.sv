// Long multiplication without carries: a shifted copy of a for each one bit of b.
module schoolbook_multiplier #(
    parameter int N = 41
) (
    input  logic [  N-1:0] a_i,
    input  logic [  N-1:0] b_i,
    output logic [2*N-2:0] p_o
);

  // Two things here change no gate, and speed up a simulator: all leaves call one function, and
  // the product is gathered in two parts that each fit a 64-bit word, if they can.
  localparam int LowWidth = N > 64 ? N : 64;

  function automatic logic [2*N-2:0] multiply(logic [N-1:0] a, logic [N-1:0] b);
    // verilator no_inline_task
    logic [N-1:0] row, high;
    logic [LowWidth-1:0] low;
    low  = '0;
    high = '0;
    for (int i = 0; i < N; i++) begin
      row = a & {N{b[i]}};
      low ^= LowWidth'(row) << i;
      high ^= row >> (LowWidth - i);
    end
    return (2 * N - 1)'({high, low});
  endfunction

  assign p_o = multiply(a_i, b_i);

endmodule
