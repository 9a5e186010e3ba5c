// Gives two values back as they came, or crossed over. Both outputs are written either way, so
// the choice changes no timing. It does change how many bits toggle, which shows in the power.
module conditional_swap #(
    parameter int M = 8
) (
    input  logic         swap_i,
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] a_o,
    output logic [M-1:0] b_o
);

  assign {a_o, b_o} = swap_i ? {b_i, a_i} : {a_i, b_i};  // @swap

endmodule
