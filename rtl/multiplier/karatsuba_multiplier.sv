// A carry-less product from three half-width products instead of four.
//
// With a = a_low + a_high z^H, and b likewise, the middle term a_low b_high + a_high b_low is
// (a_low + a_high)(b_low + b_high) + a_low b_low + a_high b_high, and two of those three
// products are needed anyway. The module instantiates itself down to LeafWidth bits.
module karatsuba_multiplier #(
    parameter int N             = 163,
    parameter int LeafWidth     = 41,
    parameter bit GeneralLeaves = 1'b0  // general Karatsuba at the leaves, in place of schoolbook
) (
    input  logic [  N-1:0] a_i,
    input  logic [  N-1:0] b_i,
    output logic [2*N-2:0] p_o
);

  if (N <= LeafWidth && GeneralLeaves) begin : g_leaf
    general_karatsuba_multiplier #(.N(N)) u_general (.a_i, .b_i, .p_o);

  end else if (N <= LeafWidth) begin : g_leaf
    schoolbook_multiplier #(.N(N)) u_schoolbook (.a_i, .b_i, .p_o);

  end else begin : g_split
    localparam int H = (N + 1) / 2;
    localparam int W = 2 * N - 1;

    logic [H-1:0] a_low, a_high, b_low, b_high;
    logic [2*H-2:0] low, mixed, high, middle;

    // An odd width gains a zero at the top.
    assign {a_high, a_low} = (2 * H)'(a_i);
    assign {b_high, b_low} = (2 * H)'(b_i);

    karatsuba_multiplier #(.N(H), .LeafWidth(LeafWidth), .GeneralLeaves(GeneralLeaves))
        u_low   (.a_i(a_low),          .b_i(b_low),          .p_o(low)),
        u_mixed (.a_i(a_low ^ a_high), .b_i(b_low ^ b_high), .p_o(mixed)),
        u_high  (.a_i(a_high),         .b_i(b_high),         .p_o(high));

    // The mixed product arrives last, because of its operand sums, so it is added last.
    assign middle = mixed ^ (low ^ high);
    assign p_o    = W'(low) ^ (W'(middle) << H) ^ (W'(high) << 2 * H);
  end

endmodule
