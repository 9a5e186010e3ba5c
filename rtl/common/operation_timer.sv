// Times a core that does one operation at a time. A product is started, waited for, and then
// written. Anything else takes one cycle.
module operation_timer (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic active_i,    // an operation is ordered
    input  logic multiply_i,  // and it is a product
    input  logic mul_busy_i,
    output logic mul_start_o,
    output logic write_en_o   // the operation ends at this edge
);

  logic waiting_q;  // the multiplier has been started for this operation

  always_ff @(posedge clk_i) begin
    if (!rst_ni) waiting_q <= 1'b0;
    else waiting_q <= !write_en_o && (waiting_q || mul_start_o);
  end

  assign mul_start_o = multiply_i && !waiting_q;
  assign write_en_o  = multiply_i ? waiting_q && !mul_busy_i : active_i;

endmodule
