import type { BinaryField } from "../../math/binary-field.ts";
import type { Job } from "../core.ts";
import { type Design, fieldsOf } from "../design.ts";
import { constantTime, type DesignOption } from "../options.ts";
import { programText, readProgram } from "./listing.ts";
import { standardSchedule } from "./program.ts";

export const scheduleOption = {
  id: "schedule",
  kind: "program",
  title: "Schedule",
  param: "schedule",
  standard: standardSchedule,
  read: (text) => programText(readProgram(text)),
  fault: async (job: Job<BinaryField>): Promise<string | null> => (await import("./fault.ts")).faultOf(job),
} as const satisfies DesignOption;

export const programmableLadder: Design<BinaryField> = {
  id: "programmable-ladder",
  title: "Programmable ladder",
  about: "Runs a schedule that you write, in the schedule lab",
  rtlTop: "programmable_ladder",
  field: "binary",
  fields: fieldsOf("toy-4", "toy-8", "B-163", "B-233"),
  options: [constantTime, scheduleOption],
  loadHardware: async () => (await import("./hardware.ts")).createHardware,
  loadView: async () => (await import("./view/index.ts")).createView,
};
