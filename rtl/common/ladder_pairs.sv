// In a ladder step, pair A receives the sum of the two points and pair D is doubled.
// The key bit decides which pair is which, and nothing else.
//
// The outputs are names of registers, not their values: no data is swapped.
module ladder_pairs #(
    parameter type   name_e = logic [1:0],
    parameter name_e X1     = 0,
    parameter name_e Z1     = 1,
    parameter name_e X2     = 2,
    parameter name_e Z2     = 3
) (
    input  logic  key_bit_i,
    output name_e xa_o,
    output name_e za_o,
    output name_e xd_o,
    output name_e zd_o
);

  assign xa_o = key_bit_i ? X1 : X2;
  assign za_o = key_bit_i ? Z1 : Z2;
  assign xd_o = key_bit_i ? X2 : X1;
  assign zd_o = key_bit_i ? Z2 : Z1;

endmodule
