import type { ReactElement } from "react";
import { vendorGapText } from "../../../analysis/comparison/published-multipliers.ts";
import { paretoFront } from "../../../circuit/cost.ts";
import { coreSynthesisTool, synthesisRows } from "../../../circuit/synthesis.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { count } from "../../../formats/notation.ts";
import { Chart, type Series } from "../../kit/Chart.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { estimateColumn, figureColumn, resourceColumn, spreadPoint, styleOf } from "../../views/comparison/columns.tsx";
import { fieldText, Inputs } from "./Inputs.tsx";
import { type Rival, useRivals } from "./state/use-rivals.ts";
import { Timing } from "./Timing.tsx";
import { Pending, Troubles } from "./Troubles.tsx";

/** What a design's count of LUTs does not tell. */
function remarksOn({ design, synthesis, outcome }: Rival): string[] {
  if (!synthesis) {
    const widths = synthesisRows.filter(({ id }) => id === design.id).map(({ bits }) => bits);
    return [
      `${design.title} has not been synthesised at this width${widths.length ? `, only at ${widths.join(", ")} bits` : ""}.`,
    ];
  }
  const { blockRams, memoryLuts, copied } = synthesis;
  const used = outcome?.units.multiplier ?? Number.POSITIVE_INFINITY;
  return [
    copied &&
      copied.copies > used &&
      `${design.title} holds ${copied.copies} multipliers, and its program here uses ${used}. Its area includes them all.`,
    blockRams > 0 && `${design.title} also has block RAM, which its area × time leaves out.`,
    memoryLuts > 0 && `${design.title} uses ${count(memoryLuts)} of its LUTs as memory.`,
    copied &&
      `In ${design.title}, one multiplier was mapped and then copied into its ${copied.copies} places, so nothing was optimised across their edges.`,
  ].filter((remark) => typeof remark === "string");
}

export function AreaTab(shown: Comparison): ReactElement {
  const rivals = useRivals(shown, false);
  const plotted = rivals.flatMap(({ design, synthesis, estimates }) =>
    synthesis && estimates ? { design, luts: synthesis.luts, ...estimates } : [],
  );
  const columns: Column<Rival>[] = [
    { title: "Design", value: ({ design }) => design.title },
    ...(["luts", "flipFlops", "blockRams", "levels"] as const).map(resourceColumn<Rival>),
    ...(rivals.some(({ synthesis }) => synthesis?.path.carryBlocks) ? [resourceColumn<Rival>("carries")] : []),
    figureColumn("Cycles", "simulated", ({ outcome }) => outcome?.cycles),
    ...(["mhz", "microseconds", "lutMilliseconds", "perLut"] as const).map(estimateColumn<Rival>),
  ];
  const seriesOf = (measure: "microseconds" | "perLut"): Series[] =>
    plotted.map((row) => ({
      title: row.design.title,
      style: styleOf(row.design.id),
      points: [spreadPoint(row.luts, row[measure])],
    }));
  const front = paretoFront(
    plotted,
    ({ luts }) => luts,
    ({ microseconds }) => microseconds.middle,
  ).map(({ luts, microseconds }) => ({ x: luts, y: microseconds.middle }));
  const x = { title: "Yosys LUTs, synthesised" };

  return (
    <>
      <Inputs {...shown} />
      <Pending rivals={rivals} until="outcome" />
      <Table name="table of area and time" rows={rivals} columns={columns} keyOf={({ design }) => design.id}>
        <Prose>{`All over ${fieldText(shown.curve)}, by ${coreSynthesisTool} for a Xilinx 7-series FPGA. ${vendorGapText} Yosys maps by heuristics, so a difference of one level means little. Time is for one point multiplication, and the last column is throughput per area.`}</Prose>
      </Table>
      <Troubles rivals={rivals} />
      {plotted.length > 0 && (
        <div className="halves">
          <Chart
            title="Area and time"
            x={x}
            y={{ title: "Time in µs, estimated" }}
            series={[
              ...seriesOf("microseconds"),
              {
                title: "None is both smaller and faster",
                style: 0,
                isGuide: true,
                points: front.length > 1 ? front : [],
              },
            ]}
          />
          <Chart
            title="Throughput per area"
            x={x}
            y={{ title: "Per second per LUT, estimated" }}
            series={seriesOf("perLut")}
          />
        </div>
      )}
      <ul className="note remarks">
        {rivals.flatMap(remarksOn).map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
      <Timing assumptions={shown.assumptions} />
    </>
  );
}
