import type { ReactElement } from "react";
import {
  synthesisCommand,
  synthesised,
  synthesisTool,
  vendorRows,
} from "../../../../analysis/comparison/published-multipliers.ts";
import { STUDY_BITS as BITS, leafPlan } from "../../../../analysis/comparison/routed-findings.ts";
import { gatesOf } from "../../../../circuit/cost.ts";
import { ECP5, XILINX } from "../../../../circuit/device.ts";
import { halvings } from "../../../../circuit/plan.ts";
import { bareSpec } from "../../../../formats/links/workbench.ts";
import { count } from "../../../../formats/notation.ts";
import { Failure } from "../../../kit/Notice.tsx";
import { type Column, Table } from "../../../kit/Table.tsx";
import { useAsync } from "../../../kit/use-async.ts";
import { type Costed, costsQuestion } from "../../../views/comparison/costs.ts";
import { countColumns, planColumn, type TabProps } from "./columns.tsx";
import { RoutedLeaves } from "./RoutedLeaves.tsx";

const KUMARI_LEAF = 41;

const synthesisedLeaves = halvings(BITS).flatMap((leaf) => {
  const spec = bareSpec(BITS, leafPlan(BITS, leaf));
  const mapped = synthesised(BITS, spec.plan);
  return mapped ? { leaf, spec, mapped } : [];
});

type Row = Costed & (typeof synthesisedLeaves)[number];

const columns: Column<Row>[] = [
  planColumn(({ spec }) => spec),
  { title: "Leaf width", value: ({ leaf }) => leaf },
  countColumns.gates,
  countColumns.depth,
  { title: "Yosys LUTs", basis: "synthesised", value: ({ mapped }) => mapped.luts },
  { title: "LUT levels", basis: "synthesised", value: ({ mapped }) => mapped.lutLevels },
  { title: "Gates in a LUT", value: (row) => (gatesOf(row) / row.mapped.luts).toFixed(1) },
];

const vendorColumns: Column<(typeof vendorRows)[number]>[] = [
  { title: "Bits", value: ({ bits }) => bits },
  { title: "Schoolbook LUTs", basis: "Yosys", value: ({ schoolbook }) => schoolbook.ours },
  { title: "Schoolbook LUTs", basis: "published", value: ({ schoolbook }) => schoolbook.theirs },
  { title: "Karatsuba LUTs", basis: "Yosys", value: ({ karatsuba }) => karatsuba.ours },
  { title: "Karatsuba LUTs", basis: "published", value: ({ karatsuba }) => karatsuba.theirs },
];

function SynthesisedLeaves(): ReactElement {
  const costs = useAsync(
    costsQuestion(
      synthesisedLeaves.map(({ spec }) => spec),
      XILINX,
    ),
  );
  const rows = costs.value?.map((cost, i) => ({ ...cost, ...synthesisedLeaves[i] }) as Row);
  if (!rows) return costs.error ? <Failure {...costs} /> : <p role="status">Counting…</p>;
  const best = (figure: (row: Row) => number): Row =>
    rows.reduce((least, row) => (figure(row) < figure(least) ? row : least));
  const fewestGates = best(gatesOf);
  const fewestLuts = best(({ mapped }) => mapped.luts);
  const paper = rows.find(({ leaf }) => leaf === KUMARI_LEAF) as Row;

  return (
    <div className="halves">
      <section>
        <h3>Three answers for {BITS} bits, on Xilinx</h3>
        <p>
          <strong>Gates favour {fewestGates.leaf}-bit leaves,</strong> at {count(gatesOf(fewestGates))} gates. A split
          saves a quarter of a schoolbook’s gates, which grow with the square of the width, and adds about four XORs a
          bit. Below that width the XORs cost more than the split saves.
        </p>
        <p>
          <strong>LUTs favour {fewestLuts.leaf}-bit leaves,</strong> at {count(fewestLuts.mapped.luts)} LUTs. One LUT
          holds three ANDs of a schoolbook leaf and the XORs that join them. Karatsuba’s sums each feed several places,
          so they pack worse, as the last column shows, and splitting stops saving area sooner.
        </p>
        <p>
          <strong>Kumari et al. choose {KUMARI_LEAF}-bit leaves,</strong> where their schoolbook and their fully
          recursive Karatsuba need the same LUTs. But that comparison includes the wasteful last levels of the
          recursion. One more split, with schoolbook leaves, still saves LUTs: their hybrid takes{" "}
          {count(paper.mapped.luts)} Yosys LUTs. Its advantage is depth: {paper.xorDepth} XOR levels against{" "}
          {fewestLuts.xorDepth}.
        </p>
        <Table name="leaf widths" rows={rows} columns={columns}>
          {synthesisTool}: {synthesisCommand}
        </Table>
      </section>
      <section>
        <h3>Yosys beside the vendor’s tools</h3>
        <Table name="vendor gap" rows={vendorRows} columns={vendorColumns}>
          The published figures are from Kumari et al.’s Tables 2 and 3, on a Virtex-7. The paper does not give the
          leaves of its Karatsuba; ours have 3 bits.
        </Table>
      </section>
    </div>
  );
}

export function LeafStudy({ device }: TabProps): ReactElement {
  return (
    <div className="compare">
      {device === ECP5 && <RoutedLeaves />}
      <SynthesisedLeaves />
    </div>
  );
}
