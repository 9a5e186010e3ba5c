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

  logic [M-1:0] z1_sq, z2_sq, a, b, c, d, e, f, b_sq, d_sq, g, h, i;
  logic [M-1:0] c_plus_b_sq, d_sq_plus_a, x3_left, x3_right;
  logic [M-1:0] dh, ga, t, tg, h_plus_z3, y3_right;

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

  // I = Z1 Z2 and Z3 = G I
  gf2m_hybrid_multiplier #(.M(M)) u_i (.a_i(z1_i), .b_i(z2_i), .product_o(i));
  gf2m_hybrid_multiplier #(.M(M)) u_z3 (.a_i(g), .b_i(i), .product_o(z3_o));

  // X3 = D (C + B^2) + B (D^2 + A)
  assign c_plus_b_sq = c ^ b_sq;
  gf2m_hybrid_multiplier #(.M(M)) u_x3_left (.a_i(d), .b_i(c_plus_b_sq), .product_o(x3_left));
  assign d_sq_plus_a = d_sq ^ a;
  gf2m_hybrid_multiplier #(.M(M)) u_x3_right (.a_i(b), .b_i(d_sq_plus_a), .product_o(x3_right));
  assign x3_o = x3_left ^ x3_right;

  // T = D H + G A and Y3 = T G + (H + Z3) X3
  gf2m_hybrid_multiplier #(.M(M)) u_dh (.a_i(d), .b_i(h), .product_o(dh));
  gf2m_hybrid_multiplier #(.M(M)) u_ga (.a_i(g), .b_i(a), .product_o(ga));
  assign t = dh ^ ga;
  gf2m_hybrid_multiplier #(.M(M)) u_tg (.a_i(t), .b_i(g), .product_o(tg));
  assign h_plus_z3 = h ^ z3_o;
  gf2m_hybrid_multiplier #(.M(M)) u_y3_right (.a_i(h_plus_z3), .b_i(x3_o), .product_o(y3_right));
  assign y3_o = tg ^ y3_right;

  assign same_o = e == '0 && f == '0;

endmodule
