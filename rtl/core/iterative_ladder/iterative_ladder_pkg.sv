// The vocabulary of the iterative ladder: its states, and what one row of its program can order.
package iterative_ladder_pkg;

  // One state for each row of the program. Step[1:21] declares Step1 to Step21.
  typedef enum logic [6:0] {
    Idle,
    Infinity[1:4],
    Init[1:5],
    Step[1:21],
    Prepare[1:23],
    Double[1:3],
    Increment[1:3],
    LastSquare,
    Recover[1:11],
    Done
  } state_e;

  // Who can drive the bus. The first NumRegisters can also listen to it.
  localparam int NumRegisters = 8;
  typedef enum logic [3:0] {
    X1, Z1, X2, Z2,
    Px, Py, B,  // the base point and the curve's b
    K,          // the key, and the one register that the APB port can reach
    Alu,
    Product,    // the accumulator, once the running product has ended
    Previous,   // the accumulator in a product's first cycle, when it still holds the one before
    One, Zero,
    None
  } station_e;

  typedef enum logic [1:0] {
    NoMul,
    Stage,      // the bus is the next first operand
    Start,      // multiply the staged operand by the bus
    Accumulate  // the same, added to the last product
  } mul_op_e;

  typedef enum logic [2:0] {
    NoAlu,
    Load,       // alu <- bus
    Add,        // alu <- alu + bus
    SquareBus,  // alu <- bus^2
    Square      // alu <- alu^2, which leaves the bus free
  } alu_op_e;

  // One cycle: one driver, and up to three listeners.
  typedef struct packed {
    station_e source;
    station_e dest;
    mul_op_e  mul;
    alu_op_e  alu;
  } row_t;

  localparam row_t EmptyRow = '{None, None, NoMul, NoAlu};

  // What the host can ask for through the APB port.
  typedef enum logic [2:0] {
    NoCommand,
    Store,           // copy K into a register
    Fetch,           // copy a register into K
    Run,             // from the leading one of the key
    RunConstantTime  // over all M bits of the key
  } action_e;

  typedef struct packed {
    action_e    action;
    logic [2:0] target;  // the register of a Store or a Fetch
  } command_t;

endpackage
