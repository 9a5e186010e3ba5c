import "../../views/comparison/comparison.css";
import "./compare.css";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { comparison } from "../../../app/stores/comparison.ts";
import { Notice } from "../../kit/Notice.tsx";
import { Tabs } from "../../kit/Tabs.tsx";
import { Header } from "../../shell/Header.tsx";
import type { HelpText } from "../../shell/Help.tsx";
import { LinkProblem } from "../../shell/LinkProblem.tsx";
import { AreaTab } from "./AreaTab.tsx";
import { FieldsTab } from "./FieldsTab.tsx";
import { PapersTab } from "./PapersTab.tsx";
import { RaceTab } from "./race/RaceTab.tsx";
import { SwapTab } from "./SwapTab.tsx";

const help: HelpText = {
  paragraphs: [
    "Every design here computes the same $kP$, on its own RTL. Fewer cycles are not always faster: a design that does more in a cycle needs a slower clock. Nor is faster always better, since a design that is twice the size could have been two. Area × time weighs both, and less is better.",
    "Area is in LUTs, the small tables that an FPGA is built from. The LUTs on the longest path between registers, its levels, set the clock.",
    "Each figure says what it is. Simulated: counted on the RTL as it ran, just now. Synthesised: from Yosys, a free tool that turns RTL into LUTs. Estimated: worked out from those, with assumed delays, and so a range. Published: printed in a paper.",
  ],
  keys: [["← →", "Between the tabs, or along the race"]],
};

const tabs = {
  race: { title: "Race", View: RaceTab },
  area: { title: "Area and time", View: AreaTab },
  multiplier: { title: "Your multiplier", View: SwapTab },
  fields: { title: "Binary or prime?", View: FieldsTab },
  papers: { title: "The papers", View: PapersTab },
};

export default function ComparePage(): ReactElement {
  const shown = useStore(comparison);
  const { View } = tabs[shown.tab];
  return (
    <>
      <Header help={help}>Race the accelerators, and weigh speed against area</Header>
      <main className="page compare-page">
        <LinkProblem of={comparison} />
        <Tabs titles={tabs} value={shown.tab} onChange={(tab) => comparison.setState({ tab })}>
          <div className="compare compare-tab follows-fields">
            <View {...shown} />
            <Notice className="busy last-valid">The figures are of the last valid inputs.</Notice>
          </div>
        </Tabs>
      </main>
    </>
  );
}
