import { X } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { published } from "../../../../analysis/comparison/published-multipliers.ts";
import { ownMultipliers } from "../../../../app/stores/own-multipliers.ts";
import { hasPin } from "../../../../app/stores/pins.ts";
import { unpin, workbench } from "../../../../app/stores/workbench.ts";
import { type Cost, gateEquivalents, latencyNs, type Range, scaled } from "../../../../circuit/cost.ts";
import { lutName, XILINX } from "../../../../circuit/device.ts";
import { methods } from "../../../../circuit/methods.ts";
import { halvings } from "../../../../circuit/plan.ts";
import { bareSpec, chartMeasures, MAX_PINS } from "../../../../formats/links/workbench.ts";
import { specKey } from "../../../../formats/multiplier-spec.ts";
import { polynomial } from "../../../../formats/notation.ts";
import { Button } from "../../../kit/Button.tsx";
import { Chart, type Series, SeriesKey } from "../../../kit/Chart.tsx";
import { Checkbox } from "../../../kit/Checkbox.tsx";
import { Failure } from "../../../kit/Notice.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";
import { type Column, Table } from "../../../kit/Table.tsx";
import { useAsync } from "../../../kit/use-async.ts";
import { AreaLatencyChart } from "../../../views/comparison/AreaLatencyChart.tsx";
import { rangeColumn } from "../../../views/comparison/columns.tsx";
import { type Costed, costBasis, costsQuestion, deviceOf } from "../../../views/comparison/costs.ts";
import {
  useVendorPoints,
  VendorResults,
  type VendorScope,
  vendorSeries,
} from "../../../views/comparison/VendorResults.tsx";
import { basisColumns, columnBasis, costColumnsOn, PlanLink, planColumn, type TabProps } from "./columns.tsx";
import { OwnMultipliers } from "./OwnMultipliers.tsx";
import { PinSource } from "./PinSource.tsx";
import { type Names, withNames } from "./pin-names.ts";

const WIDTHS = [4, 8, 16, 32, 64, 128, 256];
const LEAF_METHODS = ["karatsuba", "refined", "overlap-free", "raik"] as const;

const specColumns: Column<Costed>[] = [
  { title: "Polynomial", value: ({ spec }) => (spec.modulus === null ? undefined : polynomial(spec.modulus)) },
  { title: "Padded", value: ({ spec }) => (spec.padded ? "yes" : "no") },
];

export function PinnedDesigns({
  spec,
  pins,
  device: wanted,
  assumptions,
  measure,
  overlay,
  isOutdated,
}: TabProps): ReactElement {
  const specs = [...new Map([...pins, spec].map((each) => [specKey(each), each])).values()];
  const plans = [...new Set(specs.map(({ plan }) => plan))];
  const leafPlans = LEAF_METHODS.flatMap((method) => halvings(spec.bits).map((leaf) => `${method}/${leaf}`));

  const table = useAsync(costsQuestion(specs, wanted));
  const byWidth = useAsync(
    costsQuestion(
      plans.flatMap((plan) => WIDTHS.map((bits) => bareSpec(bits, plan))),
      wanted,
    ),
  );
  const byLeaf = useAsync(
    costsQuestion(
      leafPlans.reverse().map((plan) => bareSpec(spec.bits, plan)),
      wanted,
    ),
  );

  const rows = withNames(table.latest ?? []);
  const device = rows[0] ? deviceOf(rows[0]) : wanted;
  const isXilinx = device === XILINX;
  const costColumns = costColumnsOn(device, columnBasis(rows));
  const own = useStore(ownMultipliers).value.filter(({ bits }) => bits === spec.bits);
  const vendorScope: VendorScope = {
    kind: "multiplier",
    bits: spec.bits,
    designs: rows
      .filter((row) => row.spec.bits === spec.bits)
      .map(({ uniqueName, cycles }) => ({ name: uniqueName, cycles }))
      .reverse(),
  };
  const vendor = useVendorPoints(vendorScope);
  const timeColumn = (heading: string, rangeOf: (row: Cost) => Range): Column<Cost> => ({
    ...rangeColumn(device, heading, rangeOf),
    basis: columnBasis(rows),
  });
  const latency = (cost: Cost): Range => latencyNs(cost, assumptions);
  const columns: Column<Costed & Names>[] = [
    {
      ...planColumn((row) => row.spec),
      show: (row) => (
        <span className="lettered">
          <SeriesKey style={row.index} />
          <strong>{row.letter}</strong> <PlanLink spec={row.spec} name={row.planName} />
        </span>
      ),
    },
    { title: "Bits", value: (row) => row.spec.bits, show: (row) => row.widthName },
    ...(["and", "xor", "depth", "flipFlops", "cycles", "luts", "levels"] as const).map((name) => costColumns[name]),
    { title: "Gate equivalents", basis: "estimated", value: (row) => gateEquivalents(row, assumptions) },
    timeColumn("Latency, ns", latency),
    timeColumn(`${lutName(device)}·µs`, (row) => scaled(latency(row), row.luts / 1000)),
    ...basisColumns(rows),
  ];

  const papers = (
    pointOf: (point: (typeof published)[number]["points"][number]) => { x?: number; y?: number },
  ): Series[] =>
    (overlay ? published : []).map(({ title, points }, style) => ({
      title: `${title} (published)`,
      style,
      isPublished: true,
      points: points
        .map(({ luts, ...point }) => pointOf(isXilinx ? { ...point, luts } : point))
        .flatMap(({ x, y }) => (x === undefined || y === undefined ? [] : { x, y })),
    }));
  const plotted = [byWidth, byLeaf].flatMap(({ latest }) => latest ?? []);
  const { title, basis, value } = costColumnsOn(device, costBasis(plotted))[measure];
  // Area grows about as the square of the width. With that divided out, the lines are seen to cross.
  const perSquare = (figure: number | undefined, bits: number): number | undefined =>
    figure === undefined || measure === "depth" ? figure : figure / bits ** 2;
  const axis = { title: `${title}, ${basis}`, linear: measure === "depth" };

  /** Designs with one plan share a line, in the style of the first. */
  function lineOverWidths(design: Costed & Names): Series[] {
    const sharers = rows.filter((row) => row.spec.plan === design.spec.plan);
    if (sharers[0] !== design) return [];
    const points = (byWidth.latest ?? [])
      .filter((row) => row.spec.plan === design.spec.plan && deviceOf(row) === device)
      .map((row) => ({ x: row.spec.bits, y: perSquare(value(row), row.spec.bits) ?? 0 }));
    const letters = sharers.map(({ letter }) => letter).join(", ");
    return [{ title: `${letters}: ${design.planName}`, style: design.index, points }];
  }

  return (
    <div className="compare stale" aria-busy={table.isPending}>
      <PinSource pins={pins} />
      <Failure {...([table, byWidth].find(({ error }) => error) ?? byLeaf)} />
      <Table
        name="comparison"
        rows={rows}
        columns={columns}
        savedOnly={specColumns}
        isIncomplete={isOutdated || !table.value}
        actions={(row) =>
          hasPin(pins, row.spec) ? (
            <Button
              kind="quiet"
              aria-label={`Unpin ${row.uniqueName}`}
              title="Unpin"
              isSingleClick
              onClick={() => unpin(row.spec)}
            >
              <X />
            </Button>
          ) : (
            <span className="note">not pinned</span>
          )
        }
      >
        Click a plan to open it.
      </Table>
      <OwnMultipliers own={own} isDrawn={isXilinx} />
      <div className="row">
        <Segmented
          label="Measure"
          choices={chartMeasures}
          value={measure}
          onChange={(choice) => workbench.setState({ measure: choice })}
          render={(choice) => costColumns[choice].title}
        />
        <Checkbox checked={overlay} onChange={(checked) => workbench.setState({ overlay: checked })}>
          Show the papers’ figures on the charts
        </Checkbox>
      </div>
      <div className="charts">
        <AreaLatencyChart
          designs={rows.map((row) => ({ ...row, title: `${row.letter}: ${row.name}`, style: row.index }))}
          like={spec}
          own={isXilinx ? own : []}
          device={device}
          assumptions={assumptions}
          others={[
            ...papers(({ bits, luts, latency: y }) => (bits === spec.bits ? { x: luts, y } : {})),
            ...vendorSeries(vendor, (ns) => ns),
          ]}
        />
        <Chart
          title="Against width"
          x={{ title: "Width in bits, not reduced" }}
          y={measure === "depth" ? axis : { title: `${title} ÷ width², ${basis}` }}
          series={[
            ...rows.flatMap(lineOverWidths),
            ...papers((point) => ({ x: point.bits, y: perSquare(point[measure], point.bits) })),
          ]}
        />
        <Chart
          title="Against leaf width"
          x={{ title: `Leaf width, at ${spec.bits} bits, not reduced` }}
          y={axis}
          series={LEAF_METHODS.map((method, style) => ({
            title: methods[method].title,
            style: style + MAX_PINS + 1,
            points: (byLeaf.value ?? [])
              .filter((row) => row.spec.plan.startsWith(`${method}/`) && deviceOf(row) === device)
              .map((row) => ({ x: Number(row.spec.plan.split("/")[1]), y: value(row) })),
          }))}
        />
      </div>
      <VendorResults {...vendorScope} />
      {overlay && (
        <p className="note">
          Each published series is drawn wherever its table has that measure and width. Sources:{" "}
          {[...new Set(published.map(({ source }) => source))].join("; ")}. Kumari’s delays probably include the chip’s
          pads.{!isXilinx && " Those and Kumari’s LUTs are drawn only when the device is Xilinx."}
        </p>
      )}
    </div>
  );
}
