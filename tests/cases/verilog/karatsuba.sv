module karatsuba16 (
    input  logic [15:0] a_i,
    input  logic [15:0] b_i,
    output logic [30:0] p_o
);
  function automatic logic [14:0] times(logic [7:0] a, logic [7:0] b);
    times = '0;
    for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) times[i+j] ^= a[i] & b[j];
  endfunction

  logic [14:0] low, middle, high;
  assign low = times(a_i[7:0], b_i[7:0]);
  assign high = times(a_i[15:8], b_i[15:8]);
  assign middle = times(a_i[7:0] ^ a_i[15:8], b_i[7:0] ^ b_i[15:8]) ^ low ^ high;
  assign p_o = 31'(low) ^ (31'(middle) << 8) ^ (31'(high) << 16);
endmodule
