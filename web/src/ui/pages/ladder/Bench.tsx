// The datapath, with one view beside it and another below. One of those two is always the registers.
import { PanelBottom, PanelRight } from "lucide-react";
import { lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { isEmbedded } from "../../../app/address.ts";
import { scrollToElement } from "../../../app/scroll.ts";
import { ladderSession, unrunEdits } from "../../../app/stores/ladder.ts";
import { type Tab, tabs } from "../../../formats/links/position.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Button } from "../../kit/Button.tsx";
import { Tabs } from "../../kit/Tabs.tsx";
import { Datapath } from "../../views/datapath/Datapath.tsx";
import { Checks } from "../../views/readouts/Checks.tsx";
import { Readouts } from "../../views/readouts/Readouts.tsx";
import { views } from "../../views/registry.ts";
import { type At, useView } from "../../views/session.tsx";
import { hasLab } from "./has-lab.ts";
import { Trailing } from "./Trailing.tsx";

const Lab = lazy(async () => ({ default: (await import("./lab/Lab.tsx")).Lab }));

type Movable = Exclude<Tab, "lab">;

const shownViews = {
  ...views,
  datapath: { View: Datapath },
  registers: { ...views.registers, View: Readouts },
  source: { ...views.source, View: lazy(() => import("./source/LadderSource.tsx")) },
  lab: { View: Lab },
};
const tabIds = tabs.filter((id) => id !== "lab").flatMap((id) => (id === "ladder" ? [id, "registers" as const] : id));

const { loader, setView } = ladderSession;

/** Only these follow the steps, so a step leaves the tabs and panels around them alone. */
function Following({ id }: { id: keyof typeof shownViews }): ReactElement | null {
  const at: At | null = useStore(loader, (state) => state.shown);
  const { View } = shownViews[id];
  // What a view holds for one design, such as a chosen file, means nothing for another.
  return at && <View key={at.run.setup.design} {...at} />;
}

function show(id: Movable | "registers"): void {
  setView(id === "registers" ? { place: "below" } : { tab: id, place: "beside" });
}

function widen(): void {
  show("registers");
  requestAnimationFrame(() => scrollToElement(document.querySelector(".below"), "nearest"));
}

function Below({ id, at }: { id: Movable; at: At }): ReactElement {
  const { title, View } = shownViews[id];
  return (
    <section className="panel below" aria-label={`${title} view`}>
      <header>
        <h2>{title}</h2>
        <Button kind="quiet" onClick={() => show(id)}>
          <PanelRight /> Move beside the datapath
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <div data-view={id} tabIndex={0}>
        <Boundary key={id}>
          <View key={at.run.setup.design} {...at} />
        </Boundary>
      </div>
    </section>
  );
}

/** A bare embed has the registers alone, unless its link names another view. */
const hasTabs = !isEmbedded() || location.hash.includes("&tab=");

export const Bench = memo(function Bench({ run }: Pick<At, "run">): ReactElement {
  const isLoading = useStore(loader, (state) => state.progress !== null);
  const tab = useView("tab");
  const place = useView("place");
  const withLab = hasTabs && hasLab(run);
  const movable = tab !== "lab" ? tab : withLab ? null : "schedule";
  // The schedule is what a link shows when it names no view, and such a link is about the registers.
  const beside = movable && (place ?? (movable === "schedule" ? "below" : "beside")) === "beside" ? movable : null;
  const isEditing = useView("edit") !== null && beside === "source";
  const isStale = useStore(unrunEdits) !== null || isLoading;
  // The editor is what makes the rest stale, and must not fade with it.
  return (
    <>
      <div className="bench" aria-busy={isStale && !isEditing}>
        <div className="machine stale" aria-busy={isStale && isEditing}>
          <Following id="datapath" />
          <Checks run={run} />
        </div>
        {hasTabs ? (
          <Tabs
            titles={views}
            ids={tabIds}
            value={beside ?? "registers"}
            onChange={show}
            action={
              <Button kind="quiet" label="Show this view at full width, below" disabled={!beside} onClick={widen}>
                <PanelBottom />
              </Button>
            }
          >
            <Following id={beside ?? "registers"} />
          </Tabs>
        ) : (
          <Following id="registers" />
        )}
      </div>
      {withLab && (
        <section className="panel lab-panel" aria-label="Schedule lab">
          <Boundary>
            <Following id="lab" />
          </Boundary>
        </section>
      )}
      {hasTabs && beside && (
        <div className="stale" aria-busy={isStale}>
          <Trailing>{(at) => <Readouts key={at.run.setup.design} {...at} />}</Trailing>
        </div>
      )}
      {hasTabs && !beside && movable && <Trailing>{(at) => <Below id={movable} at={at} />}</Trailing>}
    </>
  );
});
