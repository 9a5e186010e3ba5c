// Computes kP on y^2 + xy = x^3 + ax^2 + b over GF(2^M) with a Montgomery ladder, after
// Rashid et al. Every value lives in one dual-port RAM, and a cycle writes at most one word.
//
// While the core is idle or done, the host has port B. Write words Px, Py, B and K, raise start_i
// with access_i low, wait for done_o, and read the result from words X1 and X2.
// start_i is ignored during a run, but if it is still high at an edge in Done, another one begins.
// P must be on the curve and have x != 0. The formulas never use a.
module ram_ladder
  import ram_ladder_pkg::*;
#(
    parameter int M = 233
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         constant_time_i,  // read all M bits of k, leading zeros included
    input  logic         access_i,         // read or write the word at addr_i
    input  logic         write_i,
    input  logic [  3:0] addr_i,
    input  logic [M-1:0] din_i,
    output logic [M-1:0] dout_o,           // that word, one cycle later
    output logic         done_o,
    output logic         infinity_o        // if set, X1 and X2 mean nothing
);

  // Three Karatsuba levels, as in the paper. Four bits have room for only two.
  localparam int LeafWidth = (M + 7) / 8;

  state_e state;
  move_e move;
  order_t order;
  logic key_bit, second, negate, first_move, last_move, first_step, last_square;

  word_e addr_a, addr_b;
  logic we_a, we_b;
  port_e operand_sel;
  result_e result_sel;
  route_a_e route_a_sel;
  route_b_e route_b_sel;
  logic [M-1:0] din_a, din_b, dout_a, dout_b, operand, product, square, sum, result;

  ram_ladder_control #(.M(M)) u_control (
      .clk_i, .rst_ni, .start_i, .constant_time_i,
      .word_i      (dout_b),
      .first_move_i(first_move),
      .last_move_i (last_move),
      .state_o     (state),
      .key_bit_o   (key_bit),
      .second_o    (second),
      .negate_o    (negate),
      .infinity_o
  );

  ram_ladder_chain #(.M(M)) u_chain (
      .clk_i, .rst_ni,
      .step_i       (state == Invert),
      .move_o       (move),
      .first_move_o (first_move),
      .first_step_o (first_step),
      .last_square_o(last_square),
      .last_move_o  (last_move)
  );

  ram_ladder_schedule u_schedule (
      .state_i      (state),
      .key_bit_i    (key_bit),
      .negate_i     (negate),
      .second_i     (second),
      .move_i       (move),
      .first_step_i (first_step),
      .last_square_i(last_square),
      .order_o      (order)
  );

  dual_port_ram #(.Width(M), .Depth(NumWords)) u_ram (
      .clk_i,
      .en_a_i(addr_a < None), .we_a_i(we_a), .addr_a_i(addr_a), .din_a_i(din_a), .dout_a_o(dout_a),
      .en_b_i(addr_b < None), .we_b_i(we_b), .addr_b_i(addr_b), .din_b_i(din_b), .dout_b_o(dout_b)
  );

  // The units hang on the RAM's outputs and always compute. The multiplexers choose what is kept.
  gf2m_multiplier #(.M(M), .LeafWidth(LeafWidth)) u_multiplier (
      .a_i(dout_a), .b_i(dout_b), .product_o(product)
  );

  gf2m_squarer #(.M(M)) u_squarer (.a_i(operand), .square_o(square));

  gf2m_adder #(.M(M)) u_adder (.a_i(dout_a), .b_i(dout_b), .sum_o(sum));

  assign operand_sel = order.operand;
  assign result_sel  = order.result;
  assign route_a_sel = order.route_a;
  assign route_b_sel = access_i && (state == Idle || state == Done) ? FromHost : FromResult;

  assign operand = operand_sel == PortA ? dout_a : dout_b;
  assign result  = result_sel == Product ? product : result_sel == Square ? square : operand;

  // The routing network.
  assign din_a = route_a_sel == FromAdder ? sum : M'(order.constant);
  assign din_b = route_b_sel == FromResult ? result : din_i;

  assign addr_a = order.a.word;
  assign we_a   = order.a.write;
  assign addr_b = route_b_sel == FromHost ? word_e'(addr_i) : order.b.word;
  assign we_b   = route_b_sel == FromHost ? write_i : order.b.write;

  assign dout_o = dout_b;
  assign done_o = state == Done;

`ifndef SYNTHESIS
  StartWithPortFree: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i && state inside {Idle, Done} |-> !access_i);

  PointHasNonzeroX: assert property (@(posedge clk_i) disable iff (!rst_ni)
      route_b_sel == FromHost && we_b && addr_b == Px |-> din_i != '0);
`endif

endmodule
