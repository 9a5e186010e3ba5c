import { lazy, memo, type ReactElement, Suspense, useMemo } from "react";
import { useStore } from "zustand";
import { scrollToElement } from "../../../app/scroll.ts";
import { workbench } from "../../../app/stores/workbench.ts";
import { editor, isRefused } from "../../../app/stores/workbench-editor.ts";
import { bench } from "../../../app/workers/clients.ts";
import { isMultiCycle, type MultiplierDesign } from "../../../circuit/design.ts";
import type { Leg } from "../../../circuit/tree.ts";
import { designOf, specKey } from "../../../formats/multiplier-spec.ts";
import type { Radix } from "../../../formats/notation.ts";
import { Button } from "../../kit/Button.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { Tabs } from "../../kit/Tabs.tsx";
import { useAsync } from "../../kit/use-async.ts";
import { Header } from "../../shell/Header.tsx";
import type { HelpText } from "../../shell/Help.tsx";
import { LinkProblem } from "../../shell/LinkProblem.tsx";
import { RadixContext } from "../../views/Value.tsx";
import { BinaryStage } from "./BinaryStage.tsx";
import { Controls } from "./Controls.tsx";
import { CostPanel } from "./CostPanel.tsx";
import { CycleTable } from "./CycleTable.tsx";
import { Examples } from "./Examples.tsx";
import { FigurePanel } from "./figure/FigurePanel.tsx";
import { NodePanel } from "./node/NodePanel.tsx";
import { AssumptionsTab } from "./tabs/AssumptionsTab.tsx";
import { BothFields } from "./tabs/BothFields.tsx";
import type { TabProps } from "./tabs/columns.tsx";
import { LeafStudy } from "./tabs/LeafStudy.tsx";
import { PinnedDesigns } from "./tabs/PinnedDesigns.tsx";
import { Search } from "./tabs/Search.tsx";
import { TreePanel } from "./tree/TreePanel.tsx";

const help: HelpText = {
  paragraphs: [
    "A multiplier takes two polynomials with bits as coefficients, $a$ and $b$, and gives their product: ANDs to multiply bits, and XORs to add them. Schoolbook needs $n²$ ANDs for $n$ bits. Karatsuba cuts each operand in two and needs three half-size products instead of four, but its extra XORs make the longest path longer.",
    "Press Play, or step. The operands split on the way down the tree, and the products combine on the way up. The square shows the ANDs of the schoolbook method, and its hatched parts are the ones that the tree saves.",
    "A plan says how each level splits. Click a node, and give it another method below the tree to see the costs change. The critical path is the longest chain of gates, and the depth is the number of XORs on it.",
    "An FPGA is built from LUTs: small tables that each compute any function of four bits on a Lattice ECP5 (LUT4s), or of six on a Xilinx. Yosys is a free tool that turns a design into LUTs. Another, nextpnr, places them on an ECP5 and routes the wires between them, which gives the clock. A chip’s area is given in gate equivalents, the size of one NAND gate.",
  ],
  keys: [
    ["→ ← ↑ ↓", "In the tree: select the next node in that direction"],
    ["Home", "Select the root"],
    ["Enter", "In the outline: fold or unfold"],
    ["+ −, 0", "In the outline: zoom, or show the whole tree"],
  ],
};

const NO_PATH: readonly Leg[] = [];

const tabs = {
  compare: { title: "Compare", View: PinnedDesigns },
  search: { title: "Search", View: Search },
  die: { title: "On the chip", View: lazy(() => import("./tabs/DieTab.tsx")) },
  leaves: { title: "Which leaf width?", View: LeafStudy },
  fields: { title: "Beside prime fields", View: BothFields },
  assumptions: { title: "Assumptions", View: AssumptionsTab },
};

const LowerTabs = memo(function LowerTabs(shown: TabProps): ReactElement {
  const { View } = tabs[shown.tab];
  return (
    <Tabs titles={tabs} value={shown.tab} onChange={(tab) => workbench.setState({ tab })}>
      <Suspense>
        <View {...shown} />
      </Suspense>
    </Tabs>
  );
});

function showSearch(): void {
  workbench.setState({ tab: "search" });
  scrollToElement(document.getElementById("more-views"), "start");
}

/** A walkthrough that stands at its end begins again, so that the clicker has somewhere to go. */
function startPresenting(design: MultiplierDesign): void {
  workbench.setState(({ step }) =>
    isMultiCycle(design) ? { present: "cycles" } : { present: "tree", step: step ?? 0 },
  );
}

export function BinaryBench(): ReactElement {
  const { a, b, node, cycle, radix, step, tree, isSimple, present, ...rest } = useStore(workbench);
  const isOutdated = useStore(editor, isRefused);
  const { spec, device } = rest;
  const key = specKey(spec);
  const design = useMemo(() => designOf(spec), [spec]);
  const { architecture } = design;
  const { plan } = architecture;

  // Not under the key of other costs, which may be waiting behind a chart's.
  const cost = useAsync({
    key: ["shown cost", device, key],
    ask: (signal) => bench((api) => api.cost(spec, device), signal),
  });
  const outcome = useAsync({
    key: ["product", key, a, b],
    ask: (signal) => bench((api) => api.outcome(spec, { a, b }), signal),
  });
  const { value: criticalPath = NO_PATH } = useAsync({
    key: ["critical path", key],
    ask: architecture.plan ? (signal) => bench((api) => api.criticalPath(spec), signal) : null,
  });

  // The core of an iterative design multiplies other factors in each cycle.
  const words = architecture.kind === "iterative" ? outcome.value?.cycles[cycle] : { a_factor: a, b_factor: b };
  const { a_factor: coreA = 0n, b_factor: coreB = 0n } = words ?? {};
  const operands = useMemo(() => ({ a: coreA, b: coreB }), [coreA, coreB]);
  const inTree = { spec, operands, criticalPath };

  return (
    <RadixContext value={radix}>
      <Header
        help={help}
        radix={radix}
        onRadix={(choice: Radix) => workbench.setState({ radix: choice })}
        onPresent={() => startPresenting(design)}
      >
        Build one, or{" "}
        <Button kind="link" onClick={showSearch}>
          search for the best
        </Button>
      </Header>
      {present && <BinaryStage design={design} operands={operands} outcome={outcome.value} />}
      <main className="page binary-bench">
        <Controls design={design} />
        <LinkProblem of={workbench} />
        <Failure {...(cost.error ? cost : outcome)} />
        <div className="bench-figures" data-refused={isOutdated}>
          <Examples hasTree={plan !== undefined} />
          {!present && isMultiCycle(design) && <CycleTable design={design} cycle={cycle} outcome={outcome.value} />}
          {!present && plan && tree === "steps" && <FigurePanel spec={spec} plan={plan} operands={operands} />}
          {!present && plan && tree === "outline" && <TreePanel {...inTree} plan={plan} selected={node} />}
        </div>
        <div className="bench-details" data-refused={isOutdated}>
          {architecture.plan && <NodePanel {...inTree} architecture={architecture} path={node} />}
          <CostPanel design={design} cost={cost} outcome={outcome} isOutdated={isOutdated} />
        </div>
        <LowerTabs {...rest} isOutdated={isOutdated} />
      </main>
    </RadixContext>
  );
}
