// The program: one transfer on the bus for each state. Every read sees the value from before the
// clock edge. A row that needs the multiplier waits for it, so one program serves all its sizes.
module iterative_ladder_program
  import iterative_ladder_pkg::*;
(
    input  state_e   state_i,
    input  logic     key_bit_i,
    input  logic     negate_i,
    input  command_t command_i,
    output row_t     row_o
);

  // Pair A receives the sum of the two points and pair D is doubled.
  station_e xa, za, xd, zd;
  ladder_pairs #(.name_e(station_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_pairs (
      .key_bit_i, .xa_o(xa), .za_o(za), .xd_o(xd), .zd_o(zd)
  );

  // When (k + 1)P is infinity, the denominator is 0 and so is every product with its "inverse".
  // But then kP = -P = (x, x + y), so x is brought in twice.
  station_e new_x, extra_y;
  assign new_x   = negate_i ? Px : Previous;
  assign extra_y = negate_i ? Px : Zero;

  station_e target;
  assign target = station_e'({1'b0, command_i.target});

  always_comb begin
    unique case (state_i)
      //                    bus from  to    multiplier  ALU

      // Start from (infinity, P), before any key bit has been read.
      Infinity1:  row_o = '{One,      X1,   NoMul,      NoAlu};
      Infinity2:  row_o = '{Zero,     Z1,   NoMul,      NoAlu};
      Infinity3:  row_o = '{Px,       X2,   NoMul,      NoAlu};
      Infinity4:  row_o = '{One,      Z2,   NoMul,      NoAlu};

      // Start from (P, 2P), which accounts for the leading one of k.
      Init1:      row_o = '{Px,       X1,   NoMul,      SquareBus};
      Init2:      row_o = '{Alu,      Z2,   NoMul,      Square};
      Init3:      row_o = '{B,        None, NoMul,      Add};
      Init4:      row_o = '{Alu,      X2,   NoMul,      NoAlu};
      Init5:      row_o = '{One,      Z1,   NoMul,      NoAlu};

      // One key bit. Every third row starts a product, so the multiplier never pauses.
      Step1:      row_o = '{za,       None, Stage,      NoAlu};
      Step2:      row_o = '{xd,       None, Start,      Load};       // XD ZA
      Step3:      row_o = '{xa,       None, Stage,      Square};
      Step4:      row_o = '{Alu,      xd,   NoMul,      NoAlu};
      Step5:      row_o = '{zd,       None, Start,      Load};       // XA ZD
      Step6:      row_o = '{Previous, za,   NoMul,      Square};
      Step7:      row_o = '{Alu,      None, Stage,      Square};
      Step8:      row_o = '{xd,       None, Start,      NoAlu};      // XD^2 ZD^2
      Step9:      row_o = '{Previous, xa,   NoMul,      NoAlu};
      Step10:     row_o = '{Alu,      None, Stage,      NoAlu};
      Step11:     row_o = '{B,        None, Start,      NoAlu};      // b ZD^4
      Step12:     row_o = '{Previous, zd,   NoMul,      NoAlu};      // the new ZD
      Step13:     row_o = '{xa,       None, Stage,      Load};
      Step14:     row_o = '{za,       None, Start,      Add};        // XA ZD XD ZA
      Step15:     row_o = '{Previous, xa,   NoMul,      Square};
      Step16:     row_o = '{Alu,      za,   Stage,      NoAlu};      // the new ZA
      Step17:     row_o = '{Px,       None, Accumulate, NoAlu};      // plus x times the new ZA
      Step18:     row_o = '{xd,       None, NoMul,      SquareBus};
      Step19:     row_o = '{xa,       None, NoMul,      Add};
      Step20:     row_o = '{Alu,      xd,   NoMul,      NoAlu};      // the new XD
      Step21:     row_o = '{Product,  xa,   NoMul,      NoAlu};      // the new XA

      // Put x and y over one denominator, a = x Z1 Z2, so that one inversion serves both.
      // The numerator for y is N = (X1 + x Z1)(X2 + x Z2) + (x^2 + y) Z1 Z2.
      Prepare1:   row_o = '{Px,       None, Stage,      NoAlu};
      Prepare2:   row_o = '{Z2,       None, Start,      NoAlu};      // x Z2
      Prepare3:   row_o = '{X2,       None, NoMul,      Load};
      Prepare4:   row_o = '{Z1,       None, Start,      NoAlu};      // x Z1
      Prepare5:   row_o = '{Previous, X2,   NoMul,      Add};
      Prepare6:   row_o = '{Z1,       None, Stage,      NoAlu};
      Prepare7:   row_o = '{Z2,       None, Start,      NoAlu};      // Z1 Z2
      Prepare8:   row_o = '{Previous, Z1,   NoMul,      NoAlu};
      Prepare9:   row_o = '{Alu,      Z2,   NoMul,      NoAlu};
      Prepare10:  row_o = '{X1,       None, Stage,      Load};
      Prepare11:  row_o = '{X2,       None, Start,      NoAlu};      // x X1 Z2
      Prepare12:  row_o = '{Previous, X2,   NoMul,      NoAlu};
      Prepare13:  row_o = '{Z1,       None, NoMul,      Add};
      Prepare14:  row_o = '{Alu,      None, Stage,      NoAlu};
      Prepare15:  row_o = '{Z2,       None, Start,      NoAlu};      // the first term of N
      Prepare16:  row_o = '{Previous, X1,   NoMul,      NoAlu};
      Prepare17:  row_o = '{Px,       None, NoMul,      SquareBus};
      Prepare18:  row_o = '{Py,       None, NoMul,      Add};
      Prepare19:  row_o = '{X2,       None, Stage,      NoAlu};
      Prepare20:  row_o = '{Alu,      None, Accumulate, NoAlu};      // plus the second
      Prepare21:  row_o = '{Px,       None, Start,      NoAlu};      // a
      Prepare22:  row_o = '{Previous, X2,   NoMul,      NoAlu};
      Prepare23:  row_o = '{Product,  Z1,   NoMul,      NoAlu};

      // Itoh-Tsujii. With B(i) for a^(2^i - 1), the inverse of a is B(M - 1) squared.
      // B(2i) is B(i), squared i times, times B(i). Double2 repeats.
      Double1:    row_o = '{Product,  None, Stage,      SquareBus};
      Double2:    row_o = '{None,     None, NoMul,      Square};
      Double3:    row_o = '{Alu,      None, Start,      NoAlu};
      // B(i + 1) is B(i) squared, times a.
      Increment1: row_o = '{Z1,       None, Stage,      NoAlu};
      Increment2: row_o = '{Product,  None, NoMul,      SquareBus};
      Increment3: row_o = '{Alu,      None, Start,      NoAlu};
      LastSquare: row_o = '{Product,  None, NoMul,      SquareBus};

      // The result is (X1, X2).
      Recover1:   row_o = '{Alu,      None, Stage,      NoAlu};
      Recover2:   row_o = '{X1,       None, Start,      NoAlu};      // X1/Z1, the new x
      Recover3:   row_o = '{X2,       None, Start,      NoAlu};      // N/a
      Recover4:   row_o = '{new_x,    X1,   NoMul,      Load};
      Recover5:   row_o = '{Px,       None, NoMul,      Add};
      Recover6:   row_o = '{Alu,      None, Stage,      NoAlu};
      Recover7:   row_o = '{Product,  None, Start,      NoAlu};      // (x + X1/Z1) N/a
      Recover8:   row_o = '{Py,       None, NoMul,      Load};
      Recover9:   row_o = '{extra_y,  None, NoMul,      Add};
      Recover10:  row_o = '{Product,  None, NoMul,      Add};
      Recover11:  row_o = '{Alu,      X2,   NoMul,      NoAlu};

      // Between runs the bus belongs to the host.
      Idle, Done:
      unique case (command_i.action)
        Store:    row_o = '{K,        target, NoMul,    NoAlu};
        Fetch:    row_o = '{target,   K,      NoMul,    NoAlu};
        default:  row_o = EmptyRow;
      endcase

      default:    row_o = EmptyRow;  // @default
    endcase
  end

endmodule
