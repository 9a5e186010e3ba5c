import { type ReactElement, useContext } from "react";
import { number } from "valibot";
import { firstPuzzle } from "../../../../formats/links/leakage.ts";
import { lessonLink } from "../../../../formats/links/lessons.ts";
import { LeakageChallenge } from "../../../views/puzzle/LeakageChallenge.tsx";
import { LessonContext, useLessonWork } from "../../../views/use-lesson-work.ts";

export default function LeakagePuzzle({ puzzle }: { puzzle: string }): ReactElement {
  const [work, save] = useLessonWork(`puzzle ${puzzle}`, { seed: [number(), firstPuzzle.seed], noise: [number(), 0] });
  const back = lessonLink(useContext(LessonContext).id, `puzzle-${puzzle}`);
  return <LeakageChallenge choice={{ puzzle, ...work }} onChange={save} back={back} />;
}
