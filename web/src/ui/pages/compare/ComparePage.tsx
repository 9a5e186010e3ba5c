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
import { DieTab } from "./DieTab.tsx";
import { FieldsTab } from "./FieldsTab.tsx";
import { PapersTab } from "./PapersTab.tsx";
import { RaceTab } from "./race/RaceTab.tsx";
import { SwapTab } from "./SwapTab.tsx";

const help: HelpText = {
  paragraphs: [
    "Every design here computes the same $kP$, on its own RTL. A design with fewer cycles is not always faster, because more work in a cycle needs a slower clock. A faster design is not always better, because two small ones may fit in the same area. Area × time counts both costs, and lower is better.",
    "Area is in LUTs, the small tables that an FPGA is built from. A Lattice ECP5’s have four inputs (LUT4s), and a Xilinx’s have six, so their counts cannot be compared. The slowest path between two registers, the critical path, sets the clock.",
    "Each figure is labelled with its source. Simulated: counted while the RTL ran in your browser. Synthesised: from Yosys, a free tool that turns RTL into LUTs. Routed: from nextpnr, a free tool that gives each LUT a place on an ECP5, and connects them. Estimated: calculated from other figures. For Xilinx we have no such tool, so its times are ranges, from assumed delays. Published: printed in a paper.",
  ],
  keys: [
    ["← →", "Change the tab, or move the race’s slider"],
    ["Page Down, Page Up", "In Present mode: the next finish, chart or table"],
  ],
};

const tabs = {
  race: { title: "Race", View: RaceTab },
  area: { title: "Area and time", View: AreaTab },
  die: { title: "On the chip", View: DieTab },
  multiplier: { title: "Your multiplier", View: SwapTab },
  fields: { title: "Binary or prime?", View: FieldsTab },
  papers: { title: "The papers", View: PapersTab },
};

export default function ComparePage(): ReactElement {
  const shown = useStore(comparison);
  const { View } = tabs[shown.tab];
  return (
    <>
      <Header help={help} onPresent={() => comparison.setState({ slide: 1 })}>
        Race the accelerators, and compare their speed and area
      </Header>
      <main className="page compare-page">
        <LinkProblem of={comparison} />
        <Tabs titles={tabs} value={shown.tab} onChange={(tab) => comparison.setState({ tab })}>
          <div className="compare compare-tab follows-fields">
            <View {...shown} />
            <Notice className="busy last-valid">These figures are for the last valid inputs.</Notice>
          </div>
        </Tabs>
      </main>
    </>
  );
}
