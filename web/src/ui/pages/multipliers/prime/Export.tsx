import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { primeBench } from "../../../../app/stores/prime-bench.ts";
import { multiplierVerilog, testbenchVerilog } from "../../../../formats/modmul-verilog.ts";
import { download } from "../../../kit/download.ts";

export function Export(): ReactElement {
  const { design, curve } = useStore(primeBench, (state) => state.shown.modmul);
  const source = multiplierVerilog(design.order, curve.field);
  return (
    <div className="export">
      <div className="row">
        <button type="button" className="button" onClick={() => download("modular_multiplier.sv", source)}>
          <Download />
          Verilog
        </button>
        <button
          type="button"
          className="button"
          onClick={() => download("testbench.sv", testbenchVerilog(curve.field))}
        >
          <Download />
          Testbench
        </button>
        <p className="note">
          The SystemVerilog that runs above, in one file, with the prime of {curve.name}. To check it:{" "}
          <code>iverilog -g2012 modular_multiplier.sv testbench.sv && vvp a.out</code>
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <pre tabIndex={0}>{source}</pre>
    </div>
  );
}
