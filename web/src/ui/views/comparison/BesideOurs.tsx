import "../../kit/table.css";
import "./papers.css";
import type { ReactElement } from "react";
import { type Beside, besideOurs, type Pair } from "../../../../../content/papers/beside.ts";
import { type PaperId, tableOf } from "../../../../../content/papers/papers.ts";
import { estimatesOf } from "../../../analysis/comparison/compared-designs.ts";
import type { Assumptions } from "../../../circuit/cost.ts";
import { clockPeriodNs, synthesisOf } from "../../../circuit/synthesis.ts";
import { clockRange, rangeText } from "../../../formats/cost-text.ts";
import { keyOfLength } from "../../../formats/links/compare.ts";
import { count } from "../../../formats/notation.ts";
import type { Curve } from "../../../math/curves.ts";
import { findCurve } from "../../../math/named-curves.ts";
import { setupOn } from "../../../sim/setup.ts";
import { Prose } from "../../kit/Maths.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { Sideways } from "../../kit/Sideways.tsx";
import { useMeasuredRuns } from "./use-measured-runs.ts";
import { useProductCycles } from "./use-product-cycles.ts";

const measures = {
  cycles: ["Cycles", "simulated"],
  luts: ["LUTs", "synthesised"],
  flipFlops: ["Flip-flops", "synthesised"],
  mhz: ["Clock, MHz", "estimated"],
  ns: ["Delay, ns", "estimated"],
  microseconds: ["Time, µs", "estimated"],
} as const;

function ours({ id, bits, measure }: Pair, cycles: number | undefined, assumptions: Assumptions): string {
  if (measure === "cycles") return cycles === undefined ? "…" : count(cycles);
  const synthesis = synthesisOf(id, bits);
  if (!synthesis) return "–";
  if (measure === "luts" || measure === "flipFlops") return count(synthesis[measure]);
  const period = clockPeriodNs(synthesis, assumptions);
  if (measure !== "microseconds") return rangeText(measure === "ns" ? period : clockRange(period));
  return cycles === undefined ? "…" : rangeText(estimatesOf(synthesis, cycles, assumptions).microseconds);
}

interface Props {
  /** Which of the paper's comparisons, if not all. */
  readonly comparisons?: readonly Beside[];
  readonly paper: PaperId;
  readonly assumptions: Assumptions;
}

export function BesideOurs({ paper, comparisons = besideOurs[paper], assumptions }: Props): ReactElement {
  const timed = comparisons.flatMap(({ pairs }) => pairs).filter(({ measure }) => measure === "cycles");
  const setups = timed.flatMap(({ id, trial }) =>
    trial ? setupOn(id, findCurve(trial.curve) as Curve, keyOfLength(trial.keyBits)) : [],
  );
  const runs = useMeasuredRuns(setups, false);
  const products = useProductCycles(timed.some(({ trial }) => !trial));
  const cyclesOf = ({ id, bits, trial }: Pair): number | undefined =>
    trial
      ? runs[setups.findIndex(({ design, curve }) => design === id && curve.name === trial.curve)]?.latest?.outcome
          ?.cycles
      : products.value?.(id, bits);

  return (
    <>
      <Failure {...(runs.find(({ error }) => error) ?? products)} />
      {comparisons.map(({ title, pairs, reasons }) => {
        const rows = [...new Set(pairs.map(({ label }) => label))].map((label) =>
          pairs.filter((pair) => pair.label === label),
        );
        const printed = ({ printed: { table, row, column } }: Pair): [heading: string, value: string] => {
          const { columns, rows: cells } = tableOf(paper, table);
          return [columns.find(({ key }) => key === column)?.title ?? "", count(Number(cells[row]?.[column]))];
        };
        return (
          <section key={title} className="beside" data-wide={rows.length === 1}>
            <h3>
              {title} <span className="note">Table {pairs[0]?.printed.table}</span>
            </h3>
            <div className="data">
              <Sideways>
                <table aria-label={title}>
                  <thead>
                    <tr>
                      <td />
                      {rows[0]?.flatMap((pair) => [
                        <th key={`printed ${pair.measure}`} scope="col">
                          {printed(pair)[0]}
                          <small>published</small>
                        </th>,
                        <th key={pair.measure} scope="col" className="ours">
                          {measures[pair.measure][0]}
                          <small>{measures[pair.measure][1]}</small>
                        </th>,
                      ])}
                    </tr>
                  </thead>
                  <tbody>
                    {rows.map((row) => (
                      <tr key={row[0]?.label}>
                        <th scope="row">{row[0]?.label}</th>
                        {row.flatMap((pair) => [
                          <td key={`printed ${pair.measure}`}>{printed(pair)[1]}</td>,
                          <td key={pair.measure} className="ours">
                            {ours(pair, cyclesOf(pair), assumptions)}
                          </td>,
                        ])}
                      </tr>
                    ))}
                  </tbody>
                </table>
              </Sideways>
            </div>
            <ul className="reasons">
              {reasons.map((reason) => (
                <li key={reason}>
                  <Prose>{reason}</Prose>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}
