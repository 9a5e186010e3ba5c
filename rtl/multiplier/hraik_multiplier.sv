// Peter and Langendoerfer's hybrid RAIK: a carry-less product from nine quarter-width products
// instead of sixteen. That is two levels of Karatsuba at once, and sharing sums between the two
// levels joins the nine with only 24 XORs of a segment's width.
//
// The module instantiates itself until one two-way split, or none, reaches LeafWidth bits.
module hraik_multiplier #(
    parameter int N         = 64,
    parameter int LeafWidth = 4
) (
    input  logic [  N-1:0] a_i,
    input  logic [  N-1:0] b_i,
    output logic [2*N-2:0] p_o
);

  if (N <= 2 * LeafWidth || N < 4) begin : g_bottom
    karatsuba_multiplier #(.N(N), .LeafWidth(LeafWidth)) u_karatsuba (.a_i, .b_i, .p_o);

  end else begin : g_split
    localparam int H = (N + 3) / 4;
    typedef logic [H-1:0] segment_t;

    segment_t a0, a1, a2, a3, a01, a23, b0, b1, b2, b3, b01, b23;
    segment_t a_factor[9], b_factor[9];
    logic [2*H-2:0] part[9];
    segment_t lo[1:9], hi[1:9];  // the halves of each product, numbered as in the paper
    segment_t u, v, w, t, e, g, c0, c1, c2, c3, c4, c5, c6, c7;

    // A width that is no multiple of four gains zeros at the top.
    assign {a3, a2, a1, a0} = (4 * H)'(a_i);
    assign {b3, b2, b1, b0} = (4 * H)'(b_i);
    assign a01 = a0 ^ a1, a23 = a2 ^ a3;
    assign b01 = b0 ^ b1, b23 = b2 ^ b3;
    assign a_factor = '{a0, a3, a1, a2, a01, a23, a1 ^ a3, a0 ^ a2, a01 ^ a23};
    assign b_factor = '{b0, b3, b1, b2, b01, b23, b1 ^ b3, b0 ^ b2, b01 ^ b23};

    for (genvar i = 0; i < 9; i++) begin : g_part
      hraik_multiplier #(.N(H), .LeafWidth(LeafWidth)) u_part (
          .a_i(a_factor[i]), .b_i(b_factor[i]), .p_o(part[i])
      );
      assign {hi[i+1], lo[i+1]} = {1'b0, part[i]};
    end

    // The paper's 24 XORs, regrouped so that the products that arrive last are added last.
    assign u  = lo[1] ^ hi[1] ^ lo[3];
    assign v  = hi[3] ^ lo[4];
    assign w  = lo[2] ^ hi[2] ^ hi[4];
    assign t  = lo[7] ^ hi[8];
    assign e  = u ^ (v ^ hi[5]);
    assign g  = w ^ (v ^ lo[6]);
    assign c0 = lo[1];
    assign c1 = u ^ lo[5];
    assign c2 = e ^ lo[8];
    assign c3 = (c1 ^ g) ^ ((t ^ (hi[2] ^ lo[8])) ^ lo[9]);
    assign c4 = (e ^ c6) ^ ((t ^ (lo[1] ^ hi[7])) ^ hi[9]);
    assign c5 = g ^ hi[7];
    assign c6 = w ^ hi[6];
    assign c7 = hi[2];

    assign p_o = (2 * N - 1)'({c7, c6, c5, c4, c3, c2, c1, c0});
  end

endmodule
