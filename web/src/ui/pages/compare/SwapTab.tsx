import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Estimates } from "../../../analysis/comparison/compared-designs.ts";
import { ownPlan, type SwapRow as Row, swapRefusal, swapRows } from "../../../analysis/comparison/swap.ts";
import { comparison } from "../../../app/stores/comparison.ts";
import { linkToSpec, workbench } from "../../../app/stores/workbench.ts";
import { type Device, ECP5, lutName } from "../../../circuit/device.ts";
import { parseArchitecture } from "../../../circuit/plan-text.ts";
import { levelErrorText, lutErrorText, significant } from "../../../formats/cost-text.ts";
import { routedErrorText } from "../../../formats/device-text.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { carriedAssumptions } from "../../../formats/links/workbench.ts";
import type { Spec } from "../../../formats/multiplier-spec.ts";
import { count, plural, shorten } from "../../../formats/notation.ts";
import { Chart, type ChartProps } from "../../kit/Chart.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { useAsyncEach } from "../../kit/use-async.ts";
import { ValueField } from "../../kit/ValueField.tsx";
import { areaTitle, estimateColumn, spreadPoint, styleOf } from "../../views/comparison/columns.tsx";
import { costQuestion } from "../../views/comparison/costs.ts";
import { InCores } from "./InCores.tsx";
import { Inputs } from "./Inputs.tsx";
import { PendingRuns, RunProblems } from "./RunStatus.tsx";
import { chartSlide, Job, Slides } from "./Slides.tsx";
import { Timing } from "./Timing.tsx";
import { useDesignResults } from "./use-design-results.ts";

const figure = (title: string, basis: string, of: (row: Row) => number): Column<Row> => ({
  title,
  basis: `${basis}; ≈ estimated`,
  value: of,
  show: (row) => `${row.isSwapped ? "≈ " : ""}${count(of(row))}`,
  parts: [
    { title, value: of },
    { title: `Basis of ${title}`, value: ({ isSwapped }) => (isSwapped ? "estimated" : basis) },
  ],
});

function timeColumn(device: Device, name: keyof Estimates): Column<Row> {
  const column = estimateColumn<Row>(device, name);
  return device === ECP5
    ? figure(column.title, "routed", ({ estimates }) => significant(estimates[name].middle))
    : column;
}

const columnsOn = (device: Device): Column<Row>[] => [
  {
    title: "Design",
    value: ({ design, isSwapped }) => `${design.title}${isSwapped ? " with your multiplier" : ""}`,
    show: ({ design, isSwapped }) => (isSwapped ? <span className="swapped">with your multiplier</span> : design.title),
  },
  figure(`${lutName(device)}s`, "synthesised", ({ luts }) => luts),
  figure("LUT levels", "synthesised", ({ path }) => path.lutLevels),
  figure("Cycles", "simulated", ({ cycles }) => cycles),
  ...(["mhz", "microseconds", "lutMilliseconds"] as const).map((name) => timeColumn(device, name)),
  {
    title: "Against its own",
    basis: "area × time",
    heading: "Yours ÷ original",
    value: ({ ratio }) => Number(ratio.toFixed(2)),
    show: ({ ratio, isSwapped }) => isSwapped && <strong>× {ratio.toFixed(2)}</strong>,
  },
];

function Swaps({ shown, spec }: { shown: Comparison; spec: Spec }): ReactElement {
  const { bits, plan } = spec;
  const { device, assumptions } = shown;
  const runs = useDesignResults(shown, true);
  const { results } = runs;
  const plans = [...new Set([plan, ...results.flatMap((result) => ownPlan(result, bits) ?? [])])];
  const costs = useAsyncEach(plans.map((each) => costQuestion({ ...spec, plan: each }, device)));
  const other = costs[0]?.value;
  const error = costs.find((cost) => cost.error)?.error;
  const href = useStore(workbench, (there) =>
    linkToSpec(spec, { device, assumptions: carriedAssumptions(assumptions, there.assumptions) }),
  );

  const rows = results.flatMap((result) => {
    const own = costs[plans.indexOf(ownPlan(result, bits) ?? "")]?.value;
    return own && other ? swapRows(result, own, other, assumptions) : [];
  });
  const leftOut = new Map<string, string[]>();
  for (const result of results) {
    const reason = other && result.outcome && swapRefusal(result, other);
    if (reason) leftOut.set(reason, [...(leftOut.get(reason) ?? []), result.design.title]);
  }

  const chart: ChartProps = {
    title: "Before and after",
    x: { title: areaTitle(device) },
    y: { title: device === ECP5 ? "Time in µs, routed (yours: estimated)" : "Time in µs, estimated" },
    series: rows.map(({ design, isSwapped, luts, estimates }) => ({
      title: `${design.title}${isSwapped ? ", with yours" : ""}`,
      style: styleOf(design.id),
      isPublished: !isSwapped,
      points: [spreadPoint(luts, estimates.microseconds)],
    })),
  };
  const table = (
    <>
      {error && <p className="note">There is no estimate. {error.message}</p>}
      <PendingRuns {...runs} />
      <Table
        name="table of cores with your multiplier"
        rows={rows}
        columns={columnsOn(device)}
        isIncomplete={runs.isIncomplete || costs.some(({ value }) => !value)}
      >
        We estimate the difference between your multiplier and the core’s own, and add it to the synthesised core. We
        assume that the core waits for each product, so a program written for a pipeline could do better.{" "}
        {device === ECP5
          ? `For a multiplier on its own, the error is known. ${routedErrorText} In a core it has not been measured.`
          : `Estimated LUTs have ${lutErrorText}, and estimated levels ${levelErrorText}.`}
      </Table>
    </>
  );

  const inCores = <InCores results={results} plan={plan} bits={bits} />;

  if (shown.slide !== null) {
    const slides = [
      {
        title: "Your multiplier",
        body: (
          <>
            {table}
            <RunProblems {...runs} />
          </>
        ),
      },
      chartSlide(chart),
      ...(other?.flipFlops === 0 ? [{ title: "Simulated in a core", body: inCores }] : []),
    ];
    return (
      <Slides
        given={
          <>
            <code>{shorten(plan, 28)}</code> on <Job {...shown} />
          </>
        }
        slides={slides}
      />
    );
  }

  return (
    <>
      <ValueField
        key={bits}
        name="plan"
        label="Your multiplier"
        value={plan}
        write={String}
        parse={(text) => {
          parseArchitecture(text, bits);
          const echo =
            other &&
            `${count(other.luts)} ${lutName(device)}s in ${other.lutLevels} levels, and ${plural(other.cycles, "cycle")} a product`;
          return {
            value: text.trim(),
            echo: `${bits} bits, reduced for ${shown.curve.name}${echo ? `: about ${echo}` : ""}`,
          };
        }}
        onChange={(typed) => comparison.setState({ plan: typed, builtAt: null })}
      >
        {!error && (
          <a className="button" href={href}>
            Open in Multipliers
          </a>
        )}
      </ValueField>
      <Notice>
        {shown.builtAt &&
          `You built it at ${shown.builtAt} bits, but this page has no core to put it in at that width. This is the same plan at ${bits} bits.`}
      </Notice>
      <h2 className="part">Simulated in a core</h2>
      {inCores}
      <h2 className="part">Estimated area and time</h2>
      {table}
      <ul className="note remarks">
        {[...leftOut].map(([reason, titles]) => (
          <li key={reason}>
            <strong>No estimate for: {titles.join("; ")}.</strong> {reason}
          </li>
        ))}
      </ul>
      <RunProblems {...runs} />
      {rows.length > 0 && (
        <div className="halves">
          <Chart {...chart} />
          <Timing {...shown} />
        </div>
      )}
    </>
  );
}

export function SwapTab(shown: Comparison): ReactElement {
  const { field } = shown.curve;
  const isPresented = shown.slide !== null;
  const notice = <Notice>Your multiplier works in a binary field. Choose a binary curve, such as K-163.</Notice>;
  if (isPresented && field.kind !== "binary")
    return <Slides given={<Job {...shown} />} slides={[{ title: "Your multiplier", body: notice }]} />;
  return (
    <>
      {!isPresented && <Inputs {...shown} />}
      {field.kind === "binary" ? (
        <Swaps shown={shown} spec={{ bits: field.bits, plan: shown.plan, padded: false, modulus: field.modulus }} />
      ) : (
        notice
      )}
    </>
  );
}
