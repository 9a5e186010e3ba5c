import type { ReactElement } from "react";
import { Prose } from "../kit/Maths.tsx";

export interface HelpText {
  readonly paragraphs: readonly string[];
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

export function Help({ paragraphs, keys }: HelpText): ReactElement {
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Prose>{paragraph}</Prose>
        </p>
      ))}
      <dl className="shortcuts">
        {keys.map(([combination, action]) => (
          <div key={combination}>
            <dt>
              <kbd>{combination}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
