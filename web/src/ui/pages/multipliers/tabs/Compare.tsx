import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { published } from "../../../../analysis/comparison/published-multipliers.ts";
import { workbench } from "../../../../app/stores/workbench.ts";
import { type Cost, gateEquivalents, latencyNs, paretoFront, scaled } from "../../../../circuit/cost.ts";
import { methods } from "../../../../circuit/methods.ts";
import { halvings } from "../../../../circuit/plan.ts";
import { levelErrorText, lutErrorText, rangeText } from "../../../../formats/cost-text.ts";
import { MAX_PINS, type Workbench } from "../../../../formats/links/workbench.ts";
import { type Spec, specKey } from "../../../../formats/multiplier-spec.ts";
import { Chart, type Series } from "../../../kit/Chart.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";
import { type Column, Table } from "../../../kit/Table.tsx";
import { type Costed, costsOf } from "../state/costs.ts";
import { useResult } from "../state/use-result.ts";
import { costColumns, PlanLink, shortPlan } from "./columns.tsx";

const WIDTHS = [4, 8, 16, 32, 64, 128, 256];
const LEAF_METHODS = ["karatsuba", "refined", "overlap-free", "raik"] as const;
const metrics = ["gates", "luts", "depth"] as const;

const labelOf = (spec: Spec): string =>
  `${shortPlan(spec)}, ${spec.bits} bits${spec.modulus === null ? "" : ", reduced"}${spec.padded ? ", padded" : ""}`;

export function Compare({ spec, pins, assumptions }: Workbench): ReactElement {
  const [metric, setMetric] = useState<(typeof metrics)[number]>("gates");
  const [overlay, setOverlay] = useState(false);
  const specs = [...new Map([...pins, spec].map((each) => [specKey(each), each])).values()];
  const keys = specs.map(specKey).join();
  const plans = [...new Set(specs.map(({ plan }) => plan))];
  const bare = (bits: number, plan: string): Spec => ({ bits, plan, padded: false, modulus: null });

  const table = useResult((isWanted) => costsOf(specs, isWanted), [keys]);
  const byWidth = useResult(
    (isWanted) =>
      costsOf(
        plans.flatMap((plan) => WIDTHS.map((bits) => bare(bits, plan))),
        isWanted,
      ),
    [plans.join()],
  );
  const leaves = halvings(spec.bits).reverse();
  const byLeaf = useResult(
    (isWanted) =>
      costsOf(
        LEAF_METHODS.flatMap((method) => leaves.map((leaf) => bare(spec.bits, `${method}/${leaf}`))),
        isWanted,
      ),
    [spec.bits],
  );

  const rows = table.value ?? [];
  const latency = (cost: Cost): ReturnType<typeof latencyNs> => latencyNs(cost, assumptions);
  const columns: Column<Costed>[] = [
    { title: "Plan", value: (row) => row.spec.plan, show: (row) => <PlanLink spec={row.spec} /> },
    {
      title: "Bits",
      value: ({ spec: own }) => `${own.bits}${own.modulus === null ? "" : ", reduced"}${own.padded ? ", padded" : ""}`,
    },
    ...(["and", "xor", "depth", "flipFlops", "cycles", "luts", "levels"] as const).map((name) => costColumns[name]),
    { title: "Gate equivalents", basis: "estimated", value: (row) => gateEquivalents(row, assumptions) },
    { title: "Latency, ns", basis: "estimated", value: (row) => rangeText(latency(row)) },
    { title: "LUT·µs", basis: "estimated", value: (row) => rangeText(scaled(latency(row), row.luts / 1000)) },
  ];

  const papers = (
    pointOf: (point: (typeof published)[number]["points"][number]) => { x?: number; y?: number },
  ): Series[] =>
    (overlay ? published : []).map(({ title, points }, style) => ({
      title: `${title} (published)`,
      style,
      isPublished: true,
      points: points.map(pointOf).flatMap(({ x, y }) => (x === undefined || y === undefined ? [] : { x, y })),
    }));
  const alike = rows.filter((row) => row.spec.bits === spec.bits && row.spec.modulus === spec.modulus);
  const front = paretoFront(
    alike,
    ({ luts }) => luts,
    (row) => latency(row).middle,
  );
  const { title, basis, value } = costColumns[metric];
  // Area grows about as the square of the width. With that divided out, the lines are seen to cross.
  const perSquare = (figure: number | undefined, bits: number): number | undefined =>
    figure === undefined || metric === "depth" ? figure : figure / bits ** 2;
  const measure = { title: `${title}, ${basis}`, linear: metric === "depth" };

  return (
    <div className="compare" aria-busy={!table.isCurrent}>
      <Table
        name="comparison"
        rows={rows}
        columns={columns}
        keyOf={(row) => specKey(row.spec)}
        actions={(row) =>
          pins.some((pin) => specKey(pin) === specKey(row.spec)) ? (
            <button
              type="button"
              className="button quiet"
              aria-label={`Unpin ${labelOf(row.spec)}`}
              title="Unpin"
              onClick={() =>
                workbench.getState().show({ pins: pins.filter((pin) => specKey(pin) !== specKey(row.spec)) })
              }
            >
              <X />
            </button>
          ) : (
            <span className="note">not pinned</span>
          )
        }
      >
        Against Yosys, LUTs have {lutErrorText}, and LUT levels {levelErrorText}. Times and gate equivalents rest on the
        assumptions.
      </Table>
      <div className="row">
        <Segmented
          label="Measure"
          choices={metrics}
          value={metric}
          onChange={setMetric}
          render={(choice) => costColumns[choice].title}
        />
        <label className="tick">
          <input type="checkbox" checked={overlay} onChange={(event) => setOverlay(event.target.checked)} />
          Lay the papers’ figures over the charts
        </label>
      </div>
      <div className="charts">
        <Chart
          title="Area and latency"
          x={{ title: "Yosys LUTs, estimated" }}
          y={{ title: "Latency in ns, estimated" }}
          series={[
            {
              title: `Pareto front at ${spec.bits} bits`,
              style: 0,
              isGuide: true,
              points: (front.length > 1 ? front : []).map((row) => ({ x: row.luts, y: latency(row).middle })),
            },
            ...rows.map((row): Series => {
              const { least, middle, most } = latency(row);
              return {
                title: labelOf(row.spec),
                style: plans.indexOf(row.spec.plan),
                points: [{ x: row.luts, y: middle, spread: [least, most] }],
              };
            }),
            ...papers(({ bits, luts, latency: y }) => (bits === spec.bits ? { x: luts, y } : {})),
          ]}
        />
        <Chart
          title="Against width"
          x={{ title: "Width in bits, not reduced" }}
          y={metric === "depth" ? measure : { title: `${title} ÷ width², ${basis}` }}
          series={[
            ...plans.map((plan, style) => ({
              title: shortPlan(specs.find((each) => each.plan === plan) ?? spec),
              style,
              points: (byWidth.value ?? [])
                .filter((row) => row.spec.plan === plan)
                .map((row) => ({ x: row.spec.bits, y: perSquare(value(row), row.spec.bits) ?? 0 })),
            })),
            ...papers((point) => ({ x: point.bits, y: perSquare(point[metric], point.bits) })),
          ]}
        />
        <Chart
          title="Against leaf width"
          x={{ title: `Leaf width, at ${spec.bits} bits, not reduced` }}
          y={measure}
          series={LEAF_METHODS.map((method, style) => ({
            title: methods[method].title,
            style: style + MAX_PINS + 1,
            points: (byLeaf.isCurrent ? (byLeaf.value ?? []) : [])
              .filter((row) => row.spec.plan.startsWith(`${method}/`))
              .map((row) => ({ x: Number(row.spec.plan.split("/")[1]), y: value(row) })),
          }))}
        />
      </div>
      {overlay && (
        <p className="note">
          Each published series is drawn wherever its table has that measure and width. Sources:{" "}
          {[...new Set(published.map(({ source }) => source))].join("; ")}. Kumari’s delays probably include the chip’s
          pads.
        </p>
      )}
    </div>
  );
}
