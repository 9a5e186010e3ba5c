import type { ReactElement } from "react";
import { Prose } from "../../kit/Maths.tsx";
import { lessonLink } from "./catalogue.ts";
import { glossary } from "./glossary.ts";

export function GlossaryView(): ReactElement {
  return (
    <>
      <p className="note">
        <a href={lessonLink()}>Lessons</a>
      </p>
      <h2>Glossary</h2>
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
    </>
  );
}
