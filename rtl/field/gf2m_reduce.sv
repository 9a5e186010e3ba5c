// Reduces a product of two field elements modulo f, with XOR gates alone.
module gf2m_reduce #(
    parameter int M = 163
) (
    input  logic [2*M-2:0] wide_i,
    output logic [  M-1:0] reduced_o
);

  localparam gf2m_pkg::tail_t Tail = gf2m_pkg::field_tail(M);

  if (Tail == '0) begin : g_unknown_field
    $error("gf2m_pkg has no field polynomial of degree %0d", M);
  end

  // Because z^M = tail, low + high * z^M equals low + high * tail, which is shorter.
  function automatic logic [2*M-2:0] fold(logic [2*M-2:0] value);
    logic [2*M-2:0] high;
    high = value >> M;
    fold = (2 * M - 1)'(value[M-1:0]);
    for (int i = 0; i < gf2m_pkg::TailWidth; i++) begin
      if (Tail[i]) fold ^= high << i;
    end
  endfunction

  // No tail has a degree above M/2, so the second fold leaves nothing at z^M or beyond.
  assign reduced_o = M'(fold(fold(wide_i)));

endmodule
