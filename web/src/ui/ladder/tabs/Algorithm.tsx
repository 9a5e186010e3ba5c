import type { ReactElement } from "react";
import { Prose } from "../../shared/Maths.tsx";
import { useInSight } from "../../shared/use-in-sight.ts";
import type { At } from "../state/hooks.ts";

export function Algorithm({ run, frame }: At): ReactElement {
  const lines = run.core.algorithm(frame);
  const list = useInSight<HTMLOListElement>(
    "[aria-current=true]",
    lines.findIndex(({ current }) => current),
  );
  return (
    <>
      <p className="note">
        <Prose>{run.core.wording.algorithmNote}</Prose>
      </p>
      <ol ref={list} className="algorithm">
        {lines.map(({ text, comment, depth, current }) => (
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
