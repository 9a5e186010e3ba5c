import "./lessons.css";
import "./parts/parts.css";
import { lazy, type ReactElement, useEffect, useRef } from "react";
import { quote } from "../../../math/input-error.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Header, type HelpText } from "../../shell/Header.tsx";
import { useAddress } from "./address.ts";
import { Contents } from "./Contents.tsx";
import { lessons } from "./catalogue.ts";
import { GlossaryView } from "./GlossaryView.tsx";
import { LessonView } from "./LessonView.tsx";
import { Lecturers } from "./lecturers/Lecturers.tsx";
import { oracle } from "./use-found.ts";
import { usePlace } from "./use-place.ts";

const Sheets = lazy(async () => ({ default: (await import("./lecturers/Sheets.tsx")).Sheets }));

const help: HelpText = {
  paragraphs: [
    "The views in a lesson are the simulator itself, running the same hardware as the Ladder page. The answers to the questions come from it too.",
    "A question holds its view still until you have made your prediction. A wrong answer costs nothing, and earns a hint.",
    "A word with a dotted line under it opens its definition. A button with an arrow opens the full simulator, and the Lessons tab brings you back.",
  ],
  keys: [
    ["Tab", "The next control"],
    ["Enter", "Check an answer"],
    ["Esc", "Close a definition"],
  ],
};

function Body({ page }: { page: string }): ReactElement {
  const lesson = lessons.find(({ id, number }) => page === id || page === `${number}`);
  if (lesson) return <LessonView lesson={lesson} />;
  if (page === "lecturers") return <Lecturers />;
  if (page === "sheets") return <Sheets />;
  if (page === "glossary") return <GlossaryView />;
  return (
    <>
      {page && (
        <p className="message" data-kind="error" role="alert">
          There is no lesson {quote(page)}. These are the lessons that there are.
        </p>
      )}
      <Contents />
    </>
  );
}

export function LessonsPage(): ReactElement {
  const [path = ""] = useAddress().split("?");
  const [page = "", anchor = ""] = path.split("/").slice(2);
  const article = useRef<HTMLElement>(null);
  usePlace(article, page, anchor);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page's runs are freed when it is left
  useEffect(() => () => oracle.release(), [page]);
  return (
    <>
      <Header page="Lessons" help={help}>
        A course in elliptic-curve hardware, with the simulator in the text.
      </Header>
      <main className="page">
        <article ref={article} id="more-views" className="lesson" tabIndex={-1}>
          <Boundary key={page}>
            <Body page={page} />
          </Boundary>
        </article>
      </main>
    </>
  );
}
