// What the RAM's ports do in each state. A unit has no operands to name: it takes what the ports
// show. mul(d, n) writes the product to word d and reads word n for the next state, and likewise
// add, sqr, copy and set. Since a written word shows on its port, results chain without a pause.
module ram_ladder_schedule
  import ram_ladder_pkg::*;
(
    input  state_e state_i,
    input  logic   key_bit_i,
    input  logic   negate_i,
    input  logic   second_i,        // the inversion is the second of the two
    input  move_e  move_i,
    input  logic   first_step_i,    // of the addition chain
    input  logic   last_square_i,   // of this step of the chain
    output order_t order_o
);

  // Pair A receives the sum of the two points and pair D is doubled.
  word_e xa, za, xd, zd;
  ladder_pairs #(.name_e(word_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_pairs (
      .key_bit_i, .xa_o(xa), .za_o(za), .xd_o(xd), .zd_o(zd)
  );

  // An inversion keeps B(n) in T4, except B(1), which is the word being inverted.
  word_e inverted, reached;
  assign inverted = second_i ? Z2 : Z1;
  assign reached  = first_step_i ? inverted : T4;

  always_comb begin
    unique case (state_i)
      Idle, Done: order_o = read(None, K);
      Scan:       order_o = read(None, Px);

      // Start from (P, 2P), which accounts for the leading one of k.
      Init1: order_o = sqr(Z2, PortB, None);    // Z2 = x^2
      Init2: order_o = sqr(X2, PortB, B);       // X2 = Z2^2
      Init3: order_o = add(X2, Px);             // X2 = X2 + b
      Init4: order_o = copy(X1, PortB, None);   // X1 = x
      Init5: order_o = set(Z1, 1'b1, K);        // Z1 = 1

      // Start from (infinity, P), before any key bit has been read.
      InitInfinity1: order_o = copy(X2, PortB, None);
      InitInfinity2: order_o = set(Z2, 1'b1, None);
      InitInfinity3: order_o = set(X1, 1'b1, None);
      InitInfinity4: order_o = set(Z1, 1'b0, K);

      // One key bit: the paper's 14 instructions, each a read and then a write.
      // Nothing can be read while the bit is tested, because the addresses depend on it.
      TestBit: order_o = read(None, None);
      Read1:   order_o = read(xd, za);
      Write1:  order_o = mul(za, None);
      Read2:   order_o = read(xa, zd);
      Write2:  order_o = mul(xa, None);
      Read3:   order_o = read(xa, za);
      Write3:  order_o = add(T1, None);
      Read4:   order_o = read(xa, za);
      Write4:  order_o = mul(xa, None);
      Read5:   order_o = read(None, T1);
      Write5:  order_o = sqr(za, PortB, None);
      Read6:   order_o = read(Px, za);
      Write6:  order_o = mul(T1, None);
      Read7:   order_o = read(xa, T1);
      Write7:  order_o = add(xa, None);
      Read8:   order_o = read(None, zd);
      Write8:  order_o = sqr(zd, PortB, None);
      Read9:   order_o = read(None, zd);
      Write9:  order_o = sqr(T1, PortB, None);
      Read10:  order_o = read(B, T1);
      Write10: order_o = mul(T1, None);
      Read11:  order_o = read(None, xd);
      Write11: order_o = sqr(xd, PortB, None);
      Read12:  order_o = read(xd, zd);
      Write12: order_o = mul(zd, None);
      Read13:  order_o = read(None, xd);
      Write13: order_o = sqr(xd, PortB, None);
      Read14:  order_o = read(xd, T1);
      Write14: order_o = add(xd, K);

      FetchZ1: order_o = read(None, Z1);

      // T4 = 1 / (the word on port B), with T3 as scratch.
      Invert:
      unique case (move_i)
        DoubleSquare:      order_o = sqr(T3, PortB, last_square_i ? reached : None);
        DoubleMultiply:    order_o = mul(T4, None);
        IncrementSquare:   order_o = sqr(T3, PortB, inverted);
        IncrementMultiply: order_o = mul(T4, None);
        default:           order_o = sqr(T4, PortB, second_i ? X2 : X1);  // @LastSquare
      endcase

      // The affine x, then the numerator and the denominator for y.
      // An instruction that needs two new words must wait for a read.
      Convert1:  order_o = mul(X1, Px);         // X1 = X1 * T4
      Convert2:  order_o = add(T1, Z1);         // T1 = x + X1
      Convert3:  order_o = mul(T2, None);       // T2 = T1 * Z1
      Convert4:  order_o = read(Px, Z2);
      Convert5:  order_o = mul(T3, X2);         // T3 = x * Z2
      Convert6:  order_o = add(X2, T2);         // X2 = X2 + T3
      Convert7:  order_o = mul(X2, Px);         // X2 = X2 * T2
      Convert8:  order_o = sqr(T2, PortA, Py);  // T2 = x^2
      Convert9:  order_o = add(T2, Z1);         // T2 = y + T2
      Convert10: order_o = mul(T2, Z2);         // T2 = T2 * Z1
      Convert11: order_o = mul(T2, X2);         // T2 = Z2 * T2
      Convert12: order_o = add(X2, None);       // X2 = X2 + T2
      Convert13: order_o = read(T3, Z1);
      Convert14: order_o = mul(Z2, None);       // Z2 = T3 * Z1

      // When (k + 1)P is infinity the denominator was 0, but the answer is known: -P = (x, x + y).
      Finish1: order_o = mul(X2, negate_i ? Px : T1);                   // X2 = X2 * T4
      Finish2: order_o = negate_i ? copy(X2, PortA, Py) : mul(X2, Py);  // X2 = T1 * X2
      Finish3: order_o = add(X2, None);                                 // X2 = y + X2

      default: order_o = read(None, None);  // @default
    endcase
  end

endmodule
