import type { BinaryField } from "../../math/binary-field.ts";
import type { Design } from "../design.ts";
import { programText, readProgram } from "./listing.ts";
import { standardSchedule } from "./program.ts";

export const programmableLadder: Design<BinaryField> = {
  id: "programmable-ladder",
  title: "Programmable ladder",
  rtlTop: "programmable_ladder",
  field: "binary",
  fieldBits: [4, 8, 163, 233],
  program: {
    standard: standardSchedule,
    read: (text) => programText(readProgram(text)),
    fault: async (job) => (await import("./fault.ts")).faultOf(job),
  },
  load: async () => (await import("./index.ts")).createCore,
};

export const programmableLadders: readonly Design<BinaryField>[] = [programmableLadder];
