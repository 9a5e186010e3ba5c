import { createContext, useContext } from "react";
import { fallback, type GenericSchema, object, parse } from "valibot";
import { useStore } from "zustand";
import { lessonWork, saveWork } from "../../app/stores/lesson-work.ts";

/** The lesson that a part stands in. */
export const LessonContext = createContext({ id: "no lesson", questions: [] as readonly string[] });

/** State that outlives the page. Each field has a schema, and a first value that also replaces a damaged one. */
export function useLessonWork<Work extends object>(
  part: string,
  fields: { [Name in keyof Work]: readonly [schema: GenericSchema<unknown, Work[Name]>, first: NoInfer<Work[Name]>] },
): [work: Work, save: (changes: Partial<Work>) => void] {
  const { id } = useContext(LessonContext);
  const stored = useStore(lessonWork, ({ value }) => value[id]?.[part]);
  const schemas = Object.entries<readonly [GenericSchema, unknown]>(fields).map(([name, [schema, first]]) => [
    name,
    fallback(schema, first),
  ]);
  return [parse(object(Object.fromEntries(schemas)), stored ?? {}) as Work, (changes) => saveWork(id, part, changes)];
}
