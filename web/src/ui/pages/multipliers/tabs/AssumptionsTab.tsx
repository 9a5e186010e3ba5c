import type { ReactElement } from "react";
import standardCells from "../../../../../../content/synthesis/standard-cells.json" with { type: "json" };
import { synthesisTool } from "../../../../analysis/comparison/published-multipliers.ts";
import { workbench } from "../../../../app/stores/workbench.ts";
import { estimateError, estimateTail } from "../../../../circuit/cost.ts";
import { ECP5 } from "../../../../circuit/device.ts";
import { routedMultipliers } from "../../../../circuit/routed-multipliers.ts";
import { flowText } from "../../../../formats/device-text.ts";
import { timingNames } from "../../../../formats/links/compare.ts";
import { AssumptionsForm } from "../../../views/comparison/AssumptionsForm.tsx";
import type { TabProps } from "./columns.tsx";

const delays = { "Delay on a Xilinx FPGA, in ns": timingNames };
const cells = { "Cells on a chip, in gate equivalents": ["and", "xor", "mux", "flipFlop"] } as const;

const gaps = standardCells.rows.map(({ assumed, mapped }) => Math.round(100 * (assumed / mapped - 1)));

function OnEcp5(): ReactElement {
  return (
    <p>
      {routedMultipliers.filter(({ outcome }) => outcome === "routed").length} multipliers were placed and routed by{" "}
      {flowText}, and the page shows their own figures. For any other design, LUT4s and the period come from a quick
      mapping of the gates onto LUTs, corrected by a fit to those runs. The error that the Cost panel states was
      measured on designs that were not used in the fit. No delay is assumed. A vendor’s tools, or a chip that is full
      of other logic, will give other figures.
    </p>
  );
}

function OnXilinx(): ReactElement {
  return (
    <>
      <p>
        LUTs and LUT levels come from a quick mapping of the gates onto LUTs, corrected by a fit to real runs of{" "}
        {synthesisTool}. The error that the Cost panel states was measured on {estimateError.designs} designs that were
        not used in the fit. Worse cases exist: with each of the {estimateTail.designs} fitted designs left out in turn,{" "}
        {estimateTail.over15Percent} were more than 15% off, and one by {Math.round(100 * estimateTail.worst)}%. Yosys’s
        results for small serial and iterative designs are hard to predict, so synthesise those.
      </p>
      <p>
        Most of an FPGA’s delay is routing, which only place and route can give. Each delay for Xilinx therefore adds an
        assumed routing delay to each LUT level, and is given as a range. The logic per level is from Yosys’s timing of
        our runs. The other defaults are round figures, not measurements: replace them with your own device’s or
        library’s.
      </p>
    </>
  );
}

export function AssumptionsTab({ device, assumptions }: TabProps): ReactElement {
  const groups = device === ECP5 ? cells : { ...delays, ...cells };
  return (
    <div className="halves">
      <AssumptionsForm groups={groups} assumptions={assumptions} onChange={workbench.setState} />
      <section>
        <h3>How far to trust the estimates</h3>
        {device === ECP5 ? <OnEcp5 /> : <OnXilinx />}
        <p>
          The default gate equivalents are {Math.min(...gaps)}% to {Math.max(...gaps)}% above the area of {gaps.length}{" "}
          of these multipliers in a real cell library, {standardCells.library}, mapped by {standardCells.mapTool}.
          Neither figure includes wires.
        </p>
      </section>
    </div>
  );
}
