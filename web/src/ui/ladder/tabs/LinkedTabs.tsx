import "./tabs.css";
import { type ComponentType, lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import type { Tab } from "../../../formats/link.ts";
import { Tabs } from "../../shared/Tabs.tsx";
import { type At, useView } from "../state/hooks.ts";
import { page, position } from "../state/page.ts";
import { Algorithm } from "./Algorithm.tsx";
import { Paper } from "./Paper.tsx";
import { Schedule } from "./Schedule.tsx";

const views: Record<Tab, { title: string; View: ComponentType<At> }> = {
  schedule: { title: "Schedule", View: Schedule },
  waveform: { title: "Waveform", View: lazy(async () => ({ default: (await import("./Waveform.tsx")).Waveform })) },
  curve: { title: "Curve", View: lazy(async () => ({ default: (await import("./CurvePlot.tsx")).CurvePlot })) },
  algorithm: { title: "Algorithm", View: Algorithm },
  source: { title: "RTL source", View: lazy(async () => ({ default: (await import("./Source.tsx")).Source })) },
  paper: { title: "Cycle count", View: Paper },
};

function Following({ tab }: { tab: Tab }): ReactElement | null {
  const at = useStore(position, (state) => state.shown);
  const { View } = views[tab];
  return at && <View {...at} />;
}

export const LinkedTabs = memo(function LinkedTabs(): ReactElement {
  const tab = useView("tab");
  return (
    <Tabs titles={views} value={tab} onChange={(id) => page.getState().setView({ tab: id })}>
      <Following tab={tab} />
    </Tabs>
  );
});
