module gf2m_multiplier #(
    parameter int M = 163,
    parameter int LeafWidth = 41
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] product_o
);
  localparam logic [M-1:0] Tail = M'(gf2m_pkg::field_tail(M));

  always_comb begin
    product_o = '0;
    for (int i = M - 1; i >= 0; i--)
      product_o = (product_o << 1) ^ (Tail & {M{product_o[M-1]}}) ^ (a_i & {M{b_i[i]}});
  end
endmodule
