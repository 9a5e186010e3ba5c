import type { ReactElement } from "react";
import { Prose } from "../../shared/Maths.tsx";
import type { At } from "../state/hooks.ts";

export function Algorithm({ run, frame }: At): ReactElement {
  return (
    <>
      <p className="note">
        <Prose>{run.core.wording.algorithmNote}</Prose>
      </p>
      <ol className="algorithm">
        {run.core.algorithm(frame).map(({ text, comment, depth, current }) => (
          <li key={text} aria-current={current}>
            <span style={{ paddingLeft: `${2 * depth}em` }}>
              <Prose>{text}</Prose>
            </span>
            <span className="note">
              <Prose>{comment}</Prose>
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
