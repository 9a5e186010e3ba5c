import { lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { type Tab, tabs } from "../../../formats/links/ladder.ts";
import { Tabs } from "../../kit/Tabs.tsx";
import { views } from "../../views/registry.ts";
import { useSession, useView } from "../../views/session.tsx";

const Lab = lazy(async () => ({ default: (await import("./lab/Lab.tsx")).Lab }));
const tabViews = { ...views, lab: { title: "Schedule lab", View: Lab } };

function Following({ tab }: { tab: Tab }): ReactElement | null {
  const at = useStore(useSession().loader, (state) => state.shown);
  const { View } = tabViews[tab];
  // What a view holds for one design, such as a chosen file, means nothing for another.
  return at && <View key={at.run.setup.design} {...at} />;
}

export const LinkedTabs = memo(function LinkedTabs(): ReactElement {
  const { loader, setView } = useSession();
  const hasLab = useStore(loader, ({ shown }) => shown?.run.job.options.schedule !== undefined);
  const ids = tabs.filter((id) => id !== "lab" || hasLab);
  const wanted = useView("tab");
  const tab = ids.includes(wanted) ? wanted : "schedule";
  return (
    <Tabs titles={tabViews} ids={ids} value={tab} onChange={(id) => setView({ tab: id })}>
      <Following tab={tab} />
    </Tabs>
  );
});
