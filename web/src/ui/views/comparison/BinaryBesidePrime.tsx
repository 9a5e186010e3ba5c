import type { ReactElement } from "react";
import {
  binaryRows,
  primeRows,
  type FieldMultiplier as Row,
  withEstimates,
} from "../../../analysis/comparison/field-multipliers.ts";
import { synthesisTool } from "../../../analysis/comparison/published-multipliers.ts";
import type { Assumptions } from "../../../circuit/cost.ts";
import { coreSynthesisTool } from "../../../circuit/synthesis.ts";
import { Chart, type Series } from "../../kit/Chart.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { estimateColumn, resourceColumn, spreadPoint } from "./columns.tsx";
import { useProductCycles } from "./use-product-cycles.ts";

const columnsOf = (kind: "binary" | "prime"): Column<Row>[] => [
  { title: "Multiplier", value: ({ title }) => title },
  { title: "Bits", value: ({ bits }) => bits },
  ...(["luts", "flipFlops", "levels"] as const).map(resourceColumn<Row>),
  // The workbench's Yosys runs record LUTs only.
  ...(kind === "prime" ? [resourceColumn<Row>("carries")] : []),
  { title: "Cycles", basis: kind === "prime" ? "simulated" : "counted", value: ({ cycles }) => cycles },
  ...(["mhz", "microseconds"] as const).map(estimateColumn<Row>),
];

export default function BinaryBesidePrime({ assumptions }: { assumptions: Assumptions }): ReactElement {
  const products = useProductCycles();
  const binary = binaryRows.map((row) => withEstimates(row, assumptions));
  const prime = primeRows(products.value).map((row) => withEstimates(row, assumptions));
  const serial = [...binary.filter(({ bits, cycles }) => cycles === bits), ...prime];
  const seriesOf = (point: (row: Row) => Series["points"][number] | undefined): Series[] =>
    [...new Set(serial.map(({ title }) => title))].map((title, style) => ({
      title,
      style,
      points: serial.filter((row) => row.title === title).flatMap((row) => point(row) ?? []),
    }));
  const x = { title: "Width of the field in bits", linear: true };

  return (
    <>
      <Failure {...products} />
      <div className="halves">
        <Chart
          title="Area, at one bit a cycle"
          x={x}
          y={{ title: "Yosys LUTs, synthesised", linear: true }}
          series={seriesOf(({ bits, synthesis }) => synthesis && { x: bits, y: synthesis.luts })}
        />
        <Chart
          title="Clock, at one bit a cycle"
          x={x}
          y={{ title: "Clock in MHz, estimated", linear: true }}
          series={seriesOf(({ bits, estimates }) => estimates && spreadPoint(bits, estimates.mhz))}
        />
      </div>
      <Table name="table of binary multipliers" rows={binary} columns={columnsOf("binary")}>
        The workbench’s Verilog with reduction, by {synthesisTool}. Time is for one product.
      </Table>
      <Table name="table of prime multipliers" rows={prime} columns={columnsOf("prime")} isIncomplete={!products.value}>
        Our RTL, by {coreSynthesisTool}, on operands of full length. It stores both operands, where the binary ones
        store one at most. A carry block is four bits of a carry chain. For like security, set 224 prime bits beside 233
        binary ones, and 256 beside 283.
      </Table>
    </>
  );
}
