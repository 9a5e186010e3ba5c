import type { ReactElement } from "react";
import { useStore } from "zustand";
import { unrunEdits } from "../../../app/stores/ladder.ts";
import { bytesText, givenPointText } from "../../../formats/notation.ts";
import { formOf } from "../../../math/curve-form.ts";
import { isToyField } from "../../../math/curves.ts";
import { Button } from "../../kit/Button.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { type At, useSession } from "../../views/session.tsx";
import { useFieldRadix } from "../../views/Value.tsx";

const STATELESS = "This core does not have the original’s state register, so its cycles cannot be described.";

export function Sentence({ run, frame, isOutdated }: At & { isOutdated?: boolean }): ReactElement {
  const { player, position, setView } = useSession();
  const playing = useStore(player, (state) => state.playing);
  const offersTour = useStore(position, ({ view }) => view.tour === null && view.present.length === 0);
  const unrun = useStore(unrunEdits);
  const isEditorInSight = useStore(position, ({ view }) => view.tab === "source" && view.present.length === 0);
  const radix = useFieldRadix();
  const { firstMismatch, cycles, agrees, result } = run.summary;
  const { k, curve } = run.job;
  const form = formOf(curve);
  const bytes = agrees && result && frame.cycle === cycles && bytesText(result.x, curve);
  const answer = result ? givenPointText(result, curve, radix) : "infinity";
  return (
    <p className="sentence" data-testid="sentence" aria-live={playing ? "off" : "polite"}>
      <span>
        {isOutdated && <strong>Showing the last valid inputs. </strong>}
        {unrun === "waiting" && !isEditorInSight && <strong>Your latest edits have not run. </strong>}
        {unrun === "wrong" && <strong>Your edits have an error, so this is the last good run. </strong>}
        {firstMismatch && frame.cycle >= firstMismatch.cycle && (
          <strong>
            {frame.cycle === firstMismatch.cycle
              ? `Mismatch: ${firstMismatch.signal} differs from the model. `
              : `After the fault in cycle ${firstMismatch.cycle}: `}
          </strong>
        )}
        {agrees && frame.cycle === cycles && isToyField(curve.field) && (
          <Prose>{`$${form.multiple(curve, k)}P$ ${form.axes[1] ? "=" : "has"} ${radix === "power" && result ? `$${answer}$` : answer}. `}</Prose>
        )}
        <Prose>{run.summary.modified?.absent.includes("state") ? STATELESS : run.core.explain(frame)}</Prose>{" "}
        {bytes && (
          <>
            The result, lowest byte first:{" "}
            <code className="bytes" data-testid="bytes">
              {bytes}
            </code>
          </>
        )}
        {frame.cycle === 0 && offersTour && (
          <Button kind="link" onClick={() => setView({ tour: 1, tab: "ladder", place: "beside" })}>
            New to this? Take the tour.
          </Button>
        )}
      </span>
    </p>
  );
}
