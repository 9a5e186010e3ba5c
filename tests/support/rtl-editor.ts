// The Ladder's RTL editor as a user meets it, and some Verilog to put in it.
import { expect } from "@playwright/test";

/** Shift and add, on whole words. */
export const SHIFT_AND_ADD = `module gf2m_multiplier #(
    parameter int M         = 163,
    parameter int LeafWidth = 41
) (
    input  logic [M-1:0] a_i,
    input  logic [M-1:0] b_i,
    output logic [M-1:0] product_o
);
  logic [2*M-2:0] sum;
  always_comb begin
    sum = '0;
    for (int i = 0; i < M; i++) if (b_i[i]) sum = sum ^ ((2*M-1)'(a_i) << i);
  end
  gf2m_reduce #(.M(M)) u_reduce (.wide_i(sum), .reduced_o(product_o));
endmodule
`;
export const NO_SEMICOLON = SHIFT_AND_ADD.replace("sum = '0;", "sum = '0");
export const WITH_CARRIES = SHIFT_AND_ADD.replace("sum ^", "sum +");

export const MULTIPLIER = "rtl/field/gf2m_multiplier.sv";

/** For whatever may fetch Yosys first. */
export const PATIENT = { timeout: 60_000 };

export class EditorPage {
  constructor(page) {
    this.page = page;
    this.root = page.getByRole("region", { name: "RTL editor" });
    this.text = this.root.getByRole("textbox", { name: /\.s?v$/i });
    this.file = this.root.getByRole("combobox", { name: "File" });
    this.status = page.getByTestId("editor-status");
    this.problems = this.root.getByRole("list", { name: "Errors and warnings" });
    this.mark = page.getByTestId("modified");
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** From the Ladder, whatever view it shows. */
  async edit(file = MULTIPLIER) {
    await this.page.getByRole("tab", { name: "RTL source" }).click();
    await this.page.getByRole("button", { name: "Edit", exact: true }).click();
    await this.file.selectOption(file);
  }

  async write(text) {
    await this.text.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async run(text) {
    await this.write(text);
    await this.page.keyboard.press("ControlOrMeta+Enter");
    await this.expectRunning();
  }

  async expectRunning() {
    await expect(this.status).toHaveText("Your edits are running.", PATIENT);
    await expect(this.mark).toContainText("It was compiled in this browser");
    await expect(this.page.locator('[aria-busy="true"]')).toHaveCount(0);
  }

  /** By name: a text, or bytes. */
  open(files) {
    const given = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    }));
    return this.root.locator("input[type=file]").setInputFiles(given);
  }
}
