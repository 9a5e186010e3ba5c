import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { factors, isRefused, primeBench } from "../../../../app/stores/prime-bench.ts";
import { multiplierVerilog, testbenchVerilog } from "../../../../formats/modmul-verilog.ts";
import { multiplicationOf } from "../../../../sim/modmul.ts";
import { Button } from "../../../kit/Button.tsx";
import { download } from "../../../kit/download.ts";

export function Export(): ReactElement {
  const setup = useStore(primeBench, (state) => state.setup);
  const disabled = useStore(factors, isRefused);
  const { order, field } = multiplicationOf(setup);
  const source = multiplierVerilog(order, field);
  return (
    <div className="export">
      <div className="row">
        <Button disabled={disabled} onClick={() => download("modular_multiplier.sv", source)}>
          <Download />
          Verilog
        </Button>
        <Button disabled={disabled} onClick={() => download("testbench.sv", testbenchVerilog(field))}>
          <Download />
          Testbench
        </Button>
        <p className="note">
          The SystemVerilog that runs above, in one file, with the prime of {setup.curve.name}. To check it:{" "}
          <code>iverilog -g2012 modular_multiplier.sv testbench.sv && vvp a.out</code>
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <pre tabIndex={0} data-arrow-keys>
        {source}
      </pre>
    </div>
  );
}
