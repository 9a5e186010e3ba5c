import { X } from "lucide-react";
import { lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { type ShownRun, toggleFlip } from "../../../app/runs/session.ts";
import { flipText } from "../../../formats/flips.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Button } from "../../kit/Button.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { useSession } from "../session.tsx";

const ModifiedChecks = lazy(() => import("./ModifiedChecks.tsx"));

function Check({
  title,
  agreed,
  failed,
  cycle,
}: {
  title: string;
  agreed: string;
  failed: string;
  cycle?: number;
}): ReactElement {
  const { player } = useSession();
  return (
    <li>
      <strong>
        <Verdict agrees={cycle === undefined} /> {title}
      </strong>
      {cycle === undefined ? (
        agreed
      ) : (
        <Button kind="link" onClick={() => player.getState().goTo(cycle)}>
          {failed}
        </Button>
      )}
    </li>
  );
}

export const Checks = memo(function Checks({ run }: { run: ShownRun }): ReactElement {
  const { summary } = run;
  const session = useSession();
  const flips = useStore(session.position, ({ setup }) => setup.flips);
  const { firstMismatch, milestones, cycles, checks, finished, isWhole } = summary;
  const broken = milestones.find(({ claims }) => claims.some(({ holds }) => !holds));
  return (
    <section className="panel checks" aria-label="Checks of the whole run">
      <ul>
        {checks.cycle === null ? (
          <li>
            <strong>Registers and points</strong>not checked
          </li>
        ) : (
          <>
            <Check
              title={checks.cycle ? "RTL equals model" : "RTL differs from model"}
              agreed={isWhole ? `in all ${plural(cycles, "cycle")}` : `in ${plural(cycles, "cycle")} so far`}
              failed={`${firstMismatch?.signal} differs at cycle ${count(firstMismatch?.cycle ?? 0)}`}
              cycle={firstMismatch?.cycle}
            />
            {isWhole && milestones.length === 0 ? (
              <li>
                <strong>Points not checked</strong>the registers hold none
              </li>
            ) : (
              <Check
                title={broken ? "Points go wrong" : "Points are right"}
                agreed={isWhole ? "after every key bit" : "after every key bit so far"}
                failed={`first at cycle ${count(broken?.cycle ?? 0)}`}
                cycle={broken?.cycle}
              />
            )}
          </>
        )}
        {isWhole ? (
          <Check
            title={checks.result ? "Result is right" : "Result is wrong"}
            agreed="by affine arithmetic"
            failed={finished ? "see both points" : "the RTL never finished"}
            cycle={checks.result ? undefined : cycles}
          />
        ) : (
          <li>
            <strong>No result yet</strong>the run has not ended
          </li>
        )}
      </ul>
      {summary.modified && (
        <Boundary>
          <ModifiedChecks run={run} />
        </Boundary>
      )}
      {flips.length > 0 && (
        <div className="row flips">
          {flips.map((flip, i) => (
            <Button
              // biome-ignore lint/suspicious/noArrayIndexKey: a link may list the same flip twice
              key={i}
              aria-label={`Undo the flip ${flipText(flip)}`}
              title="Undo this flip"
              onClick={() => toggleFlip(session, flip)}
            >
              Flipped {flip.register} bit {flip.bit} at cycle {count(flip.cycle)} <X />
            </Button>
          ))}
        </div>
      )}
    </section>
  );
});
