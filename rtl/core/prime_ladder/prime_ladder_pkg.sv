// The vocabulary of the prime ladder: its states, and the one field operation that each orders.
package prime_ladder_pkg;

  typedef enum logic [6:0] {
    Idle,
    Init1, Init2, Init3, Init4,
    Add1, Add2, Add3, Add4, Add5, Add6, Add7, Add8, Add9,
    Add10, Add11, Add12, Add13, Add14, Add15, Add16, Add17,
    Double1, Double2, Double3, Double4, Double5, Double6, Double7, Double8, Double9,
    Double10, Double11, Double12, Double13, Double14, Double15, Double16, Double17, Double18,
    Prepare1, Prepare2, Prepare3, Prepare4, Prepare5, Prepare6, Prepare7,
    Prepare8, Prepare9, Prepare10, Prepare11, Prepare12, Prepare13, Prepare14,
    Prepare15, Prepare16, Prepare17, Prepare18, Prepare19, Prepare20, Prepare21,
    Invert1, Invert2,
    Recover1, Recover2, Recover3, Recover4,
    Done
  } state_e;

  // What a multiplexer can pick. The first NumWorking are the registers that can be written.
  localparam int NumWorking = 7;
  typedef enum logic [3:0] {
    X1, Z1, X2, Z2, T1, T2, T3,
    Px, Py, A, B,  // the base point and the curve's coefficients
    Zero, One
  } operand_e;

  typedef enum logic [1:0] {Rest, Multiply, Add, Subtract} opcode_e;

  typedef struct packed {
    opcode_e  opcode;
    operand_e dest, left, right;
  } op_t;

  function automatic op_t mul(operand_e dest, operand_e left, operand_e right);
    return {Multiply, dest, left, right};
  endfunction

  function automatic op_t add(operand_e dest, operand_e left, operand_e right);
    return {Add, dest, left, right};
  endfunction

  function automatic op_t sub(operand_e dest, operand_e left, operand_e right);
    return {Subtract, dest, left, right};
  endfunction

  function automatic op_t copy(operand_e dest, operand_e source);
    return add(dest, source, Zero);
  endfunction

endpackage
