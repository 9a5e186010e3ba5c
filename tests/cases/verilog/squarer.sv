module gf16_squarer (
    input  logic [3:0] a_i,
    output logic [3:0] square_o
);
  assign square_o = {a_i[3], a_i[1] ^ a_i[3], a_i[2], a_i[0] ^ a_i[2]};
endmodule
