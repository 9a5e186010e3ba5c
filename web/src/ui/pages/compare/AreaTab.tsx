import type { ReactElement } from "react";
import type { DesignResult } from "../../../analysis/comparison/compared-designs.ts";
import { vendorGapText } from "../../../analysis/comparison/published-multipliers.ts";
import { seedSpread } from "../../../analysis/comparison/routed-findings.ts";
import { paretoFront } from "../../../circuit/cost.ts";
import { ECP5, lutName } from "../../../circuit/device.ts";
import { coreSynthesisTool, hasClock } from "../../../circuit/synthesis.ts";
import { percent } from "../../../formats/cost-text.ts";
import { flowText } from "../../../formats/device-text.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { fieldText } from "../../../formats/notation.ts";
import { Chart, type ChartProps, type Series } from "../../kit/Chart.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import {
  areaTitle,
  blocksAmong,
  clockColumn,
  estimateColumn,
  resourceColumn,
  spreadPoint,
  styleOf,
  timeBasis,
} from "../../views/comparison/columns.tsx";
import {
  useVendorPoints,
  VendorResults,
  type VendorScope,
  vendorSeries,
} from "../../views/comparison/VendorResults.tsx";
import { Inputs } from "./Inputs.tsx";
import { RoutedFindings } from "./RoutedFindings.tsx";
import { PendingRuns, RunProblems } from "./RunStatus.tsx";
import { remarksOn } from "./remarks.ts";
import { chartSlide, Job, Slides } from "./Slides.tsx";
import { Timing } from "./Timing.tsx";
import { useDesignResults } from "./use-design-results.ts";

const seedText = `In ${seedSpread.designs} multipliers that were tried with other seeds, the period moved by up to ${percent(seedSpread.most)}.`;

const FINDINGS = "What place and route shows";

export function AreaTab(shown: Comparison): ReactElement {
  const runs = useDesignResults(shown, false);
  const { results, isIncomplete } = runs;
  const { device } = shown;
  const vendorScope: VendorScope = {
    kind: "core",
    bits: shown.curve.field.bits,
    designs: results.map(({ design, outcome }) => ({ id: design.id, name: design.title, cycles: outcome?.cycles })),
  };
  const vendor = useVendorPoints(vendorScope);
  const plotted = results.flatMap(({ design, synthesis, estimates }) =>
    synthesis && estimates ? { design, luts: synthesis.luts, ...estimates } : [],
  );
  const name: Column<DesignResult> = { title: "Design", value: ({ design }) => design.title };
  const areaColumns: Column<DesignResult>[] = [
    ...(["luts", "flipFlops", blocksAmong(results), "levels"] as const).map((figure) =>
      resourceColumn<DesignResult>(device, figure),
    ),
    ...(results.some(({ synthesis }) => synthesis?.path.carryBlocks)
      ? [resourceColumn<DesignResult>(device, "carries")]
      : []),
  ];
  const timeColumns: Column<DesignResult>[] = [
    { title: "Cycles", basis: "simulated", value: ({ outcome }) => outcome?.cycles },
    clockColumn(device),
    ...(["microseconds", "lutMilliseconds", "perLut"] as const).map((figure) =>
      estimateColumn<DesignResult>(device, figure),
    ),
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
  const { field } = shown.curve;
  const fieldName = field.kind === "binary" ? `$${fieldText(field)}$` : `a prime field of ${field.bits} bits`;
  const x = { title: `${areaTitle(device)}, synthesised` };
  const charts: ChartProps[] = [
    {
      title: "Area and time",
      x,
      y: { title: `Time in µs, ${timeBasis(device)}` },
      series: [
        ...seriesOf("microseconds"),
        ...vendorSeries(vendor, (ns) => ns / 1000),
        { title: "Pareto front", style: 0, isGuide: true, points: front.length > 1 ? front : [] },
      ],
    },
    {
      title: "Throughput per area",
      x,
      y: { title: `Throughput per ${lutName(device)} in 1/s, ${timeBasis(device)}` },
      series: [...seriesOf("perLut"), ...vendorSeries(vendor, (ns, luts) => 1e9 / (ns * luts))],
    },
  ];
  const areaNote =
    device === ECP5
      ? `All are over ${fieldName}, placed and routed by ${flowText}. ${seedText}`
      : `All are over ${fieldName}, synthesised by ${coreSynthesisTool} for a Xilinx 7-series FPGA. ${vendorGapText} Its mapping is heuristic, so a difference of one LUT level means little.`;
  const timeNote = "Time is for one point multiplication.";
  const table = (columns: readonly Column<DesignResult>[], note: string): ReactElement => (
    <>
      <PendingRuns {...runs} />
      <Table name="table of area and time" rows={results} columns={[name, ...columns]} isIncomplete={isIncomplete}>
        <Prose>{note}</Prose>
      </Table>
      <RunProblems {...runs} />
    </>
  );
  const findings = <RoutedFindings results={isIncomplete ? [] : results} curve={shown.curve} />;

  if (shown.slide !== null) {
    const isPlottable = results.some(({ synthesis, refusal }) => hasClock(synthesis) && !refusal);
    const slides = [
      ...(isPlottable ? charts.map(chartSlide) : []),
      { title: "Area", body: table(areaColumns, areaNote) },
      { title: "Time", body: table(timeColumns, timeNote) },
      ...(device === ECP5 ? [{ title: FINDINGS, body: findings }] : []),
    ];
    return <Slides given={<Job {...shown} />} slides={slides} />;
  }

  return (
    <>
      <Inputs {...shown} />
      {table([...areaColumns, ...timeColumns], `${areaNote} ${timeNote}`)}
      {charts[0]?.series.some(({ points }) => points.length > 0) && (
        <div className="halves leading-charts">
          {charts.map((chart) => (
            <Chart key={chart.title} {...chart} />
          ))}
        </div>
      )}
      <VendorResults {...vendorScope} />
      <ul className="note remarks">
        {results
          .flatMap((result) => remarksOn(result, device))
          .map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
      </ul>
      <Timing {...shown} />
      {device === ECP5 && (
        <>
          <h2 className="part">{FINDINGS}</h2>
          {findings}
        </>
      )}
    </>
  );
}
