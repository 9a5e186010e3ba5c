// The control store: the ladder step as a program, one word a cycle.
//
// A program speaks of pair A, which receives the sum of the two points, and pair D, which is
// doubled. The key bit decides which pair is which, and nothing else, so one program serves both.
module programmable_ladder_store
  import programmable_ladder_pkg::*;
(
    input  logic     clk_i,
    input  logic     rst_ni,
    input  logic     write_i,
    input  address_t write_address_i,
    input  word_t    write_word_i,
    input  address_t pc_i,
    input  logic     key_bit_i,
    output orders_t  orders_o,
    output logic     last_o
);

  word_t words_q[StoreDepth];
  word_t word;

  for (genvar w = 0; w < StoreDepth; w++) begin : g_word
    always_ff @(posedge clk_i) begin
      if (!rst_ni) words_q[w] <= '0;
      else if (write_i && write_address_i == address_t'(w)) words_q[w] <= write_word_i;
    end
  end

  function automatic operand_e rename(operand_e name);
    unique case (name)
      XA:      return key_bit_i ? X1 : X2;
      ZA:      return key_bit_i ? Z1 : Z2;
      XD:      return key_bit_i ? X2 : X1;
      ZD:      return key_bit_i ? Z2 : Z1;
      default: return name;
    endcase
  endfunction

  function automatic binary_op_t rename_binary(binary_op_t op);
    return {rename(op.dest), rename(op.a), rename(op.b)};
  endfunction

  function automatic unary_op_t rename_unary(unary_op_t op);
    return {rename(op.dest), rename(op.a)};
  endfunction

  assign word   = words_q[pc_i];
  assign last_o = word.last;

  always_comb begin
    for (int u = 0; u < NumMultipliers; u++) orders_o.mul[u] = rename_binary(word.orders.mul[u]);
    for (int u = 0; u < NumSquarers; u++) orders_o.sqr[u] = rename_unary(word.orders.sqr[u]);
    for (int u = 0; u < NumAdders; u++) orders_o.add[u] = rename_binary(word.orders.add[u]);
  end

endmodule
