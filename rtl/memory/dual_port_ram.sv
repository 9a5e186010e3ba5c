// A synchronous true dual-port RAM, in the form that synthesis maps to block RAM.
//
// A word that is read appears after the clock edge. The ports are write-first: a word that is
// written appears there too, so a result can be used at once without being read back.
// The two ports must not touch the same word in a cycle in which either writes.
module dual_port_ram #(
    parameter  int Width     = 233,
    parameter  int Depth     = 12,
    localparam int AddrWidth = $clog2(Depth)
) (
    input  logic                 clk_i,
    input  logic                 en_a_i,
    input  logic                 we_a_i,
    input  logic [AddrWidth-1:0] addr_a_i,
    input  logic [    Width-1:0] din_a_i,
    output logic [    Width-1:0] dout_a_o,
    input  logic                 en_b_i,
    input  logic                 we_b_i,
    input  logic [AddrWidth-1:0] addr_b_i,
    input  logic [    Width-1:0] din_b_i,
    output logic [    Width-1:0] dout_b_o
);

  // Like the block RAM itself, these have no reset.
  (* ram_style = "block", no_rw_check *)
  logic [Width-1:0] words_q[Depth];
  logic [Width-1:0] dout_a_q, dout_b_q;

  // Both ports write words_q, which always_ff would forbid.
  always @(posedge clk_i) begin
    if (en_a_i) begin
      if (we_a_i) words_q[addr_a_i] <= din_a_i;
      dout_a_q <= we_a_i ? din_a_i : words_q[addr_a_i];
    end
  end

  always @(posedge clk_i) begin
    if (en_b_i) begin
      if (we_b_i) words_q[addr_b_i] <= din_b_i;
      dout_b_q <= we_b_i ? din_b_i : words_q[addr_b_i];
    end
  end

  assign dout_a_o = dout_a_q;
  assign dout_b_o = dout_b_q;

`ifndef SYNTHESIS
  PortsDoNotCollide: assert property (@(posedge clk_i)
      en_a_i && en_b_i && (we_a_i || we_b_i) |-> addr_a_i != addr_b_i);
`endif

endmodule
