module gf16_reduce (
    input  logic [6:0] wide_i,
    output logic [3:0] reduced_o
);
  logic [2:0] high;
  assign high = wide_i[6:4];
  assign reduced_o = wide_i[3:0] ^ {1'b0, high} ^ {high, 1'b0};
endmodule
