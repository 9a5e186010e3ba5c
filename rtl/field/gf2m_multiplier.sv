// A field product in one cycle: a hybrid Karatsuba multiplier, then reduction.
module gf2m_multiplier #(
    parameter int M         = 163,
    parameter int LeafWidth = 41
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] product_o
);

  logic [2*M-2:0] unreduced;

  karatsuba_multiplier #(.N(M), .LeafWidth(LeafWidth)) u_tree (.a_i, .b_i, .p_o(unreduced));

  gf2m_reduce #(.M(M)) u_reduce (.wide_i(unreduced), .reduced_o(product_o));

endmodule
