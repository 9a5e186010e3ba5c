module interleaved_msb #(
    parameter int M = 8
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [M-1:0] p_i,
    input  logic [M-1:0] x_i,
    input  logic [M-1:0] y_i,
    output logic         busy_o,
    output logic [M-1:0] product_o
);
  logic [M-1:0] x_q, y_q, z_q;
  logic [15:0] left_q;
  logic [M+1:0] p, sum, once, twice;

  assign p = {2'b00, p_i};
  assign sum = {1'b0, z_q, 1'b0} + (y_q[M-1] ? {2'b00, x_q} : '0);
  assign once = sum >= p ? sum - p : sum;
  assign twice = once >= p ? once - p : once;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      left_q <= '0;
    end else if (start_i) begin
      x_q <= x_i;
      y_q <= y_i;
      z_q <= '0;
      left_q <= 16'(M);
    end else if (busy_o) begin
      z_q <= twice[M-1:0];
      y_q <= y_q << 1;
      left_q <= left_q - 1'b1;
    end
  end

  assign busy_o = left_q != '0;
  assign product_o = z_q;
endmodule
