// Present mode: the sentence in large type, one or two views, and a clicker.
import "./present.css";
import { ChevronLeft, ChevronRight, ListOrdered, Maximize, X } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { Direction } from "../../../../app/runs/player.ts";
import { page, player, setupKey, view } from "../../../../app/stores/ladder.ts";
import { positions } from "../../../../app/stores/saved-positions.ts";
import { readLink, type StageView, stageViews, writeLink } from "../../../../formats/links/ladder.ts";
import { count } from "../../../../formats/notation.ts";
import { Boundary } from "../../../kit/Boundary.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { Datapath } from "../../../views/datapath/Datapath.tsx";
import { Meaning } from "../../../views/readouts/Meaning.tsx";
import { Registers } from "../../../views/readouts/Registers.tsx";
import { type At, useView } from "../../../views/session.tsx";
import { Timeline } from "../../../views/transport/Timeline.tsx";
import { views } from "../LinkedTabs.tsx";
import { Sentence } from "../Sentence.tsx";
import { enterFullScreen } from "./full-screen.ts";
import { PositionList } from "./PositionList.tsx";

function Readouts(at: At): ReactElement {
  return (
    <div className="readouts">
      <Registers {...at} />
      <Meaning {...at} />
    </div>
  );
}

const stage: Record<StageView, { title: string; View: ComponentType<At> }> = {
  ...views,
  datapath: { title: "Datapath", View: Datapath },
  registers: { title: "Registers", View: Readouts },
};

/** A position that was saved outside Present mode keeps the views that are up. */
function goToSaved(index: number): void {
  const link = readLink(positions.getState().list[index]?.hash ?? "");
  if (!link) return;
  positions.setState({ at: index });
  const { present } = link.view.present.length > 0 ? link.view : view.getState();
  void page.getState().follow(writeLink({ ...link, view: { ...link.view, present } }));
}

/** `stride` is "cycle", "list", or the number of a span level. */
function click(stride: string, direction: Direction): void {
  if (stride === "list") goToSaved(positions.getState().at + direction);
  else player.getState().step(direction, stride === "cycle" ? undefined : Number(stride));
}

function leave(): void {
  view.setState({ present: [] });
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function Present(at: At): ReactElement {
  const shown = useView("present");
  const back = useView("back");
  const { list, at: place } = useStore(positions);
  const [stride, setStride] = useState("cycle");
  const { run, frame } = at;
  const saved = list[place];
  const isAtSaved =
    useMemo(() => {
      const link = readLink(saved?.hash ?? "");
      return link !== null && setupKey(link.setup) === setupKey(run.setup);
    }, [saved, run.setup]) && stride === "list";

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Escape" && !document.querySelector("[role=dialog]")) leave();
      if (event.key !== "PageDown" && event.key !== "PageUp") return;
      event.preventDefault();
      click(stride, event.key === "PageDown" ? 1 : -1);
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [stride]);

  function choose(slot: number, id: string): void {
    const chosen = [shown[0], shown[1]].with(
      slot,
      stageViews.find((each) => each === id),
    );
    view.setState({ present: [...new Set(chosen.filter((each) => each !== undefined))] });
  }

  return (
    <div className="present">
      <header>
        <h1>{(isAtSaved && saved?.title) || `${run.setup.design} on ${run.setup.curve}`}</h1>
        <p data-testid="total">
          Cycle {count(frame.cycle)} of {count(run.summary.cycles)}
          {!run.summary.isWhole && "+"}
        </p>
      </header>
      <Sentence {...at} />
      <div className="stage" data-views={shown.join(" ")}>
        {shown.map((id) => {
          const { View, title } = stage[id];
          const isPanel = id === "datapath" || id === "registers";
          return (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
            <section key={id} className={isPanel ? undefined : "panel"} aria-label={`${title} view`} tabIndex={0}>
              <Boundary>
                <View {...at} />
              </Boundary>
            </section>
          );
        })}
      </div>
      <Timeline {...at} />
      <div className="row controls">
        <button type="button" className="button" aria-label="Back" title="Page Up" onClick={() => click(stride, -1)}>
          <ChevronLeft />
        </button>
        <button
          type="button"
          className="button primary"
          aria-label="Forward"
          title="Page Down"
          onClick={() => click(stride, 1)}
        >
          <ChevronRight />
        </button>
        <select aria-label="The clicker steps" value={stride} onChange={(event) => setStride(event.target.value)}>
          <option value="cycle">By cycle</option>
          {run.core.spanLevels
            .map(({ id, title }, level) => (
              <option key={id} value={level}>
                By {title}
              </option>
            ))
            .reverse()}
          <option value="list" disabled={list.length === 0}>
            By saved position
          </option>
        </select>
        <Popover heading="Saved positions" content={() => <PositionList onPick={goToSaved} />}>
          <ListOrdered /> Positions ({stride === "list" && `${place + 1} of `}
          {list.length})
        </Popover>
        {["First view", "Second view"].map((label, slot) => (
          <select
            key={label}
            aria-label={label}
            value={shown[slot] ?? ""}
            onChange={(event) => choose(slot, event.target.value)}
          >
            {slot === 1 && <option value="">No second view</option>}
            {stageViews.map((id) => (
              <option key={id} value={id}>
                {stage[id].title}
              </option>
            ))}
          </select>
        ))}
        <button type="button" className="button" aria-label="Full screen" title="Full screen" onClick={enterFullScreen}>
          <Maximize />
        </button>
        {back && (
          <a className="button" href={back}>
            Back to the lesson
          </a>
        )}
        <button type="button" className="button" onClick={leave}>
          <X /> Leave
        </button>
      </div>
    </div>
  );
}
