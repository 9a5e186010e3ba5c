import "./prime.css";
import { memo, type ReactElement, useLayoutEffect } from "react";
import { useStore } from "zustand";
import { mirrorPrimeAddress, primeBench } from "../../../../app/stores/prime-bench.ts";
import type { ModmulRun } from "../../../../sim/modmul.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { Tabs } from "../../../kit/Tabs.tsx";
import { Header, type HelpText } from "../../../shell/Header.tsx";
import { DatapathPanel } from "../../../views/datapath/DatapathPanel.tsx";
import { RadixContext } from "../../../views/Value.tsx";
import { BothFields } from "../tabs/BothFields.tsx";
import { Export } from "./Export.tsx";
import { Factors } from "./Factors.tsx";
import { PaperTables } from "./PaperTables.tsx";
import { Registers } from "./Registers.tsx";
import { listenForSteps, Steps, stepKeys } from "./Steps.tsx";
import { Working } from "./Working.tsx";

const help: HelpText = {
  paragraphs: [
    "In a prime field, values are the integers from 0 to $p − 1$, and a product is the remainder of $X·Y$ after division by $p$. An interleaved multiplier never divides. It reads one bit of $Y$ in each clock cycle, adds, and takes $p$ away at once, so that its running total $Z$ stays below $p$.",
    "The sum $V$ is always below $3p$. To compare it with $p$ would cost as much as to subtract $p$, so the hardware forms $V − p$ and $V − 2p$ side by side, and keeps the smallest value that is not negative.",
    "The two designs are those of Islam and others. The first doubles $Z$ and reads $Y$ from the top. The second doubles $X$ and reads $Y$ from the bottom, and stops once no ones are left. What you step is their SystemVerilog, compared with a separate model in every cycle.",
  ],
  keys: stepKeys,
};

const tabs = {
  fields: { title: "Beside binary fields", View: BothFields },
  paper: { title: "The paper’s tables", View: PaperTables },
  source: { title: "Verilog", View: Export },
};

const LowerTabs = memo(function LowerTabs(): ReactElement {
  const tab = useStore(primeBench, (state) => state.shown.tab);
  const { View } = tabs[tab];
  return (
    <Tabs titles={tabs} value={tab} onChange={(choice) => primeBench.getState().show({ tab: choice })}>
      <View />
    </Tabs>
  );
});

function Stepping({ run }: { run: ModmulRun }): ReactElement {
  const cycle = useStore(primeBench, (state) => Math.min(state.shown.cycle, run.cycles));
  const { multiplier, window } = run;
  const frame = window.frame(cycle);
  return (
    <>
      <Steps cycle={cycle} cycles={run.cycles} />
      <p className="told" aria-live="polite" data-testid="sentence">
        <span>
          <Prose>{multiplier.explain(frame)}</Prose>
        </span>
      </p>
      <div className="stepped">
        <DatapathPanel core={multiplier} drawing={multiplier.datapath(frame)} frame={frame} />
        <div>
          <Working run={run} cycle={cycle} />
          <Registers run={run} frame={frame} />
        </div>
      </div>
    </>
  );
}

export function PrimeBench(): ReactElement {
  useLayoutEffect(() => {
    const leaving = new AbortController();
    mirrorPrimeAddress(leaving.signal);
    listenForSteps(leaving.signal);
    return () => leaving.abort();
  }, []);

  const radix = useStore(primeBench, (state) => state.shown.radix);
  const run = useStore(primeBench, (state) => state.run);
  const problem = useStore(primeBench, (state) => state.problem);
  const { show, change } = primeBench.getState();

  const field = useStore(primeBench, (state) => state.shown.modmul.curve.field);
  return (
    <RadixContext value={radix}>
      <Header page="Multipliers" help={help} radix={radix} field={field} onRadix={(choice) => show({ radix: choice })}>
        Multiply modulo a prime, one bit in each cycle
      </Header>
      <main className="page prime">
        <Factors />
        {problem && (
          <p className="message" data-kind="error" role="alert">
            <span>{problem}</span>
            <button type="button" className="button" onClick={() => change({})}>
              {run ? "Dismiss" : "Try again"}
            </button>
          </p>
        )}
        <div className="modmul" data-empty={!run && !problem}>
          {run && <Stepping run={run} />}
        </div>
        <LowerTabs />
      </main>
    </RadixContext>
  );
}
