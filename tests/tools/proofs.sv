// What the arithmetic must compute, written in the plainest way. Yosys proves that ok_o is always high.

module proofs #(
    parameter int            M     = 4,
    parameter logic [M:0]    F     = '0,  // the field polynomial, or the prime
    parameter int            Claim = 0
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic         ok_o
);

  function automatic logic [2*M-2:0] product(logic [M-1:0] a, logic [M-1:0] b);
    product = '0;
    for (int i = 0; i < M; i++) begin
      for (int j = 0; j < M; j++) product[i+j] ^= a[i] & b[j];
    end
  endfunction

  // Long division.
  function automatic logic [M-1:0] remainder(logic [2*M-2:0] value);
    for (int i = 2 * M - 2; i >= M; i--) begin
      value ^= ((2 * M - 1)'(F) << (i - M)) & {(2 * M - 1) {value[i]}};
    end
    return value[M-1:0];
  endfunction

  logic [2*M-2:0] wide;
  logic [  M-1:0] narrow;

  case (Claim)
    0: begin : g_schoolbook
      schoolbook_multiplier #(.N(M)) u_dut (.a_i, .b_i, .p_o(wide));
      assign ok_o = wide == product(a_i, b_i);
    end
    1: begin : g_karatsuba
      karatsuba_multiplier #(.N(M), .LeafWidth(2)) u_dut (.a_i, .b_i, .p_o(wide));
      assign ok_o = wide == product(a_i, b_i);
    end
    2: begin : g_field_multiplier
      gf2m_multiplier #(.M(M), .LeafWidth(M / 4)) u_dut (.a_i, .b_i, .product_o(narrow));
      assign ok_o = narrow == remainder(product(a_i, b_i));
    end
    3: begin : g_squarer
      gf2m_squarer #(.M(M)) u_dut (.a_i, .square_o(narrow));
      assign ok_o = narrow == remainder(product(a_i, a_i));
    end
    4: begin : g_reduction
      assign wide = {a_i[M-2:0], b_i};
      gf2m_reduce #(.M(M)) u_dut (.wide_i(wide), .reduced_o(narrow));
      assign ok_o = narrow == remainder(wide);
    end
    5: begin : g_hybrid
      gf2m_hybrid_multiplier #(.M(M)) u_dut (.a_i, .b_i, .product_o(narrow));
      assign ok_o = narrow == remainder(product(a_i, b_i));
    end
    default: begin : g_hraik
      hraik_multiplier #(.N(M)) u_dut (.a_i, .b_i, .p_o(wide));
      assign ok_o = wide == product(a_i, b_i);
    end
  endcase

endmodule
