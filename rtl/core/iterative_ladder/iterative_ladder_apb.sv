// The host's side: a 32-bit AMBA APB port without wait states.
//
//   0x00       write  a command_t, carried out in the next cycle
//   0x04       read   bit 0: running, bit 1: done, bit 2: the result is infinity
//   0x80 + 4i  both   word i of register K, lowest first
//
// Any other access sets pslverr_o, changes nothing and reads as 0. So does every access but a read
// of the status while the core runs, since K then holds the key that it is reading.
module iterative_ladder_apb
  import iterative_ladder_pkg::*;
#(
    parameter int M = 233
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         psel_i,
    input  logic         penable_i,
    input  logic         pwrite_i,
    input  logic [  7:0] paddr_i,
    // A field of under 32 bits has no use for the top of a word.
    // verilator lint_off UNUSEDSIGNAL
    input  logic [ 31:0] pwdata_i,
    // verilator lint_on UNUSEDSIGNAL
    output logic [ 31:0] prdata_o,
    output logic         pready_o,
    output logic         pslverr_o,
    input  logic         running_i,
    input  logic         done_i,
    input  logic         infinity_i,
    input  logic [M-1:0] k_i,
    output logic         k_write_o,
    output logic [M-1:0] k_o,        // K with the addressed word replaced
    output command_t     command_o
);

  localparam int Words = (M + 31) / 32;
  localparam logic [7:0] CommandAddress = 8'h00, StatusAddress = 8'h04, WordsAddress = 8'h80;

  command_t command_q;

  logic [Words-1:0] word_hit;
  logic [Words-1:0][31:0] words;
  logic access, command_hit, status_hit;

  assign access      = psel_i && penable_i;
  assign command_hit = paddr_i == CommandAddress && pwrite_i && !running_i;
  assign status_hit  = paddr_i == StatusAddress && !pwrite_i;
  assign words       = (32 * Words)'(k_i);

  for (genvar i = 0; i < Words; i++) begin : g_word
    assign word_hit[i] = paddr_i == WordsAddress + 8'(4 * i) && !running_i;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) command_q <= '0;
    else command_q <= access && command_hit ? pwdata_i[$bits(command_t)-1:0] : '0;
  end

  always_comb begin
    prdata_o = status_hit ? 32'({done_i && infinity_i, done_i, running_i}) : '0;
    k_o      = k_i;
    for (int i = 0; i < Words; i++) begin
      if (word_hit[i]) begin
        prdata_o = words[i];
        k_o      = k_i & ~(M'({32{1'b1}}) << 32 * i) | M'(pwdata_i) << 32 * i;
      end
    end
  end

  assign pready_o  = 1'b1;
  assign pslverr_o = access && !(command_hit || status_hit || word_hit != '0);
  assign k_write_o = access && pwrite_i && word_hit != '0;
  assign command_o = command_q;

`ifndef SYNTHESIS
  AccessFollowsSetUp: assert property (@(posedge clk_i) disable iff (!rst_ni)
      psel_i && !penable_i |=> psel_i && penable_i);
`endif

endmodule
