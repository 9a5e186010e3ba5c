import "./tabs.css";
import * as Tabs from "@radix-ui/react-tabs";
import { type ComponentType, lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { type Tab, tabs } from "../../../formats/link.ts";
import { Guarded } from "../../shared/Guarded.tsx";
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
    <Tabs.Root
      className="panel tabs"
      value={tab}
      onValueChange={(value) => page.getState().setView({ tab: value as Tab })}
    >
      {/* The tabs lie below the fold, so a click must bring its view into sight. */}
      <Tabs.List
        aria-label="More views"
        onClick={(event) => event.currentTarget.parentElement?.scrollIntoView({ block: "nearest" })}
      >
        {tabs.map((id) => (
          <Tabs.Trigger key={id} value={id}>
            {views[id].title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value={tab}>
        <Guarded key={tab}>
          <Following tab={tab} />
        </Guarded>
      </Tabs.Content>
    </Tabs.Root>
  );
});
