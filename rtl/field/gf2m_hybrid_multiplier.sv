// A field product without a clock: simple Karatsuba above general Karatsuba, then reduction.
module gf2m_hybrid_multiplier #(
    parameter int M = 163
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] product_o
);

  // 163 bits split into 82, 41 and 21. A small field still splits twice, so that it has a tree.
  localparam int LeafWidth = M < 163 ? M / 4 : 21;

  logic [2*M-2:0] unreduced;

  karatsuba_multiplier #(.N(M), .LeafWidth(LeafWidth), .GeneralLeaves(1'b1)) u_tree (
      .a_i, .b_i, .p_o(unreduced)
  );

  gf2m_reduce #(.M(M)) u_reduce (.wide_i(unreduced), .reduced_o(product_o));

endmodule
