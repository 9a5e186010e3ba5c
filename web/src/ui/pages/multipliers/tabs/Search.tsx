import { type ReactElement, useState } from "react";
import { background } from "../../../../app/workers/clients.ts";
import { gatesOf } from "../../../../circuit/cost.ts";
import type { Limits, Ranked } from "../../../../circuit/search-fit.ts";
import { fitText, lutErrorText, missText, rounded } from "../../../../formats/cost-text.ts";
import { type FieldStatus, readField } from "../../../../formats/field-status.ts";
import type { Workbench } from "../../../../formats/links/workbench.ts";
import { usualModulus } from "../../../../formats/modulus.ts";
import { parseLimit, type Spec } from "../../../../formats/multiplier-spec.ts";
import { polynomial, shorten } from "../../../../formats/notation.ts";
import { Chart } from "../../../kit/Chart.tsx";
import { type Column, Table } from "../../../kit/Table.tsx";
import { TextField } from "../../../kit/TextField.tsx";
import { costsOf } from "../state/costs.ts";
import { useResult } from "../state/use-result.ts";
import { costColumns, countColumns, PlanLink } from "./columns.tsx";

const planColumn = (field: Spec): Column<{ plan: string }> => ({
  title: "Plan",
  value: ({ plan }) => plan,
  show: ({ plan }) => <PlanLink spec={{ ...field, plan, padded: false }} />,
});

function Front({ spec }: Workbench): ReactElement {
  const { value, isCurrent } = useResult(() => background((api) => api.front(spec)), [spec.bits, spec.modulus]);
  const rows = isCurrent ? value : undefined;
  // The estimates take longer than the search, so they follow it, smallest first.
  const estimates = useResult(
    (isWanted) =>
      costsOf(
        (rows ?? []).toReversed().map(({ plan }) => ({ ...spec, plan, padded: false })),
        isWanted,
      ),
    [rows],
  );
  const luts: Column<{ plan: string }> = {
    ...costColumns.luts,
    value: ({ plan }) => (estimates.isCurrent && estimates.value?.find((cost) => cost.spec.plan === plan)?.luts) || "…",
  };
  return (
    <section aria-label="Gates against depth">
      <h3>
        The fewest gates at each depth: {spec.bits} bits, {spec.modulus === null ? "not reduced" : "reduced"}
      </h3>
      {rows ? (
        <>
          <Table
            name="front"
            rows={rows}
            keyOf={({ plan }) => plan}
            columns={[planColumn(spec), countColumns.depth, countColumns.gates, luts]}
          >
            Click a plan to open its tree. LUTs have {lutErrorText}.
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
      ) : (
        <p role="status">Searching…</p>
      )}
    </section>
  );
}

function Fit({ spec, assumptions }: Workbench): ReactElement {
  const [texts, setTexts] = useState({ maxLuts: "5000", mhz: "200" });
  const [remarks, setRemarks] = useState<Partial<Record<keyof Limits, FieldStatus>>>({});
  const [limits, setLimits] = useState<Limits | null>(null);
  const field = { ...spec, modulus: spec.modulus ?? usualModulus(spec.bits) };
  const { value, isCurrent } = useResult(
    async () => limits && background((api) => api.fit(field, limits, assumptions)),
    [limits, field.bits, field.modulus, assumptions],
  );

  function submit(): void {
    const next: typeof remarks = {};
    const read = (name: keyof Limits, title: string): number | null =>
      readField(next, name, () =>
        texts[name].trim() ? { value: parseLimit(texts[name], title), echo: "" } : { value: null, echo: "no limit" },
      );
    const wanted = { maxLuts: read("maxLuts", "The budget"), mhz: read("mhz", "The clock") };
    setRemarks(next);
    if (!Object.values(next).some(({ isError }) => isError)) setLimits(wanted);
  }

  const columns: Column<Ranked>[] = [
    planColumn(field),
    { title: "ns per product", basis: "estimated", value: ({ timeNs }) => rounded(timeNs) },
    { title: "Up to MHz", basis: "estimated", value: ({ maxMhz }) => rounded(maxMhz) },
    {
      title: "Products per µs",
      basis: "estimated",
      value: ({ productsPerMicrosecond }) => rounded(productsPerMicrosecond),
    },
    costColumns.cycles,
    costColumns.flipFlops,
    costColumns.luts,
  ];
  return (
    <section aria-label="What fits">
      <h3>What is quickest in my FPGA?</h3>
      <p className="note">
        {field.modulus === null
          ? `${spec.bits}-bit products, not reduced: enter a polynomial at the top of the page to include the reduction.`
          : `Products reduced by ${shorten(polynomial(field.modulus), 60)}.`}
      </p>
      <div className="setup">
        {(["maxLuts", "mhz"] as const).map((name) => (
          <TextField
            key={name}
            name={name}
            label={name === "mhz" ? "Clock in MHz" : "LUT budget"}
            text={texts[name]}
            remark={remarks[name]}
            onType={(text) => setTexts({ ...texts, [name]: text })}
            onEnter={submit}
          />
        ))}
        <button type="button" className="button primary" onClick={submit}>
          Rank
        </button>
      </div>
      {limits && !isCurrent && <p role="status">Searching…</p>}
      {limits && isCurrent && value && (
        <>
          {value.nearestMiss && <p role="status">{missText(value.nearestMiss, limits)}</p>}
          <Table
            name="ranking"
            rows={value.nearestMiss ? [value.nearestMiss] : value.fits}
            keyOf={({ plan }) => plan}
            columns={columns}
          >
            {fitText(assumptions)} The registers that hold the operands are not counted.
          </Table>
        </>
      )}
    </section>
  );
}

export function Search(shown: Workbench): ReactElement {
  return (
    <div className="halves">
      <Front {...shown} />
      <Fit {...shown} />
    </div>
  );
}
