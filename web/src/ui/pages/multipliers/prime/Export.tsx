import type { ReactElement } from "react";
import { useStore } from "zustand";
import { factors, isRefused, primeBench, primeSession } from "../../../../app/stores/prime-bench.ts";
import { checkCommand, multiplierVerilog, PRIME_TOP, testbenchVerilog } from "../../../../formats/modmul-verilog.ts";
import { multiplicationOf } from "../../../../sim/modmul.ts";
import { download } from "../../../kit/download.ts";
import { readModuleName, SaveVerilog } from "../SaveVerilog.tsx";

export function Export(): ReactElement {
  const setup = useStore(primeBench, (state) => state.setup);
  const text = useStore(primeBench, (state) => state.view.name);
  const disabled = useStore(factors, isRefused);
  const multiplication = multiplicationOf(setup);
  const { name } = readModuleName(text);
  const source = multiplierVerilog(multiplication, name);
  return (
    <div className="export">
      <SaveVerilog
        text={text}
        usual={PRIME_TOP}
        disabled={disabled}
        onChange={(typed) => primeSession.setView({ name: typed })}
        onSave={(file, module) =>
          download(`${module}.sv`, file === "multiplier" ? source : testbenchVerilog(multiplication, name))
        }
      />
      <p className="note">
        The SystemVerilog that runs above, in one file, with this prime. To check it: <code>{checkCommand(name)}</code>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <pre tabIndex={0} data-arrow-keys>
        {source}
      </pre>
    </div>
  );
}
