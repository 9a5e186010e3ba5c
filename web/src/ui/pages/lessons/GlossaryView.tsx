import type { ReactElement } from "react";
import { Prose } from "../../kit/Maths.tsx";
import { glossary } from "./glossary.ts";

export function GlossaryView(): ReactElement {
  return (
    <dl className="glossary">
      {Object.entries(glossary)
        .sort(([a], [b]) => a.localeCompare(b, "en"))
        .map(([term, definition]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <Prose>{definition}</Prose>
            </dd>
          </div>
        ))}
    </dl>
  );
}
