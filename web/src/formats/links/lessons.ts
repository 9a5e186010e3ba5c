/** The list of lessons, a page below it, or a place in that page. */
export const lessonLink = (...path: readonly (string | undefined)[]): string =>
  ["#/lessons", ...path].filter(Boolean).join("/");
