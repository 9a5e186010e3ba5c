// The binary fields GF(2^m). An element is a polynomial in z of degree below m,
// and bit i of a vector is the coefficient of z^i.
package gf2m_pkg;

  localparam int TailWidth = 88;
  typedef logic [TailWidth-1:0] tail_t;

  function automatic tail_t z(int exponent);
    return tail_t'(1) << exponent;
  endfunction

  // The field polynomial is f = z^m + tail. Since f is 0 in the field, z^m = tail.
  function automatic tail_t field_tail(int m);
    case (m)
      4:       return z(1) | z(0);
      8:       return z(4) | z(3) | z(1) | z(0);
      16:      return z(5) | z(3) | z(1) | z(0);
      163:     return z(7) | z(6) | z(3) | z(0);
      233:     return z(74) | z(0);
      283:     return z(12) | z(7) | z(5) | z(0);
      409:     return z(87) | z(0);
      571:     return z(10) | z(5) | z(2) | z(0);
      default: return '0;
    endcase
  endfunction

endpackage
