import { type ReactElement, useState } from "react";
import { workbench } from "../../../../app/stores/workbench.ts";
import { backgroundBench } from "../../../../app/workers/clients.ts";
import { gatesOf } from "../../../../circuit/cost.ts";
import { isFinished, type Limits, type Ranked, type Ranking } from "../../../../circuit/search-fit.ts";
import { significant } from "../../../../formats/cost-text.ts";
import { usualModulus } from "../../../../formats/modulus.ts";
import { parseLimit, type Spec } from "../../../../formats/multiplier-spec.ts";
import { polynomial, shorten } from "../../../../formats/notation.ts";
import { clockText, fitScopeText, frontScopeText, missText, progressText } from "../../../../formats/search-text.ts";
import { Button } from "../../../kit/Button.tsx";
import { Chart } from "../../../kit/Chart.tsx";
import { Failure } from "../../../kit/Notice.tsx";
import { type Column, Table } from "../../../kit/Table.tsx";
import { useAsync } from "../../../kit/use-async.ts";
import { ValueField } from "../../../kit/ValueField.tsx";
import { costBasis, costsQuestion } from "../../../views/comparison/costs.ts";
import { DeviceSwitch } from "../../../views/comparison/DeviceSwitch.tsx";
import { basisColumns, columnBasis, costColumnsOn, countColumns, planColumn, type TabProps } from "./columns.tsx";

const USUAL_LIMITS: Limits = { maxLuts: 5000, mhz: 200 };
const limitFields = [
  ["maxLuts", "LUT budget", "The budget"],
  ["mhz", "Clock in MHz", "The clock"],
] as const;

const inField =
  (field: Spec) =>
  ({ plan }: { plan: string }): Spec => ({ ...field, plan, padded: false });

const rank = (changes?: Partial<Limits>): void =>
  workbench.setState(({ limits }) => ({ limits: { ...USUAL_LIMITS, ...limits, ...changes } }));

function Front({ spec, device, isOutdated }: TabProps): ReactElement {
  const front = useAsync({
    key: ["front", spec.bits, spec.modulus],
    ask: (signal) => backgroundBench((api) => api.front(spec), signal),
    isCached: true,
  });
  const rows = front.value;
  // The estimates take longer than the search, so they follow it, smallest first.
  const estimates = useAsync(costsQuestion((rows ?? []).toReversed().map(inField(spec)), device));
  const luts: Column<{ plan: string }> = {
    ...costColumnsOn(device, costBasis(estimates.value ?? [])).luts,
    value: ({ plan }) => estimates.value?.find((cost) => cost.spec.plan === plan)?.luts ?? "…",
  };
  return (
    <section aria-label="Gates against depth">
      <h3>
        The fewest gates at each depth: {spec.bits} bits, {spec.modulus === null ? "not reduced" : "reduced"}
      </h3>
      <Failure {...(front.error ? front : estimates)} />
      {front.isPending && <p role="status">Searching…</p>}
      {rows && (
        <>
          <Table
            name="front"
            isIncomplete={isOutdated || !estimates.value}
            rows={rows}
            columns={[planColumn(inField(spec)), countColumns.depth, countColumns.gates, luts]}
          >
            Click a plan to open its tree. {frontScopeText}
          </Table>
          <Chart
            title="Gates against depth"
            x={{ title: "XOR depth, counted", linear: true }}
            y={{ title: "Gates, counted", linear: true }}
            series={[
              { title: "Pareto front", style: 0, points: rows.map((row) => ({ x: row.xorDepth, y: gatesOf(row) })) },
            ]}
          />
        </>
      )}
    </section>
  );
}

function Fit({ spec, limits, device, assumptions, isOutdated }: TabProps): ReactElement {
  const field = { ...spec, modulus: spec.modulus ?? usualModulus(spec.bits) };
  const [soFar, setSoFar] = useState<Ranking | null>(null);
  async function search(within: Limits, signal: AbortSignal): Promise<Ranking> {
    setSoFar(null);
    for (;;) {
      const found = await backgroundBench((api) => api.fit(field, { ...within, device }, assumptions), signal);
      signal.throwIfAborted();
      setSoFar(found);
      if (isFinished(found)) return found;
    }
  }
  const ranking = useAsync({
    key: ["ranking", field.bits, field.modulus, limits, device, assumptions],
    ask: limits && ((signal) => search(limits, signal)),
    isCached: true,
  });
  const { value } = ranking;
  const listed = value?.nearestMiss ? [value.nearestMiss] : (value?.fits ?? []);
  const basis = columnBasis(listed);
  const columns: Column<Ranked>[] = [
    planColumn(inField(field)),
    { title: "ns per product", basis, value: ({ timeNs }) => significant(timeNs) },
    { title: "Up to MHz", basis, value: ({ maxMhz }) => significant(maxMhz) },
    {
      title: "Products per µs",
      basis,
      value: ({ productsPerMicrosecond }) => significant(productsPerMicrosecond),
    },
    countColumns.cycles,
    countColumns.flipFlops,
    costColumnsOn(device, basis).luts,
    ...basisColumns(listed),
  ];
  return (
    <section className="follows-fields" aria-label="What fits">
      <div className="row spread">
        <h3>The fastest design that fits an FPGA</h3>
        <DeviceSwitch device={device} onChange={workbench.setState} />
      </div>
      <p className="note">
        {field.modulus === null
          ? `${spec.bits}-bit products, not reduced: enter a polynomial under Design settings to include the reduction.`
          : `Products reduced by ${shorten(polynomial(field.modulus), 60)}.`}
      </p>
      <p className="note">{fitScopeText}</p>
      <div className="setup">
        {limitFields.map(([name, label, subject]) => (
          <ValueField
            key={name}
            name={name}
            label={label}
            value={(limits ?? USUAL_LIMITS)[name]}
            write={(limit) => `${limit ?? ""}`}
            parse={(text) =>
              text.trim() ? { value: parseLimit(text, subject), echo: "" } : { value: null, echo: "no limit" }
            }
            onChange={(limit) => rank({ [name]: limit })}
            onEnter={rank}
          />
        ))}
        <Button kind="primary" onClick={() => rank()}>
          Rank
        </Button>
      </div>
      <Failure {...ranking} />
      {ranking.isPending && (
        <p className="searching">
          <span role="status">Searching…</span>
          <progress aria-label="Designs checked" value={soFar?.checked ?? 0} max={soFar?.total} />
          <span className="note">{soFar && `${progressText(soFar)}.`}</span>
        </p>
      )}
      {limits && value && (
        <>
          {value.nearestMiss && <p role="status">{missText(value, { ...limits, device })}</p>}
          <Table name="ranking" isIncomplete={isOutdated} rows={listed} columns={columns}>
            The table has the best combinational design and the best pipeline that fit, and the best iterative or serial
            one at each count of cycles. {clockText(assumptions, device)} The registers that hold the operands are not
            counted.
          </Table>
        </>
      )}
    </section>
  );
}

export function Search(shown: TabProps): ReactElement {
  return (
    <div className="halves">
      <Front {...shown} />
      <Fit {...shown} />
    </div>
  );
}
