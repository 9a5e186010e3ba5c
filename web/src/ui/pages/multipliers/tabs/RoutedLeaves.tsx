import type { ReactElement } from "react";
import { leafPlan, routedLeaves, STUDY_BITS } from "../../../../analysis/comparison/routed-findings.ts";
import { halvings } from "../../../../circuit/plan.ts";
import type { Mapped, Timed } from "../../../../circuit/routed.ts";
import { significant } from "../../../../formats/cost-text.ts";
import { flowText } from "../../../../formats/device-text.ts";
import { bareSpec } from "../../../../formats/links/workbench.ts";
import { untimedLabel } from "../../../../formats/routing-text.ts";
import { type Column, Table } from "../../../kit/Table.tsx";
import { KaratsubaFindings } from "../../../views/comparison/KaratsubaFindings.tsx";
import { planColumn } from "./columns.tsx";

const rows = halvings(STUDY_BITS).flatMap((leaf) => {
  const routing = routedLeaves(STUDY_BITS, leaf);
  return routing ? { leaf, routing } : [];
});

type Row = (typeof rows)[number];

const timed = (title: string, figure: (routing: Mapped & Timed) => number): Column<Row> => ({
  title,
  basis: "routed",
  value: ({ routing }) => (routing.outcome === "routed" ? significant(figure(routing)) : untimedLabel(routing)),
});

const columns: Column<Row>[] = [
  planColumn(({ leaf }) => bareSpec(STUDY_BITS, leafPlan(STUDY_BITS, leaf))),
  { title: "LUT4s", basis: "synthesised", value: ({ routing }) => routing.luts },
  { title: "LUT levels", basis: "synthesised", value: ({ routing }) => routing.lutLevels },
  timed("Period, ns", ({ periodNs }) => periodNs),
  timed("On wires, ns", ({ routingNs }) => routingNs),
  timed("LUT4·µs", ({ luts, periodNs }) => (luts * periodNs) / 1000),
];

export function RoutedLeaves(): ReactElement {
  return (
    <div className="halves">
      <section>
        <h3>On the Lattice ECP5, after place and route</h3>
        <KaratsubaFindings />
      </section>
      <Table name="routed leaf widths" rows={rows} columns={columns}>
        At {STUDY_BITS} bits, not reduced. Placed and routed by {flowText}.
      </Table>
    </div>
  );
}
