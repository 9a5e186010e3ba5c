// Columns and chart points that several tabs share.
import type { Estimates } from "../../../analysis/comparison/compared-designs.ts";
import type { Range } from "../../../circuit/cost.ts";
import type { Resources } from "../../../circuit/synthesis.ts";
import { designs } from "../../../cores/designs.ts";
import { rangeText } from "../../../formats/cost-text.ts";
import type { Series } from "../../kit/Chart.tsx";
import type { Column } from "../../kit/Table.tsx";

export function estimateColumn<Row extends { estimates?: Estimates }>(name: keyof Estimates): Column<Row> {
  const titles = {
    mhz: "Clock, MHz",
    microseconds: "Time, µs",
    lutMilliseconds: "Area × time, LUT·ms",
    perLut: "Throughput per LUT, 1/s",
  };
  return { title: titles[name], basis: "estimated", value: ({ estimates }) => estimates && rangeText(estimates[name]) };
}

const resources = {
  luts: ["LUTs", (row) => row.luts],
  flipFlops: ["Flip-flops", (row) => row.flipFlops],
  blockRams: ["Block RAMs", (row) => row.blockRams],
  levels: ["LUT levels", (row) => row.path.lutLevels],
  carries: ["Carry blocks on the path", (row) => row.path.carryBlocks],
} satisfies Record<string, [string, (row: Resources) => number]>;

export function resourceColumn<Row extends { synthesis: Resources | undefined }>(
  name: keyof typeof resources,
): Column<Row> {
  const [title, figure] = resources[name];
  return { title, basis: "synthesised", value: ({ synthesis }) => synthesis && figure(synthesis) };
}

export const spreadPoint = (x: number, { least, middle, most }: Range): Series["points"][number] => ({
  x,
  y: middle,
  spread: [least, most],
});

/** A design keeps its colour and marker in every chart. */
export const styleOf = (id: string): number => designs.findIndex((design) => design.id === id);
