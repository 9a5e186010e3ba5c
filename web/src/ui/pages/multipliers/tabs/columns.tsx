import type { ReactElement } from "react";
import { withSpec } from "../../../../app/stores/workbench.ts";
import { openDesign } from "../../../../app/stores/workbench-editor.ts";
import type { Counts } from "../../../../circuit/circuit.ts";
import { type Cost, gatesOf, isRouted } from "../../../../circuit/cost.ts";
import type { Device } from "../../../../circuit/device.ts";
import type { Workbench } from "../../../../formats/links/workbench.ts";
import { designOf, type Spec } from "../../../../formats/multiplier-spec.ts";
import { plural } from "../../../../formats/notation.ts";
import type { Column } from "../../../kit/Table.tsx";
import { areaTitle } from "../../../views/comparison/columns.tsx";

/** Without what changes as the user steps, so that the charts are not drawn again. */
export type TabProps = Omit<
  Workbench,
  "a" | "b" | "node" | "cycle" | "radix" | "step" | "tree" | "isSimple" | "present"
> & { readonly isOutdated: boolean };

/** A long plan is described rather than spelt out. */
export function shortPlan(spec: Spec): string {
  const { architecture } = designOf(spec);
  const { plan } = architecture;
  if (spec.plan.length <= 34 || !plan) return spec.plan;
  const clocking = architecture.kind === "combinational" ? "" : `${architecture.kind}@${architecture.size}, `;
  return `${clocking}${plan.method} … ${plural(plan.leaves, "leaf", "leaves")}`;
}

/** Opens a design as the tree. */
export function PlanLink({ spec, name = shortPlan(spec) }: { spec: Spec; name?: string }): ReactElement {
  function open(): void {
    openDesign(withSpec(spec));
    scrollTo(0, 0);
  }
  return (
    <button type="button" className="link plan" title={`Open ${spec.plan}`} onClick={open}>
      {name}
    </button>
  );
}

export const planColumn = <Row,>(specOf: (row: Row) => Spec): Column<Row> => ({
  title: "Plan",
  value: (row) => specOf(row).plan,
  show: (row) => <PlanLink spec={specOf(row)} />,
});

export const countColumns = {
  and: { title: "AND", basis: "counted", value: ({ and }) => and },
  xor: { title: "XOR", basis: "counted", value: ({ xor }) => xor },
  gates: { title: "Gates", basis: "counted", value: gatesOf },
  depth: { title: "XOR depth", basis: "counted", value: ({ xorDepth }) => xorDepth },
  flipFlops: { title: "Flip-flops", basis: "counted", value: ({ flipFlops }) => flipFlops },
  cycles: { title: "Cycles", basis: "counted", value: ({ cycles }) => cycles },
} satisfies Record<string, Column<Counts>>;

type Costs = readonly Pick<Cost, "routing">[];

/** Shorter than `costBasis`, for a table that has `basisColumns`. */
export const columnBasis = (costs: Costs): string => (costs.some(isRouted) ? "see Basis" : "estimated");

export const basisColumns = (costs: Costs): Column<Costs[number]>[] =>
  costs.some(isRouted) ? [{ title: "Basis", value: (row) => (isRouted(row) ? "routed" : "estimated") }] : [];

type CostColumn = Omit<Column<Cost>, "value"> & { value(row: Cost): number };

export const costColumnsOn = (
  device: Device,
  basis: string,
): typeof countColumns & Record<"luts" | "levels", CostColumn> => ({
  ...countColumns,
  luts: { title: areaTitle(device), basis, value: ({ luts }: Cost) => luts },
  levels: { title: "LUT levels", basis, value: ({ lutLevels }: Cost) => lutLevels },
});
