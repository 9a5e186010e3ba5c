import "./prime.css";
import { lazy, memo, type ReactElement, Suspense } from "react";
import { useStore } from "zustand";
import type { ProductRun } from "../../../../app/runs/product-run.ts";
import { factors, isRefused, primeBench, primeSession } from "../../../../app/stores/prime-bench.ts";
import type { Radix } from "../../../../formats/notation.ts";
import { curveFrom } from "../../../../math/named-curves.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { Failure } from "../../../kit/Notice.tsx";
import { Tabs } from "../../../kit/Tabs.tsx";
import { Header } from "../../../shell/Header.tsx";
import type { HelpText } from "../../../shell/Help.tsx";
import { LinkProblem } from "../../../shell/LinkProblem.tsx";
import { DatapathPanel } from "../../../views/datapath/DatapathPanel.tsx";
import { type At, SessionProvider } from "../../../views/session.tsx";
import { useShortcuts } from "../../../views/transport/shortcuts.ts";
import { Transport } from "../../../views/transport/Transport.tsx";
import { BothFields } from "../tabs/BothFields.tsx";
import { Export } from "./Export.tsx";
import { Factors } from "./Factors.tsx";
import { PaperTables } from "./PaperTables.tsx";
import { PrimeStage } from "./PrimeStage.tsx";
import { Registers } from "./Registers.tsx";
import { Working } from "./Working.tsx";

const Costs = lazy(() => import("./Costs.tsx"));

const help: HelpText = {
  paragraphs: [
    "In a prime field, values are the integers from 0 to $p − 1$, and a product is the remainder of $X·Y$ after division by $p$. An interleaved multiplier never divides. It reads one bit of $Y$ in each clock cycle, adds, and subtracts $p$ straight away, so that its running total $Z$ stays below $p$.",
    "The sum $V$ is always below $3p$. Comparing it with $p$ would cost as much as subtracting $p$, so the hardware forms $V − p$ and $V − 2p$ side by side, and keeps the smallest value that is not negative.",
    "The interleaved designs are those of Islam and others. The first doubles $Z$ and reads $Y$ from the top. The second doubles $X$ and reads $Y$ from the bottom, and stops once no ones are left.",
    "Montgomery’s multiplier works from the bottom. It adds the multiple of $p$ that makes the lowest word of the sum 0, and drops that word. It so gives $X·Y/R$, for a power of two $R$, and compares with $p$ only once. Its two designs are ours.",
    "You are stepping our SystemVerilog, which is compared with a separate model in every cycle.",
  ],
  keys: [
    ["→ ←", "One cycle"],
    ["Home, End", "The start, the product"],
    ["Space", "Play or pause"],
  ],
};

const tabs = {
  costs: { title: "Area and time", View: Costs },
  fields: { title: "Beside binary fields", View: BothFields },
  paper: { title: "The paper’s tables", View: PaperTables },
  source: { title: "Verilog", View: Export },
};

const { loader, player, setView } = primeSession;

const LowerTabs = memo(function LowerTabs(): ReactElement {
  const tab = useStore(primeBench, (state) => state.view.tab);
  const { View } = tabs[tab];
  return (
    <Tabs titles={tabs} value={tab} onChange={(choice) => setView({ tab: choice })}>
      <Suspense>
        <View />
      </Suspense>
    </Tabs>
  );
});

function Stepping({ run, frame }: At<ProductRun>): ReactElement {
  useShortcuts();
  const { playing, goTo } = useStore(player);
  const isOutdated = useStore(factors, isRefused);
  const present = useStore(primeBench, ({ view }) => view.present);
  if (present) return <PrimeStage run={run} frame={frame} view={present} />;
  return (
    <>
      <Transport run={run}>
        <span className="note">simulated</span>
        <input
          id="timeline"
          type="range"
          aria-label="Timeline"
          max={run.summary.cycles}
          value={frame.cycle}
          onChange={(event) => goTo(Number(event.target.value))}
        />
      </Transport>
      <p className="told" aria-live={playing ? "off" : "polite"} data-testid="sentence">
        <span>
          {isOutdated && <strong>Showing the last valid inputs. </strong>}
          <Prose>{run.core.explain(frame)}</Prose>
        </span>
      </p>
      <div className="stepped" data-refused={isOutdated}>
        <DatapathPanel core={run.core} drawing={run.core.datapath(frame)} frame={frame} />
        <div>
          <Working run={run} cycle={frame.cycle} />
          <Registers run={run} frame={frame} />
        </div>
      </div>
    </>
  );
}

export function PrimeBench(): ReactElement {
  const { setup, view } = useStore(primeBench);
  const { shown, progress, failure } = useStore(loader);
  const { field } = curveFrom(setup.curve);
  return (
    <SessionProvider session={primeSession}>
      <Header
        help={help}
        radix={view.radix}
        field={field}
        onRadix={(radix: Radix) => setView({ radix })}
        onPresent={() => setView({ present: "datapath" })}
      >
        Multiply modulo a prime, cycle by cycle
      </Header>
      <main className="page prime">
        <Factors />
        <LinkProblem of={primeBench} />
        <Failure error={failure} retry={loader.retry} />
        <div className="modmul stale" data-empty={!shown && !failure} aria-busy={progress !== null}>
          {shown && !failure && <Stepping {...shown} />}
        </div>
        <LowerTabs />
      </main>
    </SessionProvider>
  );
}
