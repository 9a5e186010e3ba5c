// Adds or squares in one cycle. The bus brings one operand at a time, so a latch holds the other.
module iterative_ladder_alu
  import iterative_ladder_pkg::*;
#(
    parameter int M = 233
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  alu_op_e      op_i,
    input  logic [M-1:0] bus_i,
    output logic [M-1:0] result_o
);

  logic [M-1:0] alu_q;
  logic [M-1:0] sqr_a, square, sum;

  assign sqr_a = op_i == SquareBus ? bus_i : alu_q;

  gf2m_squarer #(.M(M)) u_squarer (.a_i(sqr_a), .square_o(square));

  gf2m_adder #(.M(M)) u_adder (.a_i(alu_q), .b_i(bus_i), .sum_o(sum));

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      alu_q <= '0;
    end else begin
      unique case (op_i)
        Load:              alu_q <= bus_i;
        Add:               alu_q <= sum;
        SquareBus, Square: alu_q <= square;
        default:           ;
      endcase
    end
  end

  assign result_o = alu_q;

endmodule
