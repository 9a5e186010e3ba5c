import "../../kit/table.css";
import "./compare.css";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { useStore } from "zustand";
import { comparison, mirrorAddress, show } from "../../../app/stores/comparison.ts";
import { Tabs } from "../../kit/Tabs.tsx";
import { Header, type HelpText } from "../../shell/Header.tsx";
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

export function ComparePage(): ReactElement {
  // Nothing is run until the address has been read.
  const [isRead, setRead] = useState(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    mirrorAddress(leaving.signal);
    setRead(true);
    return () => leaving.abort();
  }, []);

  const { shown, problem } = useStore(comparison);
  const { View } = tabs[shown.tab];
  return (
    <>
      <Header page="Compare" help={help}>
        Race the accelerators, and weigh speed against area
      </Header>
      <main className="page compare-page">
        {problem && (
          <p className="message" data-kind="error" role="alert">
            <span>{problem}</span>
            <button type="button" className="button" onClick={() => show({})}>
              Dismiss
            </button>
          </p>
        )}
        <Tabs titles={tabs} value={shown.tab} onChange={(tab) => show({ tab })}>
          <div className="compare-tab">{isRead && <View {...shown} />}</div>
        </Tabs>
      </main>
    </>
  );
}
