// The vocabulary of the protected ladder: the parallel ladder's, and what the defences add to it.
package ladder_pkg;

  typedef struct packed {
    logic check_point;       // give no result unless P and kP are on the curve
    logic random_registers;  // let a coin decide which pair holds which point
    logic blind_k;           // add a random multiple of n to k
    logic random_z;          // multiply X and Z by a random element
    logic fixed_length;      // add n or 2n, so that every key is equally long
  } defences_t;

  // Up to Done, these are the parallel ladder's.
  typedef enum logic [5:0] {
    Idle,
    InitInfinity,
    Init1, Init2, Init3,
    Step1, Step2, Step3, Step4, Step5, Step6,
    Prepare1, Prepare2, Prepare3, Prepare4, Prepare5, Prepare6, Prepare7,
    Invert,
    Recover1, Recover2, Recover3, Recover4,
    Done,
    CheckIn1, CheckIn2, CheckIn3, CheckIn4, CheckIn5,
    Blind,
    Pad1, Pad2,
    Scale1, Scale2, Scale3, Scale4,
    CheckOut1, CheckOut2, CheckOut3, CheckOut4, CheckOut5
  } state_e;

  // What a multiplexer can pick. The first NumWorking are the registers that units can write.
  localparam int NumWorking = 6;
  typedef enum logic [3:0] {
    X1, Z1, X2, Z2, T1, T2,
    Px, Py, B, A,  // the base point, and the curve's b and a
    Inverse,       // the inverter's result
    Sum,           // the adder's output of this same cycle; for the squarer only
    None
  } operand_e;

  // What a working register takes at the clock edge.
  typedef enum logic [3:0] {
    Hold, FromMultiplier, FromSquarer, FromAdder, FromX, FromOne, FromZero, FromT1, FromT2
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
