import type { ReactElement } from "react";
import { comparison } from "../../../app/stores/comparison.ts";
import { ECP5 } from "../../../circuit/device.ts";
import { type Comparison, timingNames } from "../../../formats/links/compare.ts";
import { AssumptionsForm } from "../../views/comparison/AssumptionsForm.tsx";

const groups = { "Assumed delays, in ns": timingNames };

/** The assumed delays on which every time on Xilinx rests. The ECP5 needs none. */
export function Timing({ device, assumptions }: Pick<Comparison, "device" | "assumptions">): ReactElement | null {
  if (device === ECP5) return null;
  return (
    <section aria-label="Assumed delays">
      <AssumptionsForm groups={groups} assumptions={assumptions} onChange={comparison.setState} />
      <p className="note">
        Most of an FPGA’s delay is in its routing, which is known only after place and route. For Xilinx we estimate the
        clock period as the delay of one register, plus logic and routing for each LUT level, plus any carry chain or
        block RAM on the path. You can enter your own device’s figures.
      </p>
    </section>
  );
}
