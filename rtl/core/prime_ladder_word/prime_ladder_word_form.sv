// Puts products before the ladder's program and after it, which change the form of its values.
// The multiplier divides by R. So a product with R^2 turns v into v * R, and one with 1 turns it back.
module prime_ladder_word_form
  import prime_ladder_pkg::*;
#(
    parameter operand_e RSquared = Zero
) (
    input  logic   clk_i,
    input  logic   rst_ni,
    input  logic   load_i,
    input  logic   written_i,    // op_o ends at this edge
    input  state_e state_i,
    input  op_t    op_i,         // what the ladder's program orders
    output op_t    op_o,
    output logic   converting_o  // the ladder's program must wait
);

  typedef enum logic [2:0] {None, Enter1, Enter2, Enter3, Enter4, Leave1, Leave2} form_e;

  form_e form_q, form_d;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) form_q <= None;
    else if (load_i) form_q <= Enter1;
    else if (written_i) form_q <= form_d;
  end

  always_comb begin
    unique case (form_q)
      Enter1: {op_o, form_d} = {mul(Px, Px, RSquared), Enter2};
      Enter2: {op_o, form_d} = {mul(Py, Py, RSquared), Enter3};
      Enter3: {op_o, form_d} = {mul(A, A, RSquared), Enter4};
      Enter4: {op_o, form_d} = {mul(B, B, RSquared), None};

      Leave1: {op_o, form_d} = {mul(X1, X1, One), Leave2};
      Leave2: {op_o, form_d} = {mul(X2, X2, One), None};

      default: begin
        // Where the set-up copies the constant 1, that must be converted too.
        op_o   = op_i.left == One ? mul(op_i.dest, One, RSquared) : op_i;  // @one
        form_d = state_i == Recover4 ? Leave1 : None;
      end
    endcase
  end

  assign converting_o = form_q inside {[Enter1 : Leave2]};

`ifndef SYNTHESIS
  StateIsLegal: assert property (@(posedge clk_i) disable iff (!rst_ni)
      form_q inside {[None : Leave2]});
`endif

endmodule
