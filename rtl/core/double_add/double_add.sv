// Computes kP on y^2 + xy = x^3 + x^2 + 1 over GF(2^M) by doubling and adding, after
// Shylashree et al. A whole point doubling or addition is one combinational block and one cycle.
//
// Each block has input registers of its own, and the running point Q is written to those of the
// block that needs it next. An idle block's inputs are thus held, and its gates keep still.
//
// Raise start_i for one cycle with the inputs valid, and read the result while done_o is high.
// P must be on the curve, and not infinity. The time taken depends on k.
module double_add
  import double_add_pkg::*;
#(
    parameter int M          = 163,
    parameter int Projective = 0     // 0: P is affine, for mixed addition. 1: P is (x : y : z).
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic         negate_i,    // use -P in place of P
    input  logic [M-1:0] k_i,
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    input  logic [M-1:0] z_i,         // read only if Projective
    output logic         done_o,
    output logic         infinity_o,  // if set, x_o and y_o mean nothing
    output logic [M-1:0] x_o,
    output logic [M-1:0] y_o
);

  logic [M-1:0] dbl_x_q, dbl_y_q, dbl_z_q, add_x_q, add_y_q, add_z_q;
  logic [M-1:0] x_q, y_q, minus_y_q;
  logic negate_q;

  state_e state;
  source_e source_sel;
  dest_e dest_sel;
  task_e task_sel;
  logic load, at_infinity, same, inv_load, inv_step, inv_last_step;
  logic [M-1:0] base_y, base_z, minus_y, product;
  logic [M-1:0] twice_x, twice_y, twice_z, sum_x, sum_y, sum_z, next_x, next_y, next_z;

  double_add_control #(.M(M)) u_control (
      .clk_i, .rst_ni, .start_i, .k_i,
      .at_infinity_i  (at_infinity),
      .same_i         (same),
      .inv_last_step_i(inv_last_step),
      .state_o        (state),
      .load_o         (load),
      .source_o       (source_sel),
      .dest_o         (dest_sel)
  );

  ld_double #(.M(M)) u_double (
      .x1_i(dbl_x_q), .y1_i(dbl_y_q), .z1_i(dbl_z_q),
      .x3_o(twice_x), .y3_o(twice_y), .z3_o(twice_z)
  );

  if (Projective != 0) begin : g_projective
    logic [M-1:0] z_q;

    ld_add_projective #(.M(M)) u_add (
        .x1_i(add_x_q), .y1_i(add_y_q), .z1_i(add_z_q),
        .x2_i(x_q),     .y2_i(base_y),  .z2_i(z_q),
        .x3_o(sum_x),   .y3_o(sum_y),   .z3_o(sum_z),
        .same_o(same)
    );

    always_ff @(posedge clk_i) begin
      if (!rst_ni) z_q <= '0;
      else if (load) z_q <= z_i;
    end

    // -(X : Y : Z) = (X : XZ + Y : Z)
    assign base_z  = z_q;
    assign minus_y = product ^ y_q;

`ifndef SYNTHESIS
    PointIsFinite: assert property (@(posedge clk_i) disable iff (!rst_ni)
        load |-> z_i != '0);
`endif

  end else begin : g_mixed
    logic unused_bits;

    ld_add_mixed #(.M(M)) u_add (
        .x1_i(add_x_q), .y1_i(add_y_q), .z1_i(add_z_q),
        .x2_i(x_q),     .y2_i(base_y),
        .x3_o(sum_x),   .y3_o(sum_y),   .z3_o(sum_z),
        .same_o(same)
    );

    // -(x, y) = (x, x + y)
    assign base_z      = M'(1);
    assign minus_y     = x_q ^ y_q;
    assign unused_bits = ^{z_i, product};
  end

  double_add_converter #(.M(M)) u_converter (
      .clk_i, .rst_ni,
      .load_i         (dest_sel == ToConverter),
      .x_i            (next_x),
      .y_i            (next_y),
      .z_i            (next_z),
      .inv_load_i     (inv_load),
      .inv_step_i     (inv_step),
      .task_i         (task_sel),
      .base_x_i       (x_q),
      .base_z_i       (base_z),
      .inv_last_step_o(inv_last_step),
      .product_o      (product),
      .infinity_o, .x_o, .y_o
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      {x_q, y_q, minus_y_q, negate_q} <= '0;
      {dbl_x_q, dbl_y_q, dbl_z_q}     <= '0;
      {add_x_q, add_y_q, add_z_q}     <= '0;
    end else begin
      if (load) {x_q, y_q, negate_q} <= {x_i, y_i, negate_i};
      if (state == Start) minus_y_q <= minus_y;
      if (dest_sel == ToDoubler) {dbl_x_q, dbl_y_q, dbl_z_q} <= {next_x, next_y, next_z};
      if (dest_sel == ToAdder) {add_x_q, add_y_q, add_z_q} <= {next_x, next_y, next_z};
    end
  end

  // The negation multiplexer. P and -P differ only in y.
  assign base_y = negate_q ? minus_y_q : y_q;

  always_comb begin
    unique case (source_sel)
      FromDoubler: {next_x, next_y, next_z} = {twice_x, twice_y, twice_z};
      FromAdder:   {next_x, next_y, next_z} = {sum_x, sum_y, sum_z};
      FromBase:    {next_x, next_y, next_z} = {x_q, base_y, base_z};
      default:     {next_x, next_y, next_z} = {M'(1), M'(0), M'(0)};
    endcase
  end

  always_comb begin
    unique case (state)
      Start:            task_sel = Projective != 0 ? TaskNegation : NoTask;
      ScaleX:           task_sel = TaskX;
      ScaleY1, ScaleY2: task_sel = TaskY;
      default:          task_sel = NoTask;
    endcase
  end

  assign at_infinity = add_z_q == '0;
  assign inv_load    = state == LoadInverter;  // @LoadInverter
  assign inv_step    = state == Invert;
  assign done_o      = state == Done;

`ifndef SYNTHESIS
  SumIsAPoint: assert property (@(posedge clk_i) disable iff (!rst_ni)
      source_sel == FromAdder |-> add_z_q != '0 && !same);
`endif

endmodule
