// Coefficients add modulo 2, so there is no carry and nothing to reduce.
module gf2m_adder #(
    parameter int M = 163
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] sum_o
);

  assign sum_o = a_i ^ b_i;

endmodule
