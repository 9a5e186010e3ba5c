// Computes kP on y^2 + xy = x^3 + ax^2 + b over GF(2^M) with a Montgomery ladder, after Peter and
// Langendoerfer. An iterative multiplier, an ALU and eight registers share one bus.
//
// The host reaches register K alone. It writes x, y and b there and stores each in its register,
// writes the key, and orders a run. Once done_o is high it fetches X1 and X2, the result's x and y.
// P must be on the curve and have x != 0. The formulas never use a.
module iterative_ladder
  import iterative_ladder_pkg::*;
#(
    parameter int M        = 233,
    parameter int Segments = 4     // 2, 4 or 8, for a product in 3, 9 or 27 cycles
) (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic        psel_i,
    input  logic        penable_i,
    input  logic        pwrite_i,
    input  logic [ 7:0] paddr_i,
    input  logic [31:0] pwdata_i,
    output logic [31:0] prdata_o,
    output logic        pready_o,
    output logic        pslverr_o,
    output logic        done_o
);

  logic [M-1:0] registers_q[NumRegisters];  // X1, Z1, X2, Z2, Px, Py, B, K

  state_e state;
  command_t command;
  row_t wanted;
  station_e source, dest;
  mul_op_e mul_op;
  alu_op_e alu_op;
  logic key_bit, infinity, negate, stall, mul_busy, mul_ready, host_write;
  logic [M-1:0] bus, product, alu_result, host_value;

  iterative_ladder_apb #(.M(M)) u_apb (
      .clk_i, .rst_ni,
      .psel_i, .penable_i, .pwrite_i, .paddr_i, .pwdata_i, .prdata_o, .pready_o, .pslverr_o,
      .running_i (state != Idle && state != Done),
      .done_i    (done_o),
      .infinity_i(infinity),
      .k_i       (registers_q[int'(K)]),
      .k_write_o (host_write),
      .k_o       (host_value),
      .command_o (command)
  );

  iterative_ladder_control #(.M(M)) u_control (
      .clk_i, .rst_ni,
      .action_i    (command.action),
      .stall_i     (stall),
      .k_i         (registers_q[int'(K)]),
      .z1_is_zero_i(registers_q[int'(Z1)] == '0),
      .z2_is_zero_i(registers_q[int'(Z2)] == '0),
      .state_o     (state),
      .key_bit_o   (key_bit),
      .infinity_o  (infinity),
      .negate_o    (negate)
  );

  iterative_ladder_program u_program (
      .state_i  (state),
      .key_bit_i(key_bit),
      .negate_i (negate),
      .command_i(command),
      .row_o    (wanted)
  );

  iterative_multiplier #(.M(M), .Segments(Segments)) u_multiplier (
      .clk_i, .rst_ni,
      .operand_i   (bus),
      .stage_i     (mul_op == Stage),
      .start_i     (mul_op == Start || mul_op == Accumulate),
      .accumulate_i(mul_op == Accumulate),
      .busy_o      (mul_busy),
      .ready_o     (mul_ready),
      .product_o   (product)
  );

  iterative_ladder_alu #(.M(M)) u_alu (
      .clk_i, .rst_ni, .op_i(alu_op), .bus_i(bus), .result_o(alu_result)
  );

  for (genvar r = 0; r < NumRegisters; r++) begin : g_register
    localparam station_e Self = station_e'(r);

    always_ff @(posedge clk_i) begin
      if (!rst_ni) registers_q[r] <= '0;
      else if (dest == Self) registers_q[r] <= bus;
      else if (Self == K && host_write) registers_q[r] <= host_value;
    end
  end

  // A row waits, whole, for a product that it reads or for room to start one.
  assign stall = (wanted.source == Product && mul_busy)  // @stall
              || ((wanted.mul == Start || wanted.mul == Accumulate) && !mul_ready);
  assign {source, dest, mul_op, alu_op} = stall ? EmptyRow : wanted;

  always_comb begin
    unique case (source)
      X1, Z1, X2, Z2, Px, Py, B, K: bus = registers_q[3'(source)];
      Alu:                          bus = alu_result;
      Product, Previous:            bus = product;
      One:                          bus = M'(1);
      default:                      bus = '0;
    endcase
  end

  assign done_o = state == Done;

`ifndef SYNTHESIS
  OneWriter: assert property (@(posedge clk_i) disable iff (!rst_ni)
      host_write |-> dest != K);

  PointHasNonzeroX: assert property (@(posedge clk_i) disable iff (!rst_ni)
      command.action inside {Run, RunConstantTime} |-> registers_q[int'(Px)] != '0);
`endif

endmodule
