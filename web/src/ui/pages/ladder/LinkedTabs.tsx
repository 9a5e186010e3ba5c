import "../../views/views.css";
import { type ComponentType, lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { useSession } from "../../../app/runs/session.ts";
import type { Tab } from "../../../formats/links/ladder.ts";
import { Tabs } from "../../kit/Tabs.tsx";
import { Schedule } from "../../views/Schedule.tsx";
import { type At, useView } from "../../views/session.tsx";

export const views: Record<Tab, { title: string; View: ComponentType<At> }> = {
  lab: { title: "Schedule lab", View: lazy(async () => ({ default: (await import("./lab/Lab.tsx")).Lab })) },
  schedule: { title: "Schedule", View: Schedule },
  waveform: {
    title: "Waveform",
    View: lazy(async () => ({ default: (await import("../../views/waveform/Waveform.tsx")).Waveform })),
  },
  curve: {
    title: "Curve",
    View: lazy(async () => ({ default: (await import("../../views/CurvePlot.tsx")).CurvePlot })),
  },
  algorithm: {
    title: "Algorithm",
    View: lazy(async () => ({ default: (await import("../../views/Algorithm.tsx")).Algorithm })),
  },
  source: {
    title: "RTL source",
    View: lazy(async () => ({ default: (await import("../../views/Source.tsx")).Source })),
  },
  power: { title: "Power", View: lazy(async () => ({ default: (await import("../../views/power/Power.tsx")).Power })) },
  paper: {
    title: "Cycle count",
    View: lazy(async () => ({ default: (await import("../../views/CycleCount.tsx")).Paper })),
  },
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
