import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { vendorGapText } from "../../../analysis/comparison/published-multipliers.ts";
import { workbench } from "../../../app/stores/workbench.ts";
import {
  type Cost,
  estimateError,
  gateEquivalents,
  gatesOf,
  isRouted,
  latencyNs,
  periodNs,
  scaled,
  schoolbookGates,
} from "../../../circuit/cost.ts";
import { deviceTitles, ECP5, lutName } from "../../../circuit/device.ts";
import { clockRange, levelErrorText, lutErrorText, rangeText, rounded } from "../../../formats/cost-text.ts";
import { basisText } from "../../../formats/device-text.ts";
import { count } from "../../../formats/notation.ts";
import { areaTitle } from "../../views/comparison/columns.tsx";
import { deviceOf } from "../../views/comparison/costs.ts";

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-testid={name}>{children}</dd>
    </div>
  );
}

export function CostFigures({ cost }: { cost: Cost }): ReactElement {
  const { spec, assumptions } = useStore(workbench);
  const { bits } = spec;
  const device = deviceOf(cost);
  const { least, most } = estimateError.bits;
  const period = periodNs(cost, assumptions);
  const latency = latencyNs(cost, assumptions);
  return (
    <>
      <div>
        <h3>Counted on the gates</h3>
        <dl className="counted">
          <Figure name="AND">{count(cost.and)}</Figure>
          <Figure name="XOR">{count(cost.xor)}</Figure>
          <Figure name="XOR depth">{cost.xorDepth}</Figure>
          <Figure name="Flip-flops">{count(cost.flipFlops)}</Figure>
          <Figure name="Multiplexers">{count(cost.mux)}</Figure>
          <Figure name="Cycles">{count(cost.cycles)}</Figure>
        </dl>
        <p className="note">
          {count(gatesOf(cost))} gates in all. Schoolbook without reduction has {count(schoolbookGates(bits))}, at depth{" "}
          {Math.ceil(Math.log2(bits))}.
        </p>
      </div>
      <div>
        <h3>
          {isRouted(cost) ? "Routed on" : "Estimated for"} the {deviceTitles[device]}
        </h3>
        <dl>
          <Figure name={areaTitle(device)}>{(cost.routing ? count : rounded)(cost.luts)}</Figure>
          <Figure name="LUT levels">{cost.lutLevels}</Figure>
          <Figure name="Clock period">{rangeText(period, "ns")}</Figure>
          <Figure name="Clock">{rangeText(clockRange(period), "MHz")}</Figure>
          <Figure name="Latency">{rangeText(latency, "ns")}</Figure>
          <Figure name="Area × time">{rangeText(scaled(latency, cost.luts / 1000), `${lutName(device)}·µs`)}</Figure>
          <Figure name="As an ASIC">{rounded(gateEquivalents(cost, assumptions))} gate equivalents</Figure>
        </dl>
      </div>
      {device === ECP5 ? (
        <p className="note estimate-error">
          {basisText(cost, bits)} The area as an ASIC, or custom chip, is an estimate from the Assumptions tab.
        </p>
      ) : (
        <p className="note estimate-error">
          Against Yosys, the LUT estimate has {lutErrorText}. LUT levels have {levelErrorText}.{" "}
          {(bits < least || bits > most) && `At ${bits} bits the error is not known. `}
          {vendorGapText} Times and chip area also depend on the Assumptions tab.
        </p>
      )}
    </>
  );
}
