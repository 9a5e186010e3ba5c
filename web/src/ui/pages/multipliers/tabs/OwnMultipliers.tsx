import type { ReactElement } from "react";
import { forgetMultiplier, type OwnMultiplier } from "../../../../app/stores/own-multipliers.ts";
import { exerciseLink } from "../../../../formats/links/verilog.ts";
import { count, plural } from "../../../../formats/notation.ts";
import { Button } from "../../../kit/Button.tsx";
import { SeriesKey } from "../../../kit/Chart.tsx";
import { ownName, ownStyle } from "../../../views/comparison/AreaLatencyChart.tsx";

/** What the chart shows from the Verilog lab. These are kept in the browser, and are in no link. */
export function OwnMultipliers({
  own,
  isDrawn,
}: {
  own: readonly OwnMultiplier[];
  isDrawn: boolean;
}): ReactElement | null {
  if (own.length === 0) return null;
  return (
    <ul className="bare-list" aria-label="Your multipliers from the Verilog lab">
      {own.map((each) => (
        <li key={each.exercise}>
          <SeriesKey style={ownStyle(each)} /> <a href={exerciseLink(each.exercise)}>{ownName(each)}</a>:{" "}
          {count(each.luts)} LUTs in {plural(each.lutLevels, "level")}, synthesised by Yosys {each.version} in this
          browser. {!isDrawn && "It is drawn when the device is Xilinx. "}
          <Button
            kind="link"
            aria-label={`Remove ${ownName(each)}`}
            isSingleClick
            onClick={() => forgetMultiplier(each)}
          >
            Remove
          </Button>
        </li>
      ))}
    </ul>
  );
}
