// The prime fields GF(p). An element is an integer from 0 to p - 1.
package gfp_pkg;

  // One bit more than the widest prime has, since that prime is written with 2^521.
  typedef logic [521:0] prime_t;

  function automatic prime_t two_to(int exponent);
    return prime_t'(1) << exponent;
  endfunction

  // The prime of m bits: a toy, or one of NIST's five.
  function automatic prime_t prime(int m);
    case (m)
      8:       return 251;
      192:     return two_to(192) - two_to(64) - 1;
      224:     return two_to(224) - two_to(96) + 1;
      256:     return two_to(256) - two_to(224) + two_to(192) + two_to(96) - 1;
      384:     return two_to(384) - two_to(128) - two_to(96) + two_to(32) - 1;
      521:     return two_to(521) - 1;
      default: return '0;
    endcase
  endfunction

endpackage
