// In a square every cross term appears twice and cancels, so z^i simply moves to z^(2i).
// That move is wiring: the only gates are the XORs of the reduction.
module gf2m_squarer #(
    parameter int M = 163
) (
    input  logic [M-1:0] a_i,
    output logic [M-1:0] square_o
);

  // A simulator compiles this once for all squarers.
  function automatic logic [2*M-2:0] spread(logic [M-1:0] a);
    // verilator no_inline_task
    spread = '0;
    for (int i = 0; i < M; i++) spread[2*i] = a[i];
  endfunction

  gf2m_reduce #(.M(M)) u_reduce (.wide_i(spread(a_i)), .reduced_o(square_o));

endmodule
