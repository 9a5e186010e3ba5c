import type { ReactElement } from "react";
import { withSpec } from "../../../../app/stores/workbench.ts";
import { openDesign } from "../../../../app/stores/workbench-editor.ts";
import {
  modulusOf,
  type RoutedMultiplier,
  routedMultipliers,
  routingOf,
} from "../../../../circuit/routed-multipliers.ts";
import { designOf } from "../../../../formats/multiplier-spec.ts";
import { Button } from "../../../kit/Button.tsx";
import { Select } from "../../../kit/Select.tsx";
import DieView from "../../../views/die/DieView.tsx";
import type { TabProps } from "./columns.tsx";

const byName = new Map(routedMultipliers.toSorted((a, b) => a.bits - b.bits).map((row) => [row.name, row]));

const titleOf = ({ plan, bits, poly }: RoutedMultiplier): string => `${plan}, ${bits} bits${poly ? ", reduced" : ""}`;

const EXAMPLE = "karatsuba-11-163";

function open(name: string): void {
  const row = byName.get(name);
  if (row) openDesign(withSpec({ bits: row.bits, plan: row.plan, padded: false, modulus: modulusOf(row) }));
}

/** Always on the ECP5, since nothing is routed on Xilinx. */
export default function DieTab({ spec }: TabProps): ReactElement {
  const routing = routingOf(designOf(spec));
  const rowNamed = (name: string): RoutedMultiplier | undefined => byName.get(name);
  return (
    <div className="compare">
      <div className="row">
        <label htmlFor="routed">Routed on the Lattice ECP5</label>
        <Select
          id="routed"
          value={routing?.name ?? ""}
          options={[...(routing ? [] : [""]), ...byName.keys()]}
          text={(name) => (name ? titleOf(rowNamed(name) as RoutedMultiplier) : "Choose a design")}
          group={(name) => (name ? `${rowNamed(name)?.bits} bits` : "")}
          onChange={open}
        />
      </div>
      {routing ? (
        <DieView routing={routing} title={`${titleOf(routing)},`} />
      ) : (
        <p>
          The design above has not been placed and routed, which cannot be done in a browser. Choose one of the{" "}
          {byName.size} that have, to see where it lies on the chip and what makes it slow. Back returns to your design.{" "}
          <Button kind="link" onClick={() => open(EXAMPLE)}>
            Try Karatsuba at 163 bits
          </Button>
        </p>
      )}
    </div>
  );
}
