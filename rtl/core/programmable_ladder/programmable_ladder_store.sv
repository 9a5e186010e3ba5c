// The control store: the ladder step as a program, one word a cycle.
//
// A program speaks of pair A, which receives the sum of the two points, and pair D, which is
// doubled. The key bit turns those names into registers, so one program serves both its values.
module programmable_ladder_store
  import ladder_pkg::*;
(
    input  logic     clk_i,
    input  logic     rst_ni,
    input  logic     write_i,
    input  address_t write_address_i,
    input  word_t    write_word_i,
    input  logic     run_i,      // this cycle obeys a word
    input  logic     key_bit_i,
    output orders_t  orders_o,
    output logic     last_o      // that word ends the key bit
);

  word_t words_q[StoreDepth];
  address_t pc_q, pc_d;  // the word being run

  word_t word;
  operand_e xa, za, xd, zd;

  ladder_pairs #(.name_e(operand_e), .X1(X1), .Z1(Z1), .X2(X2), .Z2(Z2)) u_pairs (
      .key_bit_i, .xa_o(xa), .za_o(za), .xd_o(xd), .zd_o(zd)
  );

  for (genvar w = 0; w < StoreDepth; w++) begin : g_word
    always_ff @(posedge clk_i) begin
      if (!rst_ni) words_q[w] <= '0;
      else if (write_i && write_address_i == address_t'(w)) words_q[w] <= write_word_i;
    end
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) pc_q <= '0;
    else pc_q <= pc_d;
  end

  function automatic operand_e rename(operand_e name);
    unique case (name)
      XA:      return xa;
      ZA:      return za;
      XD:      return xd;
      ZD:      return zd;
      default: return name;
    endcase
  endfunction

  function automatic binary_op_t rename_binary(binary_op_t op);
    return {rename(op.dest), rename(op.a), rename(op.b)};
  endfunction

  function automatic unary_op_t rename_unary(unary_op_t op);
    return {rename(op.dest), rename(op.a)};
  endfunction

  assign word   = words_q[pc_q];  // @fetch
  assign last_o = word.last;
  assign pc_d   = run_i && !last_o ? pc_q + 1'b1 : '0;

  always_comb begin
    for (int u = 0; u < NumMultipliers; u++) orders_o.mul[u] = rename_binary(word.orders.mul[u]);
    for (int u = 0; u < NumSquarers; u++) orders_o.sqr[u] = rename_unary(word.orders.sqr[u]);
    for (int u = 0; u < NumAdders; u++) orders_o.add[u] = rename_binary(word.orders.add[u]);
  end

`ifndef SYNTHESIS
  ProgramEnds: assert property (@(posedge clk_i) disable iff (!rst_ni)
      run_i && pc_q == address_t'(StoreDepth - 1) |-> last_o);
`endif

endmodule
