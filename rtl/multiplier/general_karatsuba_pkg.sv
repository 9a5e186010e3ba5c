// Karatsuba's trick on every pair of bits at once:
//   a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j.
// For n bits that takes n(n + 1)/2 AND gates where the schoolbook method takes n^2, and more XORs.
//
// It is a function in a package so that a simulator compiles it once for hundreds of leaves.
package general_karatsuba_pkg;

  localparam int MaxWidth = 32;
  typedef logic [MaxWidth-1:0] factor_t;
  typedef logic [2*MaxWidth-1:0] product_t;

  // n must be a constant, and a and b must fit in n bits.
  function automatic product_t multiply(int n, factor_t a, factor_t b);
    // verilator no_inline_task
    factor_t pairs, even, odd;
    even     = '0;
    odd      = '0;
    multiply = '0;

    // The pair (i, i + gap) belongs at z^(2i + gap): an even power if the gap is even.
    for (int gap = 1; gap < n; gap++) begin
      pairs = (a ^ (a >> gap)) & (b ^ (b >> gap)) & ~(factor_t'('1) << (n - gap));
      if (gap[0]) odd ^= pairs << (gap >> 1);
      else even ^= pairs << (gap >> 1);
    end
    for (int i = 0; i < n; i++) multiply |= product_t'({odd[i], even[i]}) << (i << 1);

    // a_i b_i goes to z^(i + j) for every j: once as itself, and once for each pair that it is in.
    for (int j = 0; j < n; j++) multiply ^= product_t'(factor_t'(a & b)) << j;
  endfunction

endpackage
