// One Montgomery multiplier on its own: X * Y / R modulo any odd number of up to M bits.
//
// Raise start_i with every input valid, and X below the modulus. done_o rises with the product,
// and stays high for as long as start_i does.
module montgomery_multiplier #(
    parameter int M = 256,
    parameter int W = 16    // the bits of Y that a cycle reads
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [M-1:0] modulus_i,  // this and the next must hold still during a product
    input  logic [W-1:0] p_prime_i,  // -1 / modulus mod 2^W
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    output logic         done_o,
    output logic [M-1:0] product_o
);

  logic started_q;
  logic mul_start, mul_busy;

  montgomery_serial #(.M(M), .W(W)) u_multiplier (
      .clk_i, .rst_ni, .p_prime_i, .x_i, .y_i, .product_o,
      .p_i    (modulus_i),
      .start_i(mul_start),
      .busy_o (mul_busy)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) started_q <= 1'b0;
    else started_q <= start_i || mul_busy;
  end

  assign mul_start = start_i && !started_q;
  assign done_o    = started_q && !mul_busy;

endmodule
