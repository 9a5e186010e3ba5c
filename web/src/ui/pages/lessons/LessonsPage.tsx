import "./lessons.css";
import "./parts/parts.css";
import { lazy, type MouseEvent, type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { address, pathOf } from "../../../app/address.ts";
import { lessonFacts } from "../../../app/facts/fact-source.ts";
import { goToAnchor, scrollOnArrival } from "../../../app/scroll.ts";
import { leaveLesson } from "../../../app/stores/lesson-return.ts";
import { lessonLink } from "../../../formats/links/lessons.ts";
import { quote } from "../../../math/input-error.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { Header } from "../../shell/Header.tsx";
import type { HelpText } from "../../shell/Help.tsx";
import { Contents } from "./Contents.tsx";
import { lecturersNotes, lessons } from "./catalogue.ts";
import { GlossaryView } from "./GlossaryView.tsx";
import { LessonText } from "./LessonText.tsx";
import { LessonView } from "./LessonView.tsx";

const Sheets = lazy(() => import("./lecturers/Sheets.tsx"));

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
  const lesson = lessons.find(({ id }) => id === page);
  if (lesson) return <LessonView lesson={lesson} />;
  if (page === "sheets") return <Sheets />;
  if (page !== "glossary" && page !== "lecturers") {
    return (
      <>
        <Notice isError>{page && `There is no lesson ${quote(page)}. These are the lessons that there are.`}</Notice>
        <Contents />
      </>
    );
  }
  return (
    <>
      <p className="note">
        <a href={lessonLink()}>Lessons</a>
      </p>
      <h2>{page === "glossary" ? "Glossary" : "For lecturers"}</h2>
      {page === "glossary" ? <GlossaryView /> : <LessonText source={lecturersNotes} />}
    </>
  );
}

export default function LessonsPage(): ReactElement {
  const { link, visit } = useStore(address);
  const [name = "", anchor] = pathOf(link).split("/").slice(2);
  const page = lessons.find(({ number }) => name === `${number}`)?.id ?? name;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a link that was opened moves the reader
  useEffect(() => {
    if (anchor) scrollOnArrival(() => goToAnchor(anchor));
  }, [visit]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page's runs are freed when it is left
  useEffect(() => () => lessonFacts.release(), [page]);

  /** Any link to another page offers the way back, even one inside a view. */
  function onClick({ target }: MouseEvent): void {
    const { hash, dataset } = (target as Element).closest("a") ?? {};
    if (hash && !hash.startsWith(lessonLink())) leaveLesson(lessonLink(page, dataset?.anchor));
  }
  return (
    <>
      <Header help={help}>A course in elliptic-curve hardware, with the simulator in the text.</Header>
      <main className="page" onClickCapture={onClick}>
        <article id="more-views" className="lesson" tabIndex={-1}>
          <Boundary key={page}>
            <Body page={page} />
          </Boundary>
        </article>
      </main>
    </>
  );
}
