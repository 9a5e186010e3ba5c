module gfp_adder #(
    parameter int M = 8
) (
    input  logic [M-1:0] p_i,
    input  logic         subtract_i,
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] sum_o
);
  logic [M:0] sum;
  assign sum = {1'b0, a_i} + {1'b0, subtract_i ? p_i - b_i : b_i};
  assign sum_o = sum >= {1'b0, p_i} ? sum[M-1:0] - p_i : sum[M-1:0];
endmodule
