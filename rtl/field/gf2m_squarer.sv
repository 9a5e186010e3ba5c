// In a square every cross term appears twice and cancels, so z^i simply moves to z^(2i).
// That move is wiring: the only gates are the XORs of the reduction.
module gf2m_squarer #(
    parameter int M = 163
) (
    input  logic [M-1:0] a_i,
    output logic [M-1:0] square_o
);

  logic [2*M-2:0] spread;

  always_comb begin
    spread = '0;
    for (int i = 0; i < M; i++) spread[2*i] = a_i[i];
  end

  gf2m_reduce #(.M(M)) u_reduce (.wide_i(spread), .reduced_o(square_o));

endmodule
