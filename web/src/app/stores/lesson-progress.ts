// Which questions have been answered. It is kept in the browser where that can be done, and else until the tab closes.
import { createStore } from "zustand/vanilla";
import { store, stored } from "../storage.ts";

const KEY = "v1.lessons";

/** "shown" if the student asked to see the answer. */
export type Outcome = "right" | "shown";
type Outcomes = Readonly<Record<string, Outcome>>;

export const questionKey = (lesson: string, question: string): string => `${lesson}/${question}`;

/** Keeps whatever is sound in a damaged text. */
function storedOutcomes(): Outcomes {
  try {
    const entries = Object.entries(JSON.parse(stored(KEY) ?? "{}"));
    return Object.fromEntries(entries.filter(([, outcome]) => outcome === "right" || outcome === "shown")) as Outcomes;
  } catch {
    return {};
  }
}

export const progress = createStore<{ outcomes: Outcomes; isKept: boolean }>(() => ({
  outcomes: storedOutcomes(),
  isKept: true,
}));

function change(edit: (outcomes: Outcomes) => Outcomes): void {
  const { outcomes: own, isKept } = progress.getState();
  // Another tab may have stored more since this one looked.
  const outcomes = edit(isKept ? { ...own, ...storedOutcomes() } : own);
  progress.setState({ outcomes, isKept: store(KEY, JSON.stringify(outcomes)) });
}

export const record = (key: string, outcome: Outcome): void => change((outcomes) => ({ ...outcomes, [key]: outcome }));

export const forget = (lesson: string): void =>
  change((outcomes) =>
    Object.fromEntries(Object.entries(outcomes).filter(([key]) => !key.startsWith(questionKey(lesson, "")))),
  );

export const answeredIn = (outcomes: Outcomes, lesson: { id: string; questions: readonly string[] }): number =>
  lesson.questions.filter((question) => outcomes[questionKey(lesson.id, question)]).length;
