import type { ReactElement } from "react";

export function LessonsPage(): ReactElement {
  return <main />;
}
