import "./styles/base.css";
import "./styles/controls.css";
import { lazy, type ReactElement, StrictMode, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { LadderPage } from "./ladder/LadderPage.tsx";
import { currentPage } from "./routes.ts";
import { Guarded } from "./shared/Guarded.tsx";
import { restoreTheme } from "./theme.ts";

const pages = {
  Ladder: LadderPage,
  Multipliers: lazy(async () => ({ default: (await import("./multipliers/MultipliersPage.tsx")).MultipliersPage })),
  Compare: lazy(async () => ({ default: (await import("./compare/ComparePage.tsx")).ComparePage })),
  Lessons: lazy(async () => ({ default: (await import("./lessons/LessonsPage.tsx")).LessonsPage })),
};

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function App(): ReactElement {
  const name = useSyncExternalStore(onHashChange, currentPage);
  const Page = pages[name];
  return (
    <Guarded key={name}>
      <Page />
    </Guarded>
  );
}

restoreTheme();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
