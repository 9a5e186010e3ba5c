// Present mode: the sentence in large type, one or two views, and a clicker.
import "./present.css";
import { ChevronLeft, ChevronRight, ListOrdered, Maximize, X } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import { useStore } from "zustand";
import { ladderSession } from "../../../../app/stores/ladder.ts";
import { click, clicker, indexIn, type Stride, savedPositions } from "../../../../app/stores/saved-positions.ts";
import { ladderLink, type StageView, stageViews } from "../../../../formats/links/ladder.ts";
import { count } from "../../../../formats/notation.ts";
import { runKey } from "../../../../sim/setup.ts";
import { Boundary } from "../../../kit/Boundary.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { Select } from "../../../kit/Select.tsx";
import { BackToLesson } from "../../../views/BackToLesson.tsx";
import { Meaning } from "../../../views/readouts/Meaning.tsx";
import { Registers } from "../../../views/readouts/Registers.tsx";
import { views } from "../../../views/registry.ts";
import { type At, useView } from "../../../views/session.tsx";
import { Timeline } from "../../../views/transport/Timeline.tsx";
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

const stage = { ...views, registers: { ...views.registers, View: Readouts } };

function leave(): void {
  ladderSession.setView({ present: [] });
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function Present(at: At): ReactElement {
  const shown = useView("present");
  const back = useView("back");
  const list = useStore(savedPositions, ({ value }) => value);
  const { stride, hash, index } = useStore(clicker, ({ value }) => value);
  const isLoading = useStore(ladderSession.loader, ({ progress }) => progress !== null);
  const { run, frame } = at;
  const place = stride === "list" ? indexIn(list, hash, index) : -1;
  const savedKey = useMemo(() => {
    const saved = ladderLink.read(hash ?? "");
    return saved && runKey(saved.setup);
  }, [hash]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Escape" && !document.querySelector("[role=dialog]")) leave();
      if (event.key !== "PageDown" && event.key !== "PageUp") return;
      event.preventDefault();
      click(event.key === "PageDown" ? 1 : -1);
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);

  function choose(slot: number, id: StageView | ""): void {
    const chosen = [shown[0], shown[1]].with(slot, id || undefined);
    ladderSession.setView({ present: [...new Set(chosen.filter((each) => each !== undefined))] });
  }

  return (
    <div className="present">
      <header>
        <h1>{(savedKey === run.key && list[place]?.title) || `${run.setup.design} on ${run.setup.curve.name}`}</h1>
        <p data-testid="total">
          Cycle {count(frame.cycle)} of {count(run.summary.cycles)}
          {!run.summary.isWhole && "+"}
        </p>
      </header>
      <Sentence {...at} />
      <div className="stage" aria-busy={isLoading} data-views={shown.join(" ")}>
        {shown.map((id) => {
          const { View, title } = stage[id];
          const isPanel = id === "datapath" || id === "registers";
          return (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
            <section key={id} className={isPanel ? undefined : "panel"} aria-label={`${title} view`} tabIndex={0}>
              <Boundary key={run.setup.design}>
                <View {...at} />
              </Boundary>
            </section>
          );
        })}
      </div>
      <Timeline {...at} />
      <div className="row controls">
        <Button aria-label="Back" title="Page Up" onClick={() => click(-1)}>
          <ChevronLeft />
        </Button>
        <Button kind="primary" aria-label="Forward" title="Page Down" onClick={() => click(1)}>
          <ChevronRight />
        </Button>
        <select
          aria-label="The clicker steps"
          value={stride}
          onChange={(event) => clicker.update((now) => ({ ...now, stride: event.target.value as Stride }))}
        >
          <option value="cycle">By cycle</option>
          {run.core.spanLevels.toReversed().map(({ kind, title }) => (
            <option key={kind} value={kind}>
              By {title}
            </option>
          ))}
          <option value="list" disabled={list.length === 0}>
            By saved position
          </option>
        </select>
        <Popover heading="Saved positions" content={() => <PositionList current={place} />}>
          <ListOrdered /> Positions ({place >= 0 && `${place + 1} of `}
          {list.length})
        </Popover>
        {["First view", "Second view"].map((label, slot) => (
          <Select<StageView | "">
            key={label}
            label={label}
            value={shown[slot] ?? ""}
            options={slot === 0 ? stageViews : ["", ...stageViews]}
            text={(id) => (id ? stage[id].title : "No second view")}
            onChange={(id) => choose(slot, id)}
          />
        ))}
        <Button label="Full screen" onClick={enterFullScreen}>
          <Maximize />
        </Button>
        {back && <BackToLesson named={back} />}
        <Button onClick={leave}>
          <X /> Leave
        </Button>
      </div>
    </div>
  );
}
