import type { ReactElement } from "react";
import {
  synthesisCommand,
  synthesised,
  synthesisTool,
  vendorGapText,
  vendorRows,
} from "../../../../analysis/comparison/published-multipliers.ts";
import { background } from "../../../../app/workers/clients.ts";
import { type Cost, gatesOf } from "../../../../circuit/cost.ts";
import { halvings } from "../../../../circuit/plan.ts";
import { count } from "../../../../formats/notation.ts";
import { type Column, Table } from "../../../kit/Table.tsx";
import { useResult } from "../state/use-result.ts";
import { costColumns, PlanLink } from "./columns.tsx";

const BITS = 163;
const KUMARI_LEAF = 41;

type Row = Cost & { readonly leaf: number; readonly mapped: { luts: number; lutLevels: number } };
const specFor = (leaf: number): { bits: number; plan: string; padded: boolean; modulus: null } => ({
  bits: BITS,
  plan: leaf === BITS ? "schoolbook" : `karatsuba/${leaf}`,
  padded: false,
  modulus: null,
});

async function measure(): Promise<Row[]> {
  const rows = halvings(BITS).map(async (leaf) => {
    const mapped = synthesised(BITS, specFor(leaf).plan);
    return mapped ? [{ ...(await background((api) => api.cost(specFor(leaf)))), leaf, mapped }] : [];
  });
  return (await Promise.all(rows)).flat();
}

const columns: Column<Row>[] = [
  { title: "Plan", value: ({ plan }) => plan, show: ({ leaf }) => <PlanLink spec={specFor(leaf)} /> },
  { title: "Leaf width", value: ({ leaf }) => leaf },
  costColumns.gates,
  costColumns.depth,
  { title: "Yosys LUTs", basis: "synthesised", value: ({ mapped }) => mapped.luts },
  { title: "LUT levels", basis: "synthesised", value: ({ mapped }) => mapped.lutLevels },
  { title: "Gates in a LUT", value: (row) => (gatesOf(row) / row.mapped.luts).toFixed(1) },
];

const vendorColumns: Column<(typeof vendorRows)[number]>[] = [
  { title: "Bits", value: ({ bits }) => bits },
  ...(["schoolbook", "karatsuba"] as const).flatMap((method): Column<(typeof vendorRows)[number]>[] => {
    const title = method === "schoolbook" ? "Schoolbook LUTs" : "Karatsuba LUTs";
    return [
      { title, basis: "Yosys", value: (row) => row[method].ours ?? "" },
      { title, basis: "published", value: (row) => row[method].theirs ?? "" },
    ];
  }),
];

export function LeafStudy(): ReactElement {
  const { value: rows } = useResult(measure, []);
  if (!rows) return <p role="status">Counting…</p>;
  const best = (figure: (row: Row) => number): Row =>
    rows.reduce((least, row) => (figure(row) < figure(least) ? row : least));
  const [fewestGates, fewestLuts] = [best(gatesOf), best(({ mapped }) => mapped.luts)];
  const paper = rows.find(({ leaf }) => leaf === KUMARI_LEAF) as Row;

  return (
    <div className="halves">
      <section>
        <h3>Three answers for {BITS} bits</h3>
        <p>
          <strong>Gates favour {fewestGates.leaf}-bit leaves,</strong> at {count(gatesOf(fewestGates))} gates. A split
          saves a quarter of a schoolbook’s gates, which grow with the square of the width, and adds about four XORs a
          bit. Below that width the XORs cost more than the split saves.
        </p>
        <p>
          <strong>LUTs favour {fewestLuts.leaf}-bit leaves,</strong> at {count(fewestLuts.mapped.luts)} LUTs. One LUT
          swallows three ANDs of a schoolbook leaf and the XORs that join them. Karatsuba’s sums each feed several
          places, so they pack worse, as the last column shows, and splitting stops paying sooner.
        </p>
        <p>
          <strong>Kumari et al. choose {KUMARI_LEAF}-bit leaves,</strong> where their schoolbook and their fully
          recursive Karatsuba need the same LUTs. But that comparison includes the wasteful last levels of the
          recursion. One more split, onto schoolbook leaves, still pays: their hybrid takes {count(paper.mapped.luts)}{" "}
          Yosys LUTs. What it buys is depth: {paper.xorDepth} XOR levels against {fewestLuts.xorDepth}.
        </p>
        <Table name="leaf widths" rows={rows} columns={columns} keyOf={({ plan }) => plan}>
          {synthesisTool}: {synthesisCommand}
        </Table>
      </section>
      <section>
        <h3>Yosys beside the vendor’s tools</h3>
        <Table name="vendor gap" rows={vendorRows} columns={vendorColumns} keyOf={({ bits }) => `${bits}`}>
          {vendorGapText} Theirs are from Tables 2 and 3, on a Virtex-7. The paper does not give the leaves of its
          Karatsuba; ours have 3 bits.
        </Table>
      </section>
    </div>
  );
}
