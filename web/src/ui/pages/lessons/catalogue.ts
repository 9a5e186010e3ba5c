/// <reference types="mdx" />
// The lessons are whatever numbered files content/lessons holds, in the order of their names.
import type { MDXContent } from "mdx/types";

interface Outline {
  readonly title: string;
  /** One sentence. In this and in the goals, text between $ signs is mathematics. */
  readonly summary: string;
  readonly minutes: number;
  readonly goals: readonly string[];
}

export interface TextSource {
  /** The file's name without its number, so that links and progress survive a change of order. */
  readonly id: string;
  /** Their ids, which the build finds in the text. */
  readonly questions: readonly string[];
  load(): Promise<MDXContent>;
}

export interface Lesson extends Outline, TextSource {
  readonly number: number;
}

const outlines = import.meta.glob<Outline & Pick<TextSource, "questions">>(
  "../../../../../content/lessons/[0-9]*.mdx",
  {
    query: "?outline",
    import: "outline",
    eager: true,
  },
);
const texts = import.meta.glob<MDXContent>("../../../../../content/lessons/[0-9]*.mdx", { import: "default" });

export const lessons: readonly Lesson[] = Object.entries(outlines)
  .map(([path, outline]) => {
    const [, number = "", id = ""] = /(\d+)-([^/]+)\.mdx$/.exec(path) ?? [];
    return { ...outline, id, number: Number(number), load: texts[path] as Lesson["load"] };
  })
  .sort((a, b) => a.number - b.number);

export const lecturersNotes: TextSource = {
  id: "lecturers",
  questions: [],
  load: async () => (await import("../../../../../content/lessons/lecturers.mdx")).default,
};
