// The vocabulary of the RAM ladder: its words, its states, and the orders that a state can give.
package ram_ladder_pkg;

  // The RAM's addresses. None is no address: a port that is told to read it rests.
  localparam int NumWords = 12;
  typedef enum logic [3:0] {
    X1, Z1, X2, Z2, T1, T2, T3, T4,
    Px, Py, B, K,  // the base point, the curve's b and the key, which the host writes
    None
  } word_e;

  typedef enum logic [5:0] {
    Idle, Scan,
    Init1, Init2, Init3, Init4, Init5,
    InitInfinity1, InitInfinity2, InitInfinity3, InitInfinity4,
    TestBit,
    Read1, Write1, Read2, Write2, Read3, Write3, Read4, Write4, Read5, Write5,
    Read6, Write6, Read7, Write7, Read8, Write8, Read9, Write9, Read10, Write10,
    Read11, Write11, Read12, Write12, Read13, Write13, Read14, Write14,
    FetchZ1,
    Convert1, Convert2, Convert3, Convert4, Convert5, Convert6, Convert7,
    Convert8, Convert9, Convert10, Convert11, Convert12, Convert13, Convert14,
    Invert,
    Finish1, Finish2, Finish3,
    Done
  } state_e;

  // The moves of an inversion. All but the last belong to a step of the addition chain.
  typedef enum logic [2:0] {
    DoubleSquare, DoubleMultiply, IncrementSquare, IncrementMultiply, LastSquare
  } move_e;

  typedef enum logic {PortA, PortB} port_e;

  // What the routing multiplexers before the two ports, and the one before those, can pick.
  typedef enum logic {FromAdder, FromConstant} route_a_e;
  typedef enum logic {FromResult, FromHost} route_b_e;
  typedef enum logic [1:0] {Product, Square, Copy} result_e;

  typedef struct packed {
    word_e word;
    logic  write;
  } access_t;

  // All that happens in one cycle. The units work on the words that the ports now show.
  typedef struct packed {
    access_t  a, b;
    port_e    operand;   // the port that is squared or copied
    result_e  result;
    route_a_e route_a;
    logic     constant;  // 0 or 1
  } order_t;

  function automatic order_t read(word_e a, word_e b);
    return '{a: {a, 1'b0}, b: {b, 1'b0}, operand: PortB, result: Product,
             route_a: FromAdder, constant: 1'b0};
  endfunction

  // Sums and constants are written through port A, which leaves port B free to read `next`.
  function automatic order_t add(word_e dest, word_e next);
    add         = read(dest, next);
    add.a.write = 1'b1;
  endfunction

  function automatic order_t set(word_e dest, logic constant, word_e next);
    set          = add(dest, next);
    set.route_a  = FromConstant;
    set.constant = constant;
  endfunction

  // Products, squares and copies are written through port B, while port A reads `next`.
  function automatic order_t mul(word_e dest, word_e next);
    mul         = read(next, dest);
    mul.b.write = 1'b1;
  endfunction

  function automatic order_t sqr(word_e dest, port_e operand, word_e next);
    sqr         = mul(dest, next);
    sqr.result  = Square;
    sqr.operand = operand;
  endfunction

  function automatic order_t copy(word_e dest, port_e operand, word_e next);
    copy        = sqr(dest, operand, next);
    copy.result = Copy;
  endfunction

endpackage
