// Columns and chart points that several tabs share.

import type { Estimates } from "../../../analysis/comparison/compared-designs.ts";
import type { Range } from "../../../circuit/cost.ts";
import { type Device, ECP5, lutName } from "../../../circuit/device.ts";
import type { OnDevice } from "../../../circuit/synthesis.ts";
import { designs } from "../../../cores/designs.ts";
import { rangeText, significant } from "../../../formats/cost-text.ts";
import { untimedLabel } from "../../../formats/routing-text.ts";
import type { Series } from "../../kit/Chart.tsx";
import type { Column } from "../../kit/Table.tsx";

/** Where the time of a whole design comes from, if it is not one of the workbench's. */
export const timeBasis = (device: Device): string => (device === ECP5 ? "routed" : "estimated");

export const areaTitle = (device: Device): string => (device === ECP5 ? "LUT4s" : "Yosys LUTs");

/** On the ECP5 it is one figure. On Xilinx it is a range: one cell on the screen, and a column for each of `ends` in a file. */
export function rangeColumn<Row>(
  device: Device,
  title: string,
  rangeOf: (row: Row) => Range | undefined,
  ends: readonly (keyof Range)[] = ["least", "most"],
): Column<Row> {
  const basis = timeBasis(device);
  const cell =
    (write: (range: Range) => string | number): Column<Row>["value"] =>
    (row) => {
      const range = rangeOf(row);
      return range && write(range);
    };
  if (device === ECP5) return { title, basis, value: cell(({ middle }) => significant(middle)) };
  const parts = ends.map((end) => ({
    title: `${title}, ${end}`,
    basis,
    value: cell((range) => significant(range[end])),
  }));
  return { title, basis, value: cell(rangeText), parts };
}

const estimateTitles = (lut: string): Record<keyof Estimates, string> => ({
  mhz: "Clock, MHz",
  microseconds: "Time, µs",
  lutMilliseconds: `Area × time, ${lut}·ms`,
  perLut: `Throughput per ${lut}, 1/s`,
});

export const estimateColumn = <Row extends { estimates?: Estimates }>(
  device: Device,
  name: keyof Estimates,
  ends?: readonly (keyof Range)[],
): Column<Row> =>
  rangeColumn(device, estimateTitles(lutName(device))[name], ({ estimates }) => estimates?.[name], ends);

/** Says why there is none, where place and route failed. */
export function clockColumn<Row extends { estimates?: Estimates; synthesis: OnDevice | undefined }>(
  device: Device,
): Column<Row> {
  const column = estimateColumn<Row>(device, "mhz");
  return { ...column, value: (row) => column.value(row) ?? missingClock(row.synthesis) };
}

export const missingClock = (design: OnDevice | undefined): string | undefined =>
  design?.routing && design.routing.outcome !== "routed" ? untimedLabel(design.routing) : undefined;

const resources = {
  luts: ["LUTs", (row) => row.luts],
  flipFlops: ["Flip-flops", (row) => row.flipFlops],
  blockRams: ["Block RAMs", (row) => row.blockRams],
  dsps: ["DSP blocks", (row) => row.dsps ?? 0],
  levels: ["LUT levels", (row) => row.path.lutLevels],
  carries: ["Carry blocks on the path", (row) => row.path.carryBlocks],
} satisfies Record<string, [string, (row: OnDevice) => number | undefined]>;

export function resourceColumn<Row extends { synthesis: OnDevice | undefined }>(
  device: Device,
  name: keyof typeof resources,
): Column<Row> {
  const [title, figure] = resources[name];
  return {
    title: name === "luts" ? `${lutName(device)}s` : title,
    basis: "synthesised",
    value: ({ synthesis }) => synthesis && figure(synthesis),
  };
}

/** The kind of block that has a column. Only binary cores have RAM, and only prime ones DSP blocks. */
export const blocksAmong = (rows: readonly { synthesis: OnDevice | undefined }[]): "dsps" | "blockRams" =>
  rows.some(({ synthesis }) => synthesis?.dsps) ? "dsps" : "blockRams";

export const spreadPoint = (x: number, { least, middle, most }: Range): Series["points"][number] => ({
  x,
  y: middle,
  spread: least === most ? undefined : [least, most],
});

/** A design keeps its colour and marker in every chart. */
export const styleOf = (id: string): number => designs.findIndex((design) => design.id === id);
