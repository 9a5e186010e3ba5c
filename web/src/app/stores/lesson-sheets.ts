// Which exercise sheets are shown. With no students, there are none yet.
import { type SheetOrder, sheetsLink } from "../../formats/links/sheets.ts";
import { createLinkedStore, type LinkedStore } from "../linked-store.ts";

export const sheetOrder: LinkedStore<SheetOrder> = createLinkedStore<SheetOrder>({
  name: "sheets",
  format: sheetsLink,
  initial: () => ({ seed: "", students: [], print: "sheets" }),
  instead: ({ students }) => (students.length > 0 ? "The previous sheets are shown instead." : ""),
  isNewEntry: () => true,
});
