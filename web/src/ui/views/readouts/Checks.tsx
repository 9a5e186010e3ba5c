import { X } from "lucide-react";
import { memo, type ReactElement } from "react";
import type { ShownRun } from "../../../app/runs/loader.ts";
import { useSession } from "../../../app/runs/session.ts";
import { flipText } from "../../../formats/flips.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { useSetFlips } from "../session.tsx";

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
        <button type="button" className="link" onClick={() => player.getState().goTo(cycle)}>
          {failed}
        </button>
      )}
    </li>
  );
}

export const Checks = memo(function Checks({ run: { summary, setup } }: { run: ShownRun }): ReactElement {
  const setFlips = useSetFlips();
  const { firstMismatch, milestones, cycles, checks, finished, isWhole } = summary;
  const broken = milestones.find(({ claims }) => claims.some(({ holds }) => !holds));
  return (
    <section className="panel checks" aria-label="Checks of the whole run">
      <ul>
        <Check
          title={checks.cycle ? "RTL equals model" : "RTL differs from model"}
          agreed={isWhole ? `in all ${plural(cycles, "cycle")}` : `in ${plural(cycles, "cycle")} so far`}
          failed={`${firstMismatch?.signal} differs at cycle ${count(firstMismatch?.cycle ?? 0)}`}
          cycle={firstMismatch?.cycle}
        />
        <Check
          title={broken ? "Points go wrong" : "Points are right"}
          agreed="after every key bit"
          failed={`first at cycle ${count(broken?.cycle ?? 0)}`}
          cycle={broken?.cycle}
        />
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
      {setup.flips.length > 0 && (
        <div className="row flips">
          {setup.flips.map((flip, i) => (
            <button
              // biome-ignore lint/suspicious/noArrayIndexKey: a link may list the same flip twice
              key={i}
              type="button"
              className="button"
              aria-label={`Undo the flip ${flipText(flip)}`}
              title="Undo this flip"
              onClick={() => setFlips(setup.flips.filter((other) => other !== flip))}
            >
              Flipped {flip.register} bit {flip.bit} at cycle {count(flip.cycle)} <X />
            </button>
          ))}
        </div>
      )}
    </section>
  );
});
