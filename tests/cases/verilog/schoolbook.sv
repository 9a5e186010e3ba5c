module schoolbook8 (
    input  logic [ 7:0] a_i,
    input  logic [ 7:0] b_i,
    output logic [14:0] p_o
);
  always_comb begin
    p_o = '0;
    for (int i = 0; i < 8; i++) p_o ^= 15'(a_i & {8{b_i[i]}}) << i;
  end
endmodule
