// The operation of each state, as {opcode, destination, left, right}.
// The capital letters in the comments are the names of RFC 7748, section 5.
module x25519_ladder_schedule
  import x25519_ladder_pkg::*;
(
    input  state_e state_i,
    output op_t    op_o
);

  always_comb begin
    unique case (state_i)
      Clamp: op_o = {Mask, Zero, Zero, Zero};

      // u may be p or more, so it is the second factor, which the multiplier allows to be.
      Enter: op_o = {Multiply, U, RSquared, U};

      // Start from (infinity, P).
      Init1: op_o = {Add, X2, R, Zero};
      Init2: op_o = {Add, Z2, Zero, Zero};
      Init3: op_o = {Add, X3, U, Zero};
      Init4: op_o = {Add, Z3, R, Zero};

      // The key decides the swap and nothing else: pair 2 is always doubled, and pair 3 takes the sum.
      Swap: op_o = {Exchange, Zero, Zero, Zero};

      Step1:  op_o = {Add, T1, X2, Z2};        // A
      Step2:  op_o = {Subtract, T2, X2, Z2};   // B
      Step3:  op_o = {Add, X2, X3, Z3};        // C
      Step4:  op_o = {Subtract, Z2, X3, Z3};   // D
      Step5:  op_o = {Multiply, Z2, Z2, T1};   // DA
      Step6:  op_o = {Multiply, X2, X2, T2};   // CB
      Step7:  op_o = {Add, X3, Z2, X2};
      Step8:  op_o = {Subtract, Z3, Z2, X2};
      Step9:  op_o = {Multiply, X3, X3, X3};   // (DA + CB)^2
      Step10: op_o = {Multiply, Z3, Z3, Z3};
      Step11: op_o = {Multiply, Z3, U, Z3};    // u (DA - CB)^2
      Step12: op_o = {Multiply, T1, T1, T1};   // AA
      Step13: op_o = {Multiply, T2, T2, T2};   // BB
      Step14: op_o = {Multiply, X2, T1, T2};   // AA BB
      Step15: op_o = {Subtract, T2, T1, T2};   // E
      Step16: op_o = {Multiply, Z2, A24, T2};
      Step17: op_o = {Add, Z2, T1, Z2};
      Step18: op_o = {Multiply, Z2, T2, Z2};   // E (AA + a24 E)

      LastSwap: op_o = {Exchange, Zero, Zero, Zero};

      // Fermat: 1 / Z2 = Z2^(p - 2). That is 0 for Z2 = 0, so infinity comes out as 0.
      Prepare: op_o = {Add, T1, Z2, Zero};
      Invert1: op_o = {Multiply, T1, T1, T1};
      Invert2: op_o = {Multiply, T1, T1, Z2};

      Divide: op_o = {Multiply, X2, X2, T1};
      Leave:  op_o = {Multiply, X2, X2, One};

      default: op_o = {Rest, Zero, Zero, Zero};
    endcase
  end

endmodule
