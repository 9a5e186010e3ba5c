import type { ReactElement } from "react";
import { lecturersNotes, lessonLink } from "../catalogue.ts";
import { Text } from "../Text.tsx";

export function Lecturers(): ReactElement {
  return (
    <>
      <p className="note">
        <a href={lessonLink()}>Lessons</a>
      </p>
      <h2>For lecturers</h2>
      <Text source={lecturersNotes} />
    </>
  );
}
