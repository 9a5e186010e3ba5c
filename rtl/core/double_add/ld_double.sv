// Doubles a point in Lopez-Dahab coordinates, where (X : Y : Z) stands for (X/Z, Y/Z^2).
// With a = b = 1 it takes 3 multipliers, 5 squarers and 4 adders. Infinity, Z = 0, stays infinity.
module ld_double #(
    parameter int M = 163
) (
    input  logic [M-1:0] x1_i,
    input  logic [M-1:0] y1_i,
    input  logic [M-1:0] z1_i,
    output logic [M-1:0] x3_o,
    output logic [M-1:0] y3_o,
    output logic [M-1:0] z3_o
);

  logic [M-1:0] x1_sq, z1_sq, x1_4th, z1_4th, y1_sq;
  logic [M-1:0] y1_sq_plus_z3, y3_factor, y3_left, y3_right;

  // Z3 = X1^2 Z1^2
  gf2m_squarer #(.M(M)) u_x1_sq (.a_i(x1_i), .square_o(x1_sq));
  gf2m_squarer #(.M(M)) u_z1_sq (.a_i(z1_i), .square_o(z1_sq));
  gf2m_hybrid_multiplier #(.M(M)) u_z3 (.a_i(x1_sq), .b_i(z1_sq), .product_o(z3_o));

  // X3 = X1^4 + Z1^4
  gf2m_squarer #(.M(M)) u_x1_4th (.a_i(x1_sq), .square_o(x1_4th));
  gf2m_squarer #(.M(M)) u_z1_4th (.a_i(z1_sq), .square_o(z1_4th));
  assign x3_o = x1_4th ^ z1_4th;

  // Y3 = (Y1^2 + Z3 + Z1^4) X3 + Z3 Z1^4
  gf2m_squarer #(.M(M)) u_y1_sq (.a_i(y1_i), .square_o(y1_sq));
  assign y1_sq_plus_z3 = y1_sq ^ z3_o;
  assign y3_factor     = y1_sq_plus_z3 ^ z1_4th;
  gf2m_hybrid_multiplier #(.M(M)) u_y3_left (.a_i(y3_factor), .b_i(x3_o), .product_o(y3_left));
  gf2m_hybrid_multiplier #(.M(M)) u_y3_right (.a_i(z3_o), .b_i(z1_4th), .product_o(y3_right));
  assign y3_o = y3_left ^ y3_right;

endmodule
