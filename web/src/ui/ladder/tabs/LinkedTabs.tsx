import "./tabs.css";
import { type ComponentType, lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import type { Tab } from "../../../formats/link.ts";
import { Tabs } from "../../shared/Tabs.tsx";
import { type At, useView } from "../state/hooks.ts";
import { useSession } from "../state/session.ts";
import { Schedule } from "./Schedule.tsx";

export const views: Record<Tab, { title: string; View: ComponentType<At> }> = {
  lab: { title: "Schedule lab", View: lazy(async () => ({ default: (await import("../lab/Lab.tsx")).Lab })) },
  schedule: { title: "Schedule", View: Schedule },
  waveform: { title: "Waveform", View: lazy(async () => ({ default: (await import("./Waveform.tsx")).Waveform })) },
  curve: { title: "Curve", View: lazy(async () => ({ default: (await import("./CurvePlot.tsx")).CurvePlot })) },
  algorithm: { title: "Algorithm", View: lazy(async () => ({ default: (await import("./Algorithm.tsx")).Algorithm })) },
  source: { title: "RTL source", View: lazy(async () => ({ default: (await import("./Source.tsx")).Source })) },
  power: { title: "Power", View: lazy(async () => ({ default: (await import("./Power.tsx")).Power })) },
  paper: { title: "Cycle count", View: lazy(async () => ({ default: (await import("./Paper.tsx")).Paper })) },
};

function Following({ tab }: { tab: Tab }): ReactElement | null {
  const { position } = useSession();
  const at = useStore(position, (state) => state.shown);
  const { View } = views[tab];
  return at && <View {...at} />;
}

export const LinkedTabs = memo(function LinkedTabs(): ReactElement {
  const { position, view } = useSession();
  const hasLab = useStore(position, ({ shown }) => shown?.run.job.schedule !== undefined);
  const { lab, ...others } = views;
  const wanted = useView("tab");
  const tab = wanted === "lab" && !hasLab ? "schedule" : wanted;
  return (
    <Tabs titles={hasLab ? views : (others as typeof views)} value={tab} onChange={(id) => view.setState({ tab: id })}>
      <Following tab={tab} />
    </Tabs>
  );
});
