import { memo, type ReactElement, useLayoutEffect, useMemo } from "react";
import { useStore } from "zustand";
import { mirrorAddress, workbench } from "../../../app/stores/workbench.ts";
import { bench } from "../../../app/workers/clients.ts";
import { isMultiCycle } from "../../../circuit/design.ts";
import type { Leg } from "../../../circuit/tree.ts";
import type { Workbench } from "../../../formats/links/workbench.ts";
import { designOf } from "../../../formats/multiplier-spec.ts";
import { Tabs } from "../../kit/Tabs.tsx";
import { Header, type HelpText } from "../../shell/Header.tsx";
import { RadixContext } from "../../views/Value.tsx";
import { Controls } from "./Controls.tsx";
import { CostPanel } from "./CostPanel.tsx";
import { CycleTable } from "./CycleTable.tsx";
import { NodePanel } from "./node/NodePanel.tsx";
import { useResult } from "./state/use-result.ts";
import { AssumptionsForm } from "./tabs/AssumptionsForm.tsx";
import { BothFields } from "./tabs/BothFields.tsx";
import { Compare } from "./tabs/Compare.tsx";
import { LeafStudy } from "./tabs/LeafStudy.tsx";
import { Search } from "./tabs/Search.tsx";
import { TreePanel } from "./tree/TreePanel.tsx";

const help: HelpText = {
  paragraphs: [
    "A multiplier takes two polynomials with bits as coefficients, $a$ and $b$, and gives their product: ANDs to multiply bits, and XORs to add them. Schoolbook needs $n²$ ANDs for $n$ bits. Karatsuba cuts each operand in two and gets by with three half-size products in place of four, but the extra XORs make the signals travel further.",
    "A plan says how each level splits, and the tree shows it. Click a node to see its bits, and give it another method to see the costs move. The critical path is the longest chain of gates, and its XORs are the depth.",
    "An FPGA is built from LUTs: small tables that each compute any function of six bits. Yosys is a free tool that turns a design into LUTs. A chip’s area is given in gate equivalents, the size of one NAND gate.",
  ],
  keys: [
    ["→ ←", "In the tree: to a part, to the parent"],
    ["↑ ↓", "To the part above or below"],
    ["Enter", "Fold or unfold"],
    ["+ −, 0", "Zoom, or show the whole tree"],
  ],
};

const NO_PATH: readonly Leg[] = [];

const tabs = {
  compare: { title: "Compare", View: Compare },
  search: { title: "Search", View: Search },
  leaves: { title: "Which leaf width?", View: LeafStudy },
  fields: { title: "Beside prime fields", View: BothFields },
  assumptions: { title: "Assumptions", View: AssumptionsForm },
};

const LowerTabs = memo(function LowerTabs({ shown }: { shown: Workbench }): ReactElement {
  const { View } = tabs[shown.tab];
  return (
    <Tabs titles={tabs} value={shown.tab} onChange={(tab) => workbench.getState().show({ tab })}>
      <View {...shown} />
    </Tabs>
  );
});

export function BinaryBench(): ReactElement {
  useLayoutEffect(() => {
    const leaving = new AbortController();
    mirrorAddress(leaving.signal);
    return () => leaving.abort();
  }, []);

  const shown = useStore(workbench, (state) => state.shown);
  const cycle = useStore(workbench, (state) => state.cycle);
  const problem = useStore(workbench, (state) => state.problem);
  const { show } = workbench.getState();
  const { spec, a, b, radix } = shown;
  const design = useMemo(() => designOf(spec), [spec]);
  const { architecture } = design;

  const cost = useResult(() => bench((api) => api.cost(spec)), [spec]);
  const outcome = useResult(() => bench((api) => api.outcome(spec, { a, b })), [spec, a, b]);
  const critical = useResult(async () => (architecture.plan ? bench((api) => api.criticalPath(spec)) : []), [spec]);
  const criticalPath = (critical.isCurrent && critical.value) || NO_PATH;

  // The core of an iterative design multiplies other factors in each cycle.
  const words = outcome.isCurrent ? outcome.value?.cycles[cycle] : undefined;
  const [coreA, coreB] = architecture.kind === "iterative" ? [words?.a_factor ?? 0n, words?.b_factor ?? 0n] : [a, b];
  const operands = useMemo(() => ({ a: coreA, b: coreB }), [coreA, coreB]);

  return (
    <RadixContext value={radix}>
      <Header page="Multipliers" help={help} radix={radix} onRadix={(choice) => show({ radix: choice })}>
        Build a polynomial multiplier and take its Verilog, or{" "}
        <button
          type="button"
          className="link"
          onClick={() => {
            show({ tab: "search" });
            document.getElementById("more-views")?.scrollIntoView();
          }}
        >
          search for the best
        </button>
      </Header>
      <main className="page">
        <Controls design={design} />
        {problem && (
          <p className="message" data-kind="error" role="alert">
            <span>{problem}</span>
            <button type="button" className="button" onClick={() => workbench.setState({ problem: null })}>
              Dismiss
            </button>
          </p>
        )}
        <div className="workbench">
          <div>
            {isMultiCycle(design) && (
              <CycleTable design={design} outcome={outcome.isCurrent ? outcome.value : undefined} />
            )}
            {architecture.plan && (
              <>
                <TreePanel
                  spec={spec}
                  plan={architecture.plan}
                  operands={operands}
                  selected={shown.node}
                  criticalPath={criticalPath}
                />
                <NodePanel
                  spec={spec}
                  architecture={architecture}
                  operands={operands}
                  path={shown.node}
                  criticalPath={criticalPath}
                />
              </>
            )}
          </div>
          <CostPanel design={design} cost={cost} outcome={outcome} />
        </div>
        <LowerTabs shown={shown} />
      </main>
    </RadixContext>
  );
}
