// The vocabulary of the parallel ladder: its states, and the orders that a unit can be given.
package ladder_pkg;

  typedef enum logic [4:0] {
    Idle,
    InitInfinity,
    Init1, Init2, Init3,
    Step1, Step2, Step3, Step4, Step5, Step6,
    Prepare1, Prepare2, Prepare3, Prepare4, Prepare5, Prepare6, Prepare7,
    Invert,
    Recover1, Recover2, Recover3, Recover4,
    Done
  } state_e;

  localparam state_e FirstStep = Step1, LastStep = Step6;

  // What a multiplexer can pick. The first NumWorking are the registers that units can write.
  localparam int NumWorking = 6;
  typedef enum logic [3:0] {
    X1, Z1, X2, Z2, T1, T2,
    Px, Py, B,  // the base point and the curve's b
    Inverse,    // the inverter's result
    Sum,        // the adder's output of this same cycle; for the squarer only
    None
  } operand_e;

  // What a working register takes at the clock edge.
  typedef enum logic [2:0] {
    Hold, FromMultiplier, FromSquarer, FromAdder, FromX, FromOne, FromZero
  } source_e;

  typedef struct packed {operand_e dest, a, b;} binary_op_t;
  typedef struct packed {operand_e dest, a;} unary_op_t;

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
