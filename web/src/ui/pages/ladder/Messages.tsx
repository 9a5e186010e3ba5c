import { lazy, type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../../app/runs/session.ts";
import { cancelRun, ladder, ladderForm, ladderSession } from "../../../app/stores/ladder.ts";
import { END } from "../../../formats/links/position.ts";
import { count, plural } from "../../../formats/notation.ts";
import { isModified } from "../../../sim/setup.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Failure, Notice } from "../../kit/Notice.tsx";
import { LinkProblem } from "../../shell/LinkProblem.tsx";
import { useShareOverride } from "../../shell/shared-link.ts";

const Modified = lazy(() => import("./Modified.tsx"));

const { loader, player } = ladderSession;

/** The share of the key that has been read. Undefined after the last bit, since nothing says how much is left then. */
function bitsRead({ summary: { spans, cycles } }: ShownRun): number | undefined {
  const first = spans.bit[0]?.bit ?? 0;
  const latest = spans.bit.at(-1);
  return latest?.last === cycles ? 1 - ((latest.bit ?? 0) + 1) / (first + 1) : undefined;
}

function Unfinished({ run }: { run: ShownRun }): ReactElement {
  const isGrowing = useStore(loader, (state) => state.isGrowing);
  const beyond = useStore(ladder, ({ cycle }) => (cycle > run.summary.cycles ? cycle : null));
  const span = useStore(player, ({ awaited }) => run.core.spanLevels.find(({ kind }) => kind === awaited)?.title);
  const goal = span ? `the next ${span}` : beyond === END ? "the end" : beyond && `cycle ${count(beyond)}`;
  const { cycles } = run.summary;
  useShareOverride(
    useMemo(
      () =>
        beyond
          ? {
              link: ladder.link({ cycle: cycles }),
              note: `It opens at cycle ${count(cycles)}, as far as the run has got.`,
            }
          : null,
      [beyond, cycles],
    ),
  );
  const waiting = isGrowing ? `Waiting to reach ${goal}.` : `Press “Go on” to reach ${goal}.`;
  return (
    <Notice
      className="growing"
      data-testid="growing"
      role={goal ? "status" : undefined}
      action={isGrowing ? "Cancel" : "Go on"}
      onAction={() => loader.setGrowing(!isGrowing)}
    >
      <progress aria-label="Key bits read" value={bitsRead(run)} /> {isGrowing ? "Still running: " : "Stopped after "}
      {plural(cycles, "cycle")}
      {isGrowing && " checked"}. {goal ? <strong>{waiting}</strong> : "You can step through those."}
    </Notice>
  );
}

/** A stage has no room for the lasting notes on a run's inputs. */
export function Messages({ isStaged }: { isStaged?: boolean }): ReactElement {
  const failure = useStore(loader, (state) => state.failure);
  const progress = useStore(loader, (state) => state.progress);
  const run = useStore(loader, (state) => state.shown?.run);
  const refusal = useStore(ladderForm, ({ reading }) => reading.refusal);
  const wantsModified = useStore(ladder, ({ setup }) => isModified(setup));
  const isRefused = failure?.name === "InputError";
  const account = `${failure?.message}${run ? ` The last good run, on ${run.setup.curve.name}, is still shown.` : ""}`;
  return (
    <>
      <LinkProblem of={ladder} />
      {(wantsModified || (run && isModified(run.setup))) && (
        <Boundary>
          <Modified isStaged={isStaged} />
        </Boundary>
      )}
      <Notice isError>{refusal}</Notice>
      {isRefused ? (
        <Notice isError action="Dismiss" onAction={cancelRun}>
          {account}
        </Notice>
      ) : (
        <Failure error={failure} retry={loader.retry}>
          {account}
        </Failure>
      )}
      {!isStaged && run?.notices.map((notice) => <Notice key={notice}>{notice}</Notice>)}
      {progress === null && run && !run.summary.isWhole && <Unfinished run={run} />}
      {progress !== null && (
        <Notice className="busy" action={run && "Cancel"} onAction={cancelRun}>
          {progress === 0 ? "Loading the hardware…" : `Simulated and checked ${plural(progress, "cycle")}…`}
        </Notice>
      )}
    </>
  );
}
