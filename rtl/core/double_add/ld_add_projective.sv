// Adds two points in Lopez-Dahab coordinates. It takes 13 multipliers, 4 squarers and 9 adders.
// Neither point may be infinity. G and Y3 differ from the paper's, which do not give the sum.
module ld_add_projective #(
    parameter int M = 163
) (
    input  logic [M-1:0] x1_i,
    input  logic [M-1:0] y1_i,
    input  logic [M-1:0] z1_i,
    input  logic [M-1:0] x2_i,
    input  logic [M-1:0] y2_i,
    input  logic [M-1:0] z2_i,
    output logic [M-1:0] x3_o,
    output logic [M-1:0] y3_o,
    output logic [M-1:0] z3_o,
    output logic         same_o  // the two points are equal, and the outputs are no point
);

  logic [M-1:0] z1_sq, z2_sq, a, b, c, d, e, f, b_sq, d_sq, g, h, i, j, k, l, n, r, s, t, u;
  logic [M-1:0] v, w;

  // Both points over one denominator: A = Y1 Z2^2, B = X2 Z1, C = Y2 Z1^2 and D = X1 Z2
  gf2m_squarer #(.M(M)) u_z1_sq (.a_i(z1_i), .square_o(z1_sq));
  gf2m_squarer #(.M(M)) u_z2_sq (.a_i(z2_i), .square_o(z2_sq));
  gf2m_hybrid_multiplier #(.M(M)) u_a (.a_i(y1_i), .b_i(z2_sq), .product_o(a));
  gf2m_hybrid_multiplier #(.M(M)) u_b (.a_i(x2_i), .b_i(z1_i), .product_o(b));
  gf2m_hybrid_multiplier #(.M(M)) u_c (.a_i(y2_i), .b_i(z1_sq), .product_o(c));
  gf2m_hybrid_multiplier #(.M(M)) u_d (.a_i(x1_i), .b_i(z2_i), .product_o(d));

  // E = A + C, F = B + D, G = B^2 + D^2 and H = E F
  assign e = a ^ c;
  assign f = b ^ d;
  gf2m_squarer #(.M(M)) u_b_sq (.a_i(b), .square_o(b_sq));
  gf2m_squarer #(.M(M)) u_d_sq (.a_i(d), .square_o(d_sq));
  assign g = b_sq ^ d_sq;
  gf2m_hybrid_multiplier #(.M(M)) u_h (.a_i(e), .b_i(f), .product_o(h));

  // Z3 = G Z1 Z2
  gf2m_hybrid_multiplier #(.M(M)) u_i (.a_i(z1_i), .b_i(z2_i), .product_o(i));
  gf2m_hybrid_multiplier #(.M(M)) u_z3 (.a_i(g), .b_i(i), .product_o(z3_o));

  // X3 = D (C + B^2) + B (D^2 + A)
  assign j = c ^ b_sq;
  gf2m_hybrid_multiplier #(.M(M)) u_k (.a_i(d), .b_i(j), .product_o(k));
  assign l = d_sq ^ a;
  gf2m_hybrid_multiplier #(.M(M)) u_n (.a_i(b), .b_i(l), .product_o(n));
  assign x3_o = k ^ n;

  // Y3 = (D H + G A) G + (H + Z3) X3
  gf2m_hybrid_multiplier #(.M(M)) u_r (.a_i(d), .b_i(h), .product_o(r));
  gf2m_hybrid_multiplier #(.M(M)) u_s (.a_i(g), .b_i(a), .product_o(s));
  assign t = r ^ s;
  gf2m_hybrid_multiplier #(.M(M)) u_u (.a_i(t), .b_i(g), .product_o(u));
  assign v = h ^ z3_o;
  gf2m_hybrid_multiplier #(.M(M)) u_w (.a_i(v), .b_i(x3_o), .product_o(w));
  assign y3_o = u ^ w;

  assign same_o = e == '0 && f == '0;

endmodule
