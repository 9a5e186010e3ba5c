import type { ReactElement } from "react";
import { useStore } from "zustand";
import { type FieldMultiplier, primeRows, withEstimates } from "../../../../analysis/comparison/field-multipliers.ts";
import { primeBench } from "../../../../app/stores/prime-bench.ts";
import { workbench } from "../../../../app/stores/workbench.ts";
import { ECP5 } from "../../../../circuit/device.ts";
import { coreSynthesisTool } from "../../../../circuit/synthesis.ts";
import { flowText } from "../../../../formats/device-text.ts";
import { bitLength } from "../../../../math/bits.ts";
import { Paragraph } from "../../../kit/Maths.tsx";
import { Failure } from "../../../kit/Notice.tsx";
import { type Column, Table } from "../../../kit/Table.tsx";
import { clockColumn, estimateColumn, resourceColumn } from "../../../views/comparison/columns.tsx";
import { DeviceSwitch } from "../../../views/comparison/DeviceSwitch.tsx";
import { useProductCycles } from "../../../views/comparison/use-product-cycles.ts";

/** Shown for a modulus of a width that was not measured. */
const USUAL_BITS = 256;

/** Every multiplier modulo p, at one width. */
export default function Costs(): ReactElement {
  const device = useStore(workbench, (state) => state.device);
  const assumptions = useStore(workbench, (state) => state.assumptions);
  const own = useStore(primeBench, ({ setup }) => bitLength(setup.curve.field.modulus));
  const products = useProductCycles();
  const all = primeRows(device, products.value);
  const bits = all.some((row) => row.bits === own) ? own : USUAL_BITS;
  const rows = all.filter((row) => row.bits === bits).map((row) => withEstimates(row, assumptions));
  const columns: Column<FieldMultiplier>[] = [
    { title: "Multiplier", value: ({ name }) => name },
    ...(["luts", "flipFlops", "dsps"] as const).map((figure) => resourceColumn<FieldMultiplier>(device, figure)),
    { title: "Cycles", basis: "simulated", value: ({ cycles }) => cycles },
    clockColumn(device),
    estimateColumn(device, "microseconds"),
  ];
  return (
    <div className="compare">
      <div className="row spread">
        <p>
          <strong>One product of {bits} bits.</strong> Words take far fewer cycles than bits, at the price of DSP blocks
          and a slower clock.
        </p>
        <DeviceSwitch device={device} onChange={workbench.setState} />
      </div>
      <Failure {...products} />
      <Table name="table of multipliers modulo p" rows={rows} columns={columns} isIncomplete={!products.value}>
        Our RTL, {device === ECP5 ? `placed and routed by ${flowText}` : `synthesised by ${coreSynthesisTool}`}. A DSP
        block is a ready-made multiplier on the chip, of 18 by {device === ECP5 ? 18 : 25} bits.
      </Table>
      <Paragraph className="note">
        {`The interleaved designs have the prime of P-${bits} built in. Montgomery’s take any odd modulus of that width on a port. They give $X·Y/R$, and the products that convert a value, once at each end of a calculation, are not counted.${rows.some(({ isBitSerial }) => !isBitSerial) ? "" : " The word-serial design has not been measured at this width."}`}
      </Paragraph>
    </div>
  );
}
