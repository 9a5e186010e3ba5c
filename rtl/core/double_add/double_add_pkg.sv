// The vocabulary of the double-and-add core.
package double_add_pkg;

  typedef enum logic [3:0] {
    Idle, Start,
    Double, Add, DoubleInstead,
    LoadInverter, Invert, ScaleX, ScaleY1, ScaleY2,
    Done
  } state_e;

  // Where the next value of the running point Q comes from.
  typedef enum logic [1:0] {FromDoubler, FromAdder, FromBase, FromInfinity} source_e;

  // The block whose input registers take it, because that block works on it next.
  typedef enum logic [1:0] {ToDoubler, ToAdder, ToConverter, Nowhere} dest_e;

  // What the converter's multiplier is used for.
  typedef enum logic [1:0] {NoTask, TaskX, TaskY, TaskNegation} task_e;

endpackage
