// Multipliers as a student might write them, to stand in for the cores' gf2m_multiplier.

export const multiplierWith = (body) => `module gf2m_multiplier #(
    parameter int M = 163,
    parameter int LeafWidth = 41
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] product_o
);
  logic [2*M-2:0] wide;
${body}
  gf2m_reduce #(.M(M)) u_reduce (.wide_i(wide), .reduced_o(product_o));
endmodule
`;

/** On whole words. */
export const SHIFT_AND_ADD = multiplierWith(`  always_comb begin
    wide = '0;
    for (int i = 0; i < M; i++) if (b_i[i]) wide = wide ^ ((2*M-1)'(a_i) << i);
  end`);

/** Keeps Yosys busy for many minutes, though no loop of it is past the limit. */
export const NEVER_COMPILED = multiplierWith(`  function automatic logic [63:0] churn(logic [63:0] seed);
    logic [65535:0] big;
    big = {1024{seed}};
    for (int i = 0; i < 90000; i++) big = big * big + big;
    return big[63:0];
  endfunction
  assign wide = (2*M-1)'(churn(64'h0123456789abcdef));`);
