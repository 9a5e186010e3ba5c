// The vocabulary of the X25519 ladder: its states, and the one operation that each orders.
package x25519_ladder_pkg;

  typedef enum logic [5:0] {
    Idle,
    Clamp, Enter, Init1, Init2, Init3, Init4,
    Swap,
    Step1, Step2, Step3, Step4, Step5, Step6, Step7, Step8, Step9,
    Step10, Step11, Step12, Step13, Step14, Step15, Step16, Step17, Step18,
    LastSwap, Prepare,
    Invert1, Invert2,
    Divide, Leave,
    Done
  } state_e;

  // What a multiplexer can pick. The first NumWorking are the registers that any unit can write.
  localparam int NumWorking = 6;
  typedef enum logic [3:0] {
    X2, Z2, X3, Z3, T1, T2,
    U,               // the input, which RFC 7748 calls x_1
    A24, R,          // (A - 2) / 4 and 1, in Montgomery form
    RSquared, One,   // a product with these converts into that form, and out of it
    Zero
  } operand_e;

  typedef enum logic [2:0] {Rest, Multiply, Add, Subtract, Exchange, Mask} opcode_e;

  typedef struct packed {
    opcode_e  opcode;
    operand_e dest, left, right;
  } op_t;

endpackage
