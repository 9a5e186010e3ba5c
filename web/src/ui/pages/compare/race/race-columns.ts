// The race as a file: its end, wherever the slider stands.

import type { DesignResult, Estimates } from "../../../../analysis/comparison/compared-designs.ts";
import type { Device } from "../../../../circuit/device.ts";
import type { CsvColumn } from "../../../../formats/table-csv.ts";
import { estimateColumn, resourceColumn } from "../../../views/comparison/columns.tsx";

/** The race is run on the middle of each range. */
const withMiddle = (device: Device, name: keyof Estimates): CsvColumn<DesignResult> =>
  estimateColumn(device, name, ["least", "middle", "most"]);

export const raceColumns = (device: Device, results: readonly DesignResult[]): CsvColumn<DesignResult>[] => [
  { title: "Design", value: ({ design }) => design.title },
  { title: "Cycles", basis: "simulated", value: ({ outcome }) => outcome?.cycles },
  withMiddle(device, "microseconds"),
  ...(["luts", "blockRams"] as const).map((name) => resourceColumn<DesignResult>(device, name)),
  withMiddle(device, "lutMilliseconds"),
  { title: "Agrees with the model", value: ({ outcome }) => outcome && (outcome.agrees ? "yes" : "no") },
  { title: "Refusal", value: ({ refusal }) => refusal },
  ...(results.some(({ synthesis }) => synthesis?.dsps) ? [resourceColumn<DesignResult>(device, "dsps")] : []),
];
