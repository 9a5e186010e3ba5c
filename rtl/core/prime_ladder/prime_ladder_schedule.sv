// The field operation of each state. mul(d, a, b) means d <- a * b mod p; likewise add and sub.
//
// The ladder keeps x alone, as X / Z, with the formulas of Brier and Joye in the form that
// subtracts the x of P and does not divide by it. They hold for every pair of points that are
// P apart, be one of them infinity, on every curve that is not singular.
module prime_ladder_schedule
  import prime_ladder_pkg::*;
(
    input  state_e state_i,
    input  logic   key_bit_i,
    input  logic   negate_i,
    output op_t    op_o
);

  // Pair A receives the sum of the two points and pair D is doubled.
  operand_e xa, za, xd, zd;
  ladder_pairs #(.name_e(operand_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_pairs (
      .key_bit_i, .xa_o(xa), .za_o(za), .xd_o(xd), .zd_o(zd)
  );

  always_comb begin
    unique case (state_i)
      // Start from (infinity, P), before any key bit has been read.
      Init1: op_o = copy(X1, One);
      Init2: op_o = copy(Z1, Zero);
      Init3: op_o = copy(X2, Px);
      Init4: op_o = copy(Z2, One);

      // ZA' = (XA ZD - XD ZA)^2
      // XA' = 2 (XA ZD + XD ZA)(XA XD + a ZA ZD) + 4 b (ZA ZD)^2 - x ZA'
      Add1:  op_o = mul(T1, xa, zd);
      Add2:  op_o = mul(T2, xd, za);
      Add3:  op_o = mul(xa, xa, xd);
      Add4:  op_o = mul(za, za, zd);
      Add5:  op_o = mul(T3, A, za);
      Add6:  op_o = add(xa, xa, T3);
      Add7:  op_o = add(T3, T1, T2);
      Add8:  op_o = mul(xa, T3, xa);
      Add9:  op_o = mul(T3, B, za);
      Add10: op_o = mul(T3, T3, za);
      Add11: op_o = add(T3, T3, T3);
      Add12: op_o = add(xa, xa, T3);
      Add13: op_o = add(xa, xa, xa);
      Add14: op_o = sub(T1, T1, T2);
      Add15: op_o = mul(za, T1, T1);
      Add16: op_o = mul(T1, Px, za);
      Add17: op_o = sub(xa, xa, T1);

      // ZD' = 4 (XD ZD (XD^2 + a ZD^2) + b ZD^4)
      // XD' = (XD^2 - a ZD^2)^2 - 8 b XD ZD^3
      Double1:  op_o = mul(T1, xd, zd);
      Double2:  op_o = mul(xd, xd, xd);
      Double3:  op_o = mul(zd, zd, zd);
      Double4:  op_o = mul(T2, A, zd);
      Double5:  op_o = add(T3, xd, T2);
      Double6:  op_o = sub(xd, xd, T2);
      Double7:  op_o = mul(xd, xd, xd);
      Double8:  op_o = mul(T3, T1, T3);
      Double9:  op_o = mul(T2, B, zd);
      Double10: op_o = mul(zd, T2, zd);
      Double11: op_o = add(zd, T3, zd);
      Double12: op_o = add(zd, zd, zd);
      Double13: op_o = add(zd, zd, zd);
      Double14: op_o = mul(T1, T1, T2);
      Double15: op_o = add(T1, T1, T1);
      Double16: op_o = add(T1, T1, T1);
      Double17: op_o = add(T1, T1, T1);
      Double18: op_o = sub(xd, xd, T1);

      // Put x and y over one denominator, W = 2 y Z1^2 Z2, so that one inversion serves both.
      // The numerator for y is ((x Z1 + X1)(x X1 + a Z1) + 2 b Z1^2) Z2 - X2 (x Z1 - X1)^2.
      Prepare1:  op_o = mul(T1, Px, Z1);
      Prepare2:  op_o = sub(T2, T1, X1);
      Prepare3:  op_o = mul(T2, T2, T2);
      Prepare4:  op_o = mul(X2, X2, T2);
      Prepare5:  op_o = add(T1, T1, X1);
      Prepare6:  op_o = mul(T2, Px, X1);
      Prepare7:  op_o = mul(T3, A, Z1);
      Prepare8:  op_o = add(T2, T2, T3);
      Prepare9:  op_o = mul(T1, T1, T2);
      Prepare10: op_o = mul(T2, Z1, Z1);
      Prepare11: op_o = mul(T2, B, T2);
      Prepare12: op_o = add(T2, T2, T2);
      Prepare13: op_o = add(T1, T1, T2);
      Prepare14: op_o = mul(T1, T1, Z2);
      Prepare15: op_o = sub(X2, T1, X2);
      Prepare16: op_o = add(T1, Py, Py);
      Prepare17: op_o = mul(T1, T1, Z2);
      Prepare18: op_o = mul(T1, T1, Z1);
      Prepare19: op_o = mul(X1, X1, T1);
      Prepare20: op_o = mul(T1, T1, Z1);
      Prepare21: op_o = copy(T2, T1);

      // Fermat: 1 / W = W^(p - 2). Square for each bit of p - 2, and multiply if it is 1.
      Invert1: op_o = mul(T2, T2, T2);
      Invert2: op_o = mul(T2, T2, T1);

      // When (k + 1)P is infinity, W and both products are 0, and kP = -P = (0 + x, 0 - y).
      Recover1: op_o = mul(X1, X1, T2);
      Recover2: op_o = mul(X2, X2, T2);
      Recover3: op_o = add(X1, X1, negate_i ? Px : Zero);
      Recover4: op_o = sub(X2, X2, negate_i ? Py : Zero);

      default: op_o = {Rest, Zero, Zero, Zero};
    endcase
  end

endmodule
