import { expect } from "./site.ts";

/** The schedule lab as a user meets it. */
export class Lab {
  constructor(page) {
    this.page = page;
    this.root = page.getByRole("region", { name: "Schedule editor" });
    this.text = this.root.getByRole("textbox", { name: "Schedule as text" });
    this.feedback = this.root.getByRole("status", { name: "Feedback" });
    this.score = this.root.getByRole("row", { name: "This schedule" });
  }

  async open(fields = "curve=toy-4&k=9") {
    await this.page.goto(`#/ladder?v=1&design=programmable-ladder&tab=lab&${fields}&cycle=0`);
    await expect(this.text).toBeVisible();
  }

  cell(cycle, unit) {
    return this.root.getByRole("textbox", { name: `Cycle ${cycle}, ${unit}`, exact: true });
  }

  button(name) {
    return this.root.getByRole("button", { name });
  }

  pick(name, option) {
    return this.root.getByRole("combobox", { name }).selectOption(option);
  }
}
