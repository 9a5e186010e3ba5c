// A wide number times one word, in one cycle, in pieces of the size that DSP blocks take.
//
// The product of a piece is at most twice as wide as the piece. So those of the even pieces do
// not overlap, nor do those of the odd ones, and a single addition joins them all.
module word_multiplier #(
    parameter int M = 8,
    parameter int W = 4
) (
    input  logic [  M-1:0] wide_i,
    input  logic [  W-1:0] word_i,
    output logic [M+W-1:0] product_o
);

  localparam int Piece = W > 16 ? W : 16;
  localparam int NumPairs = (M + 2 * Piece - 1) / (2 * Piece);
  localparam int Padded = 2 * Piece * NumPairs;

  if (W == 1) begin : g_bit
    assign product_o = word_i ? {1'b0, wide_i} : '0;
  end else if (M <= Piece) begin : g_one_piece
    assign product_o = (M + W)'(wide_i) * (M + W)'(word_i);
  end else begin : g_pieces
    logic [Padded-1:0] wide, even, odd;
    assign wide = Padded'(wide_i);

    for (genvar at = 0; at < Padded; at = at + 2 * Piece) begin : g_pair
      assign even[at+:2*Piece] = (2 * Piece)'(wide[at+:Piece]) * (2 * Piece)'(word_i);
      assign odd[at+:2*Piece]  = (2 * Piece)'(wide[at+Piece+:Piece]) * (2 * Piece)'(word_i);
    end

    assign product_o = (M + W)'({{Piece{1'b0}}, even} + {odd, {Piece{1'b0}}});
  end

endmodule
