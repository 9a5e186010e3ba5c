// Which questions have been answered.
import { createStored, type Stored } from "../storage.ts";
import { clearWork } from "./lesson-work.ts";

/** "shown" if the student asked to see the answer. */
export type Outcome = "right" | "shown";
type Outcomes = Readonly<Record<string, Outcome>>;

export const questionKey = (lesson: string, question: string): string => `${lesson}/${question}`;

const filtered = (outcomes: Outcomes, keeps: (key: string, outcome: unknown) => boolean): Outcomes =>
  Object.fromEntries(Object.entries(outcomes).filter((entry) => keeps(...entry)));

export const answers: Stored<Outcomes> = createStored("v1.lessons", {
  empty: {},
  // One damaged entry must not cost the others.
  read: (text) => filtered(JSON.parse(text), (_, outcome) => outcome === "right" || outcome === "shown"),
  write: JSON.stringify,
});

export const recordAnswer = (key: string, outcome: Outcome): void =>
  answers.update((outcomes) => ({ ...outcomes, [key]: outcome }));

export function clearLesson(lesson: string): void {
  answers.update((outcomes) => filtered(outcomes, (key) => !key.startsWith(questionKey(lesson, ""))));
  clearWork(lesson);
}

export const answeredIn = (outcomes: Outcomes, lesson: { id: string; questions: readonly string[] }): number =>
  lesson.questions.filter((question) => outcomes[questionKey(lesson.id, question)]).length;
