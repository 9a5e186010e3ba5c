// Adds an affine point (x2, y2) to a point in Lopez-Dahab coordinates, for a = 1.
// It takes 8 multipliers, 5 squarers and 9 adders. The first point must not be infinity.
module ld_add_mixed #(
    parameter int M = 163
) (
    input  logic [M-1:0] x1_i,
    input  logic [M-1:0] y1_i,
    input  logic [M-1:0] z1_i,
    input  logic [M-1:0] x2_i,
    input  logic [M-1:0] y2_i,
    output logic [M-1:0] x3_o,
    output logic [M-1:0] y3_o,
    output logic [M-1:0] z3_o,
    output logic         same_o  // the two points are equal, and the outputs are no point
);

  logic [M-1:0] z1_sq, y2_scaled, a, x2_scaled, b, c, a_sq, b_sq;
  logic [M-1:0] a_plus_b_sq, x3_factor, x3_right;
  logic [M-1:0] x2_z3, h, ac, j, hj, x2_plus_y2, z3_sq, y3_right;

  // A = Y1 + y2 Z1^2 and B = X1 + x2 Z1: how far the points differ in y and in x
  gf2m_squarer #(.M(M)) u_z1_sq (.a_i(z1_i), .square_o(z1_sq));
  gf2m_hybrid_multiplier #(.M(M)) u_y2_scaled (.a_i(y2_i), .b_i(z1_sq), .product_o(y2_scaled));
  assign a = y1_i ^ y2_scaled;
  gf2m_hybrid_multiplier #(.M(M)) u_x2_scaled (.a_i(x2_i), .b_i(z1_i), .product_o(x2_scaled));
  assign b = x1_i ^ x2_scaled;

  // C = B Z1 and Z3 = C^2
  gf2m_hybrid_multiplier #(.M(M)) u_c (.a_i(b), .b_i(z1_i), .product_o(c));
  gf2m_squarer #(.M(M)) u_z3 (.a_i(c), .square_o(z3_o));

  // X3 = A^2 + C (A + B^2 + C)
  gf2m_squarer #(.M(M)) u_a_sq (.a_i(a), .square_o(a_sq));
  gf2m_squarer #(.M(M)) u_b_sq (.a_i(b), .square_o(b_sq));
  assign a_plus_b_sq = a ^ b_sq;
  assign x3_factor   = a_plus_b_sq ^ c;
  gf2m_hybrid_multiplier #(.M(M)) u_x3_right (.a_i(c), .b_i(x3_factor), .product_o(x3_right));
  assign x3_o = a_sq ^ x3_right;

  // H = x2 Z3 + X3, J = A C + Z3 and Y3 = H J + (x2 + y2) Z3^2
  gf2m_hybrid_multiplier #(.M(M)) u_x2_z3 (.a_i(x2_i), .b_i(z3_o), .product_o(x2_z3));
  assign h = x2_z3 ^ x3_o;
  gf2m_hybrid_multiplier #(.M(M)) u_ac (.a_i(a), .b_i(c), .product_o(ac));
  assign j = ac ^ z3_o;
  gf2m_hybrid_multiplier #(.M(M)) u_hj (.a_i(h), .b_i(j), .product_o(hj));
  assign x2_plus_y2 = x2_i ^ y2_i;
  gf2m_squarer #(.M(M)) u_z3_sq (.a_i(z3_o), .square_o(z3_sq));
  gf2m_hybrid_multiplier #(.M(M)) u_y3_right (.a_i(x2_plus_y2), .b_i(z3_sq), .product_o(y3_right));
  assign y3_o = hj ^ y3_right;

  assign same_o = a == '0 && b == '0;

endmodule
