// A carry-less product by the general Karatsuba method, which general_karatsuba_pkg explains.
module general_karatsuba_multiplier
  import general_karatsuba_pkg::*;
#(
    parameter int N = 21
) (
    input  logic [  N-1:0] a_i,
    input  logic [  N-1:0] b_i,
    output logic [2*N-2:0] p_o
);

  if (N > MaxWidth) begin : g_too_wide
    $error("A general Karatsuba leaf has at most %0d bits", MaxWidth);
  end

  assign p_o = (2 * N - 1)'(multiply(N, factor_t'(a_i), factor_t'(b_i)));

endmodule
