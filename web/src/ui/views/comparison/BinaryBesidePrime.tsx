import { Fragment, type ReactElement } from "react";
import {
  binaryRows,
  primeRows,
  type FieldMultiplier as Row,
  withEstimates,
} from "../../../analysis/comparison/field-multipliers.ts";
import { synthesisTool } from "../../../analysis/comparison/published-multipliers.ts";
import type { Assumptions } from "../../../circuit/cost.ts";
import { type Device, ECP5 } from "../../../circuit/device.ts";
import { coreSynthesisTool } from "../../../circuit/synthesis.ts";
import { flowText } from "../../../formats/device-text.ts";
import { Chart, type ChartProps, type Series } from "../../kit/Chart.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { areaTitle, clockColumn, estimateColumn, resourceColumn, spreadPoint, timeBasis } from "./columns.tsx";
import { useProductCycles } from "./use-product-cycles.ts";

const columnsOf = (kind: "binary" | "prime" | "montgomery", device: Device): Column<Row>[] => [
  { title: "Multiplier", value: ({ title }) => (kind === "montgomery" ? title.replace("Prime, ", "") : title) },
  { title: "Bits", value: ({ bits }) => bits },
  ...(["luts", "flipFlops", "levels"] as const).map((name) => resourceColumn<Row>(device, name)),
  ...(kind === "montgomery" ? [resourceColumn<Row>(device, "dsps")] : []),
  // Only the cores' runs for Xilinx record these.
  ...(kind === "prime" && device !== ECP5 ? [resourceColumn<Row>(device, "carries")] : []),
  { title: "Cycles", basis: kind === "binary" ? "counted" : "simulated", value: ({ cycles }) => cycles },
  clockColumn(device),
  estimateColumn(device, "microseconds"),
];

interface Props {
  readonly device: Device;
  readonly assumptions: Assumptions;
}

interface BinaryBesidePrimeParts {
  readonly failure: ReactElement;
  readonly charts: readonly ChartProps[];
  readonly tables: readonly { readonly title: string; readonly body: ReactElement }[];
}

/** The charts and tables apart, so that a stage can show them one at a time. */
export function useBinaryBesidePrime({ device, assumptions }: Props): BinaryBesidePrimeParts {
  const products = useProductCycles();
  const binary = binaryRows(device).map((row) => withEstimates(row, assumptions));
  const prime = primeRows(device, products.value).map((row) => withEstimates(row, assumptions));
  const serial = [...binary, ...prime].filter(({ isBitSerial }) => isBitSerial);
  const seriesOf = (point: (row: Row) => Series["points"][number] | undefined): Series[] =>
    [...new Set(serial.map(({ title }) => title))].map((title, style) => ({
      title,
      style,
      points: serial.filter((row) => row.title === title).flatMap((row) => point(row) ?? []),
    }));
  const x = { title: "Width of the field in bits", linear: true };

  const madeBy = (tool: string): string =>
    device === ECP5 ? `placed and routed by ${flowText}` : `synthesised by ${tool}`;
  const binaryTable = (
    <Table name="table of binary multipliers" rows={binary} columns={columnsOf("binary", device)}>
      The generated Verilog, with reduction, {madeBy(synthesisTool)}. Time is for one product.
    </Table>
  );
  const primeTable = (
    <Table
      name="table of prime multipliers"
      rows={prime.filter(({ isMontgomery }) => !isMontgomery)}
      columns={columnsOf("prime", device)}
      isIncomplete={!products.value}
    >
      Our RTL, {madeBy(coreSynthesisTool)}, with operands of full length. It stores both operands, while the binary
      multipliers store at most one. {device !== ECP5 && "A carry block is four bits of a carry chain. "}For equal
      security, compare 224 prime bits with 233 binary bits, and 256 with 283.
    </Table>
  );
  const montgomeryTable = (
    <Table
      name="table of Montgomery multipliers"
      rows={prime.filter(({ isMontgomery, bits }) => isMontgomery && bits === 256)}
      columns={columnsOf("montgomery", device)}
      isIncomplete={!products.value}
    >
      Our own designs, measured in the same way. The number in a name is the bits that a cycle reads. They take any odd
      modulus on a port, and conversions into Montgomery form are not counted.
    </Table>
  );

  return {
    failure: <Failure {...products} />,
    charts: [
      {
        title: "Area, at one bit a cycle",
        x,
        y: { title: `${areaTitle(device)}, synthesised`, linear: true },
        series: seriesOf(({ bits, synthesis }) => synthesis && { x: bits, y: synthesis.luts }),
      },
      {
        title: "Clock, at one bit a cycle",
        x,
        y: { title: `Clock in MHz, ${timeBasis(device)}`, linear: true },
        series: seriesOf(({ bits, estimates }) => estimates && spreadPoint(bits, estimates.mhz)),
      },
    ],
    tables: [
      { title: "Binary multipliers", body: binaryTable },
      { title: "Prime multipliers", body: primeTable },
      { title: "Montgomery multipliers", body: montgomeryTable },
    ],
  };
}

export default function BinaryBesidePrime(props: Props): ReactElement {
  const { failure, charts, tables } = useBinaryBesidePrime(props);
  return (
    <>
      {failure}
      <div className="halves leading-charts">
        {charts.map((chart) => (
          <Chart key={chart.title} {...chart} />
        ))}
      </div>
      {tables.map(({ title, body }) => (
        <Fragment key={title}>{body}</Fragment>
      ))}
    </>
  );
}
