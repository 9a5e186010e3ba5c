// The vocabulary of the programmable ladder: its states, and the control word that runs one cycle.
package ladder_pkg;

  localparam int NumMultipliers = 3;
  localparam int NumSquarers = 2;
  localparam int NumAdders = 2;
  localparam int StoreDepth = 32;

  typedef logic [$clog2(StoreDepth)-1:0] address_t;

  typedef enum logic [4:0] {
    Idle,
    InitInfinity,
    Init1, Init2, Init3,
    Step,  // one cycle of the program
    Prepare1, Prepare2, Prepare3, Prepare4, Prepare5, Prepare6, Prepare7,
    Invert,
    Recover1, Recover2, Recover3, Recover4,
    Done
  } state_e;

  localparam state_e FirstStep = Step, LastStep = Step;

  // What a multiplexer can pick. X1 to T12 are the working registers, which units can write.
  localparam int NumWorking = 16;
  typedef enum logic [4:0] {
    None,            // reads as zero, so a control word of zeros does nothing
    X1, Z1, X2, Z2,
    T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12,
    Px, Py, B,       // the base point and the curve's b
    Inverse,         // the inverter's result
    Sum1, Sum2,      // an adder's output of this same cycle; for the squarers only
    XA, ZA, XD, ZD   // in the control store only: the key bit turns these into X1 to Z2
  } operand_e;

  // What a working register takes at the clock edge.
  typedef enum logic [3:0] {
    Hold,
    FromMultiplier1, FromMultiplier2, FromMultiplier3,
    FromSquarer1, FromSquarer2,
    FromAdder1, FromAdder2,
    FromX, FromOne, FromZero
  } source_e;

  typedef struct packed {operand_e dest, a, b;} binary_op_t;
  typedef struct packed {operand_e dest, a;} unary_op_t;

  // One order for every unit. An adder whose b is None copies its a.
  typedef struct packed {
    binary_op_t [NumMultipliers-1:0] mul;
    unary_op_t [NumSquarers-1:0]     sqr;
    binary_op_t [NumAdders-1:0]      add;
  } orders_t;

  typedef struct packed {
    logic    last;  // this cycle ends the key bit
    orders_t orders;
  } word_t;

  function automatic binary_op_t mul(operand_e dest, operand_e a, operand_e b);
    return {dest, a, b};
  endfunction

  function automatic binary_op_t add(operand_e dest, operand_e a, operand_e b);
    return {dest, a, b};
  endfunction

  function automatic unary_op_t sqr(operand_e dest, operand_e a);
    return {dest, a};
  endfunction

endpackage
