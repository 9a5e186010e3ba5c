// A product in GF(2^M) by Karatsuba's method spread over time, after Peter and Langendoerfer.
// The operands are cut into 2, 4 or 8 segments, and one core as wide as a segment forms the
// 3, 9 or 27 partial products, one a cycle.
//
// Both operands arrive on operand_i: the first with stage_i, at any time, and the second with
// start_i, while ready_o is high. A product stays on product_o until the first cycle of the next
// one has ended, so products can follow one another without a gap.
module iterative_multiplier #(
    parameter int M        = 233,
    parameter int Segments = 4
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic [M-1:0] operand_i,
    input  logic         stage_i,
    input  logic         start_i,
    input  logic         accumulate_i,  // with start_i: add the new product to the last one
    output logic         busy_o,
    output logic         ready_o,       // idle, or in a product's last cycle
    output logic [M-1:0] product_o
);

  localparam int Levels = $clog2(Segments);
  localparam int Steps = 3 ** Levels;
  localparam int StepWidth = $clog2(Steps);
  localparam int Positions = 2 * Segments - 1;

  // The paper's widths. A small field takes small leaves, so that its core is still a tree.
  localparam int PaddedWidth = M == 163 ? 192 : M == 233 ? 256 : M == 571 ? 640 : M;
  localparam int CoreWidth = (PaddedWidth + Segments - 1) / Segments;
  localparam int LeafWidth = CoreWidth < 16 ? (CoreWidth + 3) / 4 : 4;

  if (Segments < 2 || Segments != 2 ** Levels) begin : g_bad_segments
    $error("Segments must be a power of two from 2 up, not %0d", Segments);
  end

  typedef struct packed {
    logic [Segments-1:0]  selection;  // bit j: segment j is part of each factor
    logic [Positions-1:0] position;   // bit j: the core's product is added j segments up
  } words_t;

  // With t for a shift by half the operand, one level of Karatsuba is
  //   a b = low (1 + t) + high (t + t^2) + mixed t.
  // Each digit of the step's number, in base 3, picks one of those terms for its level.
  function automatic words_t words_of(int step);
    logic [Segments-1:0] s;
    logic [Positions-1:0] p;
    s = Segments'(1);
    p = Positions'(1);
    for (int level = 0; level < Levels; level++) begin
      int t;
      t = 2 ** level;
      case (step / 3 ** level % 3)
        0:       begin                   p = p ^ (p << t);            end
        1:       begin s = s << t;       p = (p << t) ^ (p << 2 * t); end
        default: begin s = s ^ (s << t); p = p << t;                  end
      endcase
    end
    return {s, p};
  endfunction

  logic [M-1:0] staged_q, a_q, b_q, acc_q, acc_d;
  logic [StepWidth-1:0] step_q;
  logic busy_q, accumulate_q;

  words_t words[2**StepWidth];
  logic [Segments-1:0] selection;
  logic [Positions-1:0] position;
  logic [CoreWidth-1:0] a_factor, b_factor;
  logic [2*CoreWidth-2:0] partial;
  logic [2*M-2:0] placed;
  logic [M-1:0] reduced;
  logic keep;

  for (genvar step = 0; step < 2 ** StepWidth; step++) begin : g_words
    localparam words_t Words = step < Steps ? words_of(step) : '0;
    assign words[step] = Words;
  end

  // An idle core sees zeros, so its gates keep still.
  assign {selection, position} = busy_q ? words[step_q] : '0;

  function automatic logic [CoreWidth-1:0] selected(logic [M-1:0] operand);
    selected = '0;
    for (int j = 0; j < Segments; j++) begin
      if (selection[j]) selected ^= CoreWidth'(operand >> j * CoreWidth);
    end
  endfunction

  always_comb a_factor = selected(a_q);
  always_comb b_factor = selected(b_q);

  hraik_multiplier #(.N(CoreWidth), .LeafWidth(LeafWidth)) u_core (
      .a_i(a_factor), .b_i(b_factor), .p_o(partial)
  );

  // Whatever lands above z^(2M-2) cancels by the last step, so it is never formed.
  always_comb begin
    placed = '0;
    for (int j = 0; j < Positions; j++) begin
      if (position[j]) placed ^= (2 * M - 1)'(partial) << j * CoreWidth;
    end
  end

  // Reducing in every cycle keeps the accumulator at M bits instead of 2M - 1.
  gf2m_reduce #(.M(M)) u_reduce (.wide_i(placed), .reduced_o(reduced));

  assign keep  = step_q != '0 || accumulate_q;
  assign acc_d = keep ? acc_q ^ reduced : reduced;  // @accumulate

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      staged_q     <= '0;
      a_q          <= '0;
      b_q          <= '0;
      acc_q        <= '0;
      step_q       <= '0;
      busy_q       <= 1'b0;
      accumulate_q <= 1'b0;
    end else begin
      if (stage_i) staged_q <= operand_i;
      if (start_i) begin
        a_q          <= staged_q;
        b_q          <= operand_i;
        accumulate_q <= accumulate_i;
      end
      if (busy_q) acc_q <= acc_d;
      step_q <= ready_o ? '0 : step_q + 1'b1;
      busy_q <= start_i || !ready_o;
    end
  end

  assign busy_o    = busy_q;
  assign ready_o   = !busy_q || step_q == StepWidth'(Steps - 1);
  assign product_o = acc_q;

`ifndef SYNTHESIS
  StartWhenReady: assert property (@(posedge clk_i) disable iff (!rst_ni)
      start_i |-> ready_o);

  StepIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      step_q < StepWidth'(Steps));
`endif

endmodule
