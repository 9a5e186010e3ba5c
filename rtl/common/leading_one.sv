// Where the top one of the key is; 0 if it has none.
//
// A tree, because a chain through all M bits would set the clock. Each round joins neighbouring
// groups of bits, and the upper group wins if it holds a one.
module leading_one #(
    parameter  int M          = 163,
    localparam int IndexWidth = $clog2(M + 1)
) (
    input  logic                  enable_i,  // while it is low, the simulator can skip the tree
    input  logic [         M-1:0] k_i,
    output logic [IndexWidth-1:0] index_o
);

  function automatic logic [IndexWidth-1:0] search(logic [M-1:0] k);
    // One copy of its long code is enough, since it runs once in a multiplication.
    // verilator no_inline_task
    logic any[M];
    logic [IndexWidth-1:0] place[M];
    for (int i = 0; i < M; i++) begin
      any[i]   = k[i];
      place[i] = IndexWidth'(i);
    end
    for (int size = 1; size < M; size *= 2) begin
      for (int low = 0; low + size < M; low += 2 * size) begin
        if (any[low+size]) place[low] = place[low+size];
        any[low] |= any[low+size];
      end
    end
    return place[0];
  endfunction

  always_comb begin
    index_o = '0;
    if (enable_i) index_o = search(k_i);
  end

endmodule
