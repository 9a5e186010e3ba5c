// Long multiplication without carries: a shifted copy of a for each one bit of b.
module schoolbook_multiplier #(
    parameter int N = 41
) (
    input  logic [  N-1:0] a_i,
    input  logic [  N-1:0] b_i,
    output logic [2*N-2:0] p_o
);

  // The product is the XOR of all rows, with row i shifted up by i places.
  //
  // It is gathered in two parts, its low 64 bits and the rest, and in a function that all leaves
  // share. Neither changes a gate, and both make a simulator faster.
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
