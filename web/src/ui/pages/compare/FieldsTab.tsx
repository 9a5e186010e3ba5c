import "../../kit/table.css";
import type { ReactElement } from "react";
import sweep from "../../../../../content/synthesis/multipliers.json" with { type: "json" };
import { type Estimates, estimatesOf } from "../../../analysis/comparison/entrants.ts";
import type { Assumptions } from "../../../circuit/cost.ts";
import { cyclesOf } from "../../../circuit/design.ts";
import { coreSynthesisTool, type Resources, synthesisOf } from "../../../circuit/synthesis.ts";
import { interleavedMultipliers } from "../../../cores/interleaved/design.ts";
import { type Comparison, paperLink } from "../../../formats/links/compare.ts";
import { PRIME_BENCH } from "../../../formats/links/modmul.ts";
import { designOf } from "../../../formats/multiplier-spec.ts";
import { Chart, type Series } from "../../kit/Chart.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { estimateColumn, figureColumn, resourceColumn, spreadPoint } from "../../views/comparison/columns.tsx";
import { PublishedTable } from "../../views/comparison/PublishedTable.tsx";
import { nistPrimeCurves, useProductCycles } from "./state/product-cycles.ts";
import { Timing } from "./Timing.tsx";

interface Row {
  readonly title: string;
  readonly bits: number;
  readonly synthesis: Resources | undefined;
  readonly cycles: number | undefined;
  readonly estimates: Estimates | undefined;
}

/** From the workbench's Yosys runs, with reduction. The first takes one bit a cycle, as the prime multipliers do. */
const binaryPlans = ["bit-serial", "digit-serial@24", "karatsuba/30"];

const binaryRows = binaryPlans.flatMap((plan) =>
  sweep.rows
    .filter((row) => row.plan === plan && row.poly && row.bits >= 163)
    .map(({ bits, luts, flipFlops, lutLevels }) => ({
      title: `Binary, ${plan}`,
      bits,
      cycles: cyclesOf(designOf({ bits, plan, padded: false, modulus: null })),
      synthesis: {
        luts,
        flipFlops,
        memoryLuts: 0,
        carryBlocks: 0,
        blockRams: 0,
        path: { lutLevels, carryBlocks: 0, fixedNs: 0 },
      },
    })),
);

const columnsOf = (kind: "binary" | "prime"): Column<Row>[] => [
  { title: "Multiplier", value: ({ title }) => title },
  { title: "Bits", value: ({ bits }) => bits },
  ...(["luts", "flipFlops", "levels"] as const).map(resourceColumn<Row>),
  // The workbench's Yosys runs record LUTs only.
  ...(kind === "prime" ? [resourceColumn<Row>("carries")] : []),
  figureColumn("Cycles", kind === "prime" ? "simulated" : "counted", ({ cycles }) => cycles),
  ...(["mhz", "microseconds"] as const).map(estimateColumn<Row>),
];

export function BinaryBesidePrime({ assumptions }: { assumptions: Assumptions }): ReactElement {
  const products = useProductCycles();
  const timed = (row: Omit<Row, "estimates">): Row => ({
    ...row,
    estimates: row.synthesis && row.cycles ? estimatesOf(row.synthesis, row.cycles, assumptions) : undefined,
  });
  const binary = binaryRows.map(timed);
  const prime = interleavedMultipliers.flatMap(({ id }) =>
    nistPrimeCurves.map(({ field: { bits } }) =>
      timed({ title: `Prime, ${id}`, bits, synthesis: synthesisOf(id, bits), cycles: products.cyclesOf(id, bits) }),
    ),
  );
  const serial = [...binary.filter(({ bits, cycles }) => cycles === bits), ...prime];
  const seriesOf = (point: (row: Row) => Series["points"][number] | undefined): Series[] =>
    [...new Set(serial.map(({ title }) => title))].map((title, style) => ({
      title,
      style,
      points: serial.filter((row) => row.title === title).flatMap((row) => point(row) ?? []),
    }));
  const x = { title: "Width of the field in bits", linear: true };
  const keyOf = ({ title, bits }: Row): string => `${title} ${bits}`;

  return (
    <>
      {products.error && (
        <p className="message" data-kind="error" role="alert">
          {products.error}
        </p>
      )}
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
      <Table name="table of binary multipliers" rows={binary} columns={columnsOf("binary")} keyOf={keyOf}>
        The workbench’s Verilog with reduction, by {sweep.tool}. Time is for one product.
      </Table>
      <Table name="table of prime multipliers" rows={prime} columns={columnsOf("prime")} keyOf={keyOf}>
        Our RTL, by {coreSynthesisTool}, on operands of full length. It stores both operands, where the binary ones
        store one at most. A carry block is four bits of a carry chain. For like security, set 224 prime bits beside 233
        binary ones, and 256 beside 283.
      </Table>
    </>
  );
}

export function FieldsTab({ assumptions }: Comparison): ReactElement {
  return (
    <>
      <p className="lead">
        <strong>Why a binary field is cheaper in hardware.</strong>{" "}
        <Prose>
          To take in one bit of an operand, a multiplier doubles, adds and reduces. In a binary field that is a shift
          and a few XORs, and no bit waits for its neighbour, so a wider field does not slow the clock. In a prime field
          it is an addition and two trial subtractions, of $p$ and $2p$, and each has a carry that must cross the whole
          word.
        </Prose>{" "}
        <a href={PRIME_BENCH}>Step through a prime multiplier</a>, or see{" "}
        <a href={paperLink("islam")}>the published figures beside ours</a>.
      </p>
      <BinaryBesidePrime assumptions={assumptions} />
      <Timing assumptions={assumptions} />
      <h2 className="part">As published</h2>
      {[2, 3, 4].map((table) => (
        <PublishedTable key={table} paper="islam" table={table} />
      ))}
    </>
  );
}
