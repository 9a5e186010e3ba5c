// Present mode: the sentence in large type, one or two views, and a clicker.
import "./present.css";
import { ListOrdered } from "lucide-react";
import { lazy, type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { ladderSession } from "../../../../app/stores/ladder.ts";
import { click, clicker, indexIn, type Stride, savedPositions } from "../../../../app/stores/saved-positions.ts";
import { designById } from "../../../../cores/designs.ts";
import { ladderLink } from "../../../../formats/links/ladder.ts";
import { type StageView, stageViews } from "../../../../formats/links/position.ts";
import { count } from "../../../../formats/notation.ts";
import { runKey } from "../../../../sim/setup.ts";
import { Popover } from "../../../kit/Popover.tsx";
import { Select } from "../../../kit/Select.tsx";
import { Stage } from "../../../kit/Stage.tsx";
import { BackToLesson } from "../../../views/BackToLesson.tsx";
import { Given } from "../../../views/Given.tsx";
import { ModifiedBadge } from "../../../views/ModifiedBadge.tsx";
import { views } from "../../../views/registry.ts";
import { StagedView } from "../../../views/StagedView.tsx";
import { type At, useView } from "../../../views/session.tsx";
import { Timeline } from "../../../views/transport/Timeline.tsx";
import { hasLab } from "../has-lab.ts";
import { Messages } from "../Messages.tsx";
import { Sentence } from "../Sentence.tsx";
import { PositionList } from "./PositionList.tsx";

const lab = { title: "Schedule lab", View: lazy(() => import("../lab/LabStage.tsx")) };
const stage = { ...views, lab };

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

  const offered = stageViews.filter((id) => id !== "lab" || shown.includes(id) || hasLab(run));

  function choose(slot: number, id: StageView | ""): void {
    const chosen = [shown[0], shown[1]].with(slot, id || undefined);
    ladderSession.setView({ present: [...new Set(chosen.filter((each) => each !== undefined))] });
  }

  const controls = (
    <>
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
          options={slot === 0 ? offered : ["", ...offered]}
          text={(id) => (id ? stage[id].title : "No second view")}
          onChange={(id) => choose(slot, id)}
        />
      ))}
      <Timeline {...at} isSmall />
      {back && <BackToLesson named={back} />}
    </>
  );

  return (
    <Stage
      title={
        <>
          {(savedKey === run.key && list[place]?.title) ||
            `${designById(run.setup.design).title} on ${run.setup.curve.name}`}
          <ModifiedBadge setup={run.setup} />
        </>
      }
      place={`Cycle ${count(frame.cycle)} of ${count(run.summary.cycles)}${run.summary.isWhole ? "" : "+"}`}
      given={<Given run={run} />}
      onStep={click}
      onLeave={() => ladderSession.setView({ present: [] })}
      controls={controls}
    >
      <Messages isStaged />
      <Sentence {...at} />
      <div className="stage staged-views" aria-busy={isLoading} data-views={shown.join(" ")}>
        {shown.map((id) =>
          id === "lab" ? <StagedView key={id} id={id} view={lab} at={at} /> : <StagedView key={id} id={id} at={at} />,
        )}
      </div>
    </Stage>
  );
}
