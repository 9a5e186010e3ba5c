// Long multiplication without carries: a shifted copy of a for each one bit of b.
module schoolbook_multiplier #(
    parameter int N = 41
) (
    input  logic [  N-1:0] a_i,
    input  logic [  N-1:0] b_i,
    output logic [2*N-2:0] p_o
);

  always_comb begin
    p_o = '0;
    for (int i = 0; i < N; i++) begin
      p_o ^= (2 * N - 1)'(a_i & {N{b_i[i]}}) << i;
    end
  end

endmodule
