import { type ReactElement, useEffect, useState } from "react";
import { type Estimates, estimatesOf } from "../../../analysis/comparison/entrants.ts";
import { type Swapped, swapped } from "../../../analysis/comparison/swap.ts";
import { show } from "../../../app/stores/comparison.ts";
import { background } from "../../../app/workers/clients.ts";
import type { Cost } from "../../../circuit/cost.ts";
import { architectureText, parseArchitecture } from "../../../circuit/plan-text.ts";
import { levelErrorText, lutErrorText } from "../../../formats/cost-text.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { workbenchOn, writeWorkbench } from "../../../formats/links/workbench.ts";
import type { Spec } from "../../../formats/multiplier-spec.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Chart } from "../../kit/Chart.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { ValueField } from "../../kit/ValueField.tsx";
import { estimateColumn, spreadPoint, styleOf } from "../../views/comparison/columns.tsx";
import { Inputs } from "./Inputs.tsx";
import { type Rival, useRivals } from "./state/use-rivals.ts";
import { Timing } from "./Timing.tsx";
import { Pending, Troubles } from "./Troubles.tsx";

interface Row extends Swapped {
  readonly rival: Rival;
  readonly isSwapped: boolean;
  readonly estimates: Estimates;
  /** Area × time, as a multiple of the core's own. */
  readonly ratio: number;
}

/** The estimate of each plan, or why it has none. */
function useCosts(plans: readonly string[], { bits, modulus }: Spec): (plan: string) => Cost | string | undefined {
  const [costs, setCosts] = useState<ReadonlyMap<string, Cost | string>>(new Map());
  // biome-ignore lint/correctness/useExhaustiveDependencies: their text stands for the plans
  useEffect(() => {
    for (const plan of plans) {
      void background((api) => api.cost({ bits, plan, padded: false, modulus }))
        .catch((error: Error) => error.message)
        .then((cost) => setCosts((known) => new Map(known).set(`${bits} ${plan}`, cost)));
    }
  }, [plans.join(" "), bits, modulus]);
  return (plan) => costs.get(`${bits} ${plan}`);
}

/** Null unless its multiplier gives a whole product in one cycle. */
function ownPlan({ outcome }: Rival, bits: number): string | null {
  const plan = outcome?.tree?.plan;
  return plan?.bits === bits ? architectureText({ kind: "combinational", plan }) : null;
}

function obstacle(rival: Rival, bits: number, other: Cost): string | null {
  if (!rival.synthesis) return "There is no Yosys run at this width.";
  if (!ownPlan(rival, bits)) return "The program depends on the timing of the built-in multiplier.";
  if (rival.outcome?.units.multiplier === 1) return null;
  if (other.flipFlops > 0) return "The multipliers feed one another within a cycle, so they cannot be clocked.";
  return rival.synthesis.copied ? null : "At this width, synthesis merged the multipliers with the rest.";
}

const figure = (title: string, basis: string, of: (row: Row) => number): Column<Row> => ({
  title,
  basis: `${basis}; ≈ estimated`,
  value: of,
  show: (row) => `${row.isSwapped ? "≈ " : ""}${count(of(row))}`,
});

const columns: Column<Row>[] = [
  {
    title: "Design",
    value: ({ rival, isSwapped }) => `${rival.design.title}${isSwapped ? " with your multiplier" : ""}`,
    show: ({ rival, isSwapped }) =>
      isSwapped ? <span className="swapped">with your multiplier</span> : rival.design.title,
  },
  figure("LUTs", "synthesised", ({ luts }) => luts),
  figure("LUT levels", "synthesised", ({ path }) => path.lutLevels),
  figure("Cycles", "simulated", ({ cycles }) => cycles),
  ...(["mhz", "microseconds", "lutMilliseconds"] as const).map(estimateColumn<Row>),
  {
    title: "Against its own",
    basis: "area × time",
    value: ({ ratio }) => Number(ratio.toFixed(2)),
    show: ({ ratio, isSwapped }) => isSwapped && <strong>× {ratio.toFixed(2)}</strong>,
  },
];

function Swaps({ shown, spec }: { shown: Comparison; spec: Spec }): ReactElement {
  const { bits, plan } = spec;
  const { assumptions } = shown;
  const rivals = useRivals(shown, true);
  const costOf = useCosts([...new Set([plan, ...rivals.flatMap((rival) => ownPlan(rival, bits) ?? [])])], spec);
  const answer = costOf(plan);
  const other = typeof answer === "object" ? answer : null;

  const rows = rivals.flatMap((rival): Row[] => {
    const { synthesis, outcome, activity, estimates } = rival;
    const own = costOf(ownPlan(rival, bits) ?? "");
    if (!synthesis || !outcome || !activity || !estimates || typeof own !== "object") return [];
    if (!other || obstacle(rival, bits, other)) return [];
    const host = {
      ...synthesis,
      cycles: outcome.cycles,
      products: activity.completed.multiplier ?? 0,
      multipliers: synthesis.copied?.copies ?? 1,
      inSeries: synthesis.copied?.onPath ?? 1,
    };
    return [host, swapped(host, own, other)].map((core) => {
      const figures = estimatesOf(core, core.cycles, assumptions);
      const ratio = figures.lutMilliseconds.middle / estimates.lutMilliseconds.middle;
      return { ...core, rival, isSwapped: core !== host, estimates: figures, ratio };
    });
  });
  const leftOut = new Map<string, string[]>();
  for (const rival of rivals) {
    const reason = other && rival.outcome && obstacle(rival, bits, other);
    if (reason) leftOut.set(reason, [...(leftOut.get(reason) ?? []), rival.design.title]);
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
            `${count(other.luts)} LUTs in ${other.lutLevels} levels, and ${plural(other.cycles, "cycle")} a product`;
          return {
            value: text.trim(),
            echo: `${bits} bits, reduced for ${shown.curve.name}${echo ? `: about ${echo}` : ""}`,
          };
        }}
        onChange={(typed) => show({ plan: typed, builtAt: null })}
      >
        {other && (
          <a className="button" href={writeWorkbench({ ...workbenchOn(spec, 1n, 1n), assumptions })}>
            Open in the workbench
          </a>
        )}
      </ValueField>
      {shown.builtAt !== null && (
        <p className="message">
          You built it at {shown.builtAt} bits, where no core has been synthesised. This is the same plan at {bits}.
        </p>
      )}
      {typeof answer === "string" && <p className="note">There is no estimate. {answer}</p>}
      <Pending rivals={rivals} until="activity" />
      <Table
        name="table of cores with your multiplier"
        rows={rows}
        columns={columns}
        keyOf={({ rival, isSwapped }) => `${rival.design.id} ${isSwapped}`}
      >
        The difference between the two multipliers, as the workbench estimates it, is added to the synthesised core. The
        core is taken to wait for each product, so a program written for a pipeline could do better. The workbench’s
        LUTs have {lutErrorText}, and its levels {levelErrorText}.
      </Table>
      <ul className="note remarks">
        {[...leftOut].map(([reason, titles]) => (
          <li key={reason}>
            <strong>Left out: {titles.join("; ")}.</strong> {reason}
          </li>
        ))}
      </ul>
      <Troubles rivals={rivals} />
      {rows.length > 0 && (
        <div className="halves">
          <Chart
            title="Before and after"
            x={{ title: "Yosys LUTs" }}
            y={{ title: "Time in µs, estimated" }}
            series={rows.map(({ rival: { design }, isSwapped, luts, estimates }) => ({
              title: `${design.title}${isSwapped ? ", with yours" : ""}`,
              style: styleOf(design.id),
              isPublished: !isSwapped,
              points: [spreadPoint(luts, estimates.microseconds)],
            }))}
          />
          <Timing assumptions={assumptions} />
        </div>
      )}
    </>
  );
}

export function SwapTab(shown: Comparison): ReactElement {
  const { field } = shown.curve;
  return (
    <>
      <Inputs {...shown} />
      {field.kind === "binary" ? (
        <Swaps shown={shown} spec={{ bits: field.bits, plan: shown.plan, padded: false, modulus: field.modulus }} />
      ) : (
        <p className="message">
          The workbench’s plans multiply in binary fields. Choose a binary curve, such as K-163.
        </p>
      )}
    </>
  );
}
