import type { ReactElement } from "react";
import { useStore } from "zustand";
import { lessonLink } from "../../../formats/links/lessons.ts";
import { Prose } from "../../kit/Maths.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { Help } from "../../shell/Help.tsx";
import { type At, useSession } from "../../views/session.tsx";
import { help } from "./help.ts";

export function Sentence({ run, frame, isOutdated }: At & { isOutdated?: boolean }): ReactElement {
  const playing = useStore(useSession().player, (state) => state.playing);
  const { firstMismatch } = run.summary;
  return (
    <p className="sentence" data-testid="sentence" aria-live={playing ? "off" : "polite"}>
      <span>
        {isOutdated && <strong>Showing the last valid inputs. </strong>}
        {firstMismatch && frame.cycle >= firstMismatch.cycle && (
          <strong>
            {frame.cycle === firstMismatch.cycle
              ? `Mismatch: ${firstMismatch.signal} differs from the model. `
              : `After the fault in cycle ${firstMismatch.cycle}: `}
          </strong>
        )}
        <Prose>{run.core.explain(frame)}</Prose>{" "}
        {frame.cycle === 0 && (
          <Popover
            heading="What am I looking at?"
            className="link"
            content={() => (
              <>
                <p>
                  <a href={lessonLink()}>The lessons</a> start from XOR and polynomials, and explain every cycle.
                </p>
                <Help {...help} />
              </>
            )}
          >
            New to this? Start here.
          </Popover>
        )}
      </span>
    </p>
  );
}
