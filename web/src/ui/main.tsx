import "./styles/base.css";
import "./styles/controls.css";
import { lazy, type ReactElement, StrictMode, useEffect, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { watchAddress } from "../app/address.ts";
import { keepAppOffline } from "../app/stores/offline.ts";
import { restoreTheme } from "../app/stores/theme.ts";
import { Boundary } from "./kit/Boundary.tsx";
import { LadderPage } from "./pages/ladder/LadderPage.tsx";
import { currentPage, onHashChange } from "./shell/routes.ts";

const pages = {
  Ladder: LadderPage,
  Multipliers: lazy(async () => ({
    default: (await import("./pages/multipliers/MultipliersPage.tsx")).MultipliersPage,
  })),
  Compare: lazy(async () => ({ default: (await import("./pages/compare/ComparePage.tsx")).ComparePage })),
  Lessons: lazy(async () => ({ default: (await import("./pages/lessons/LessonsPage.tsx")).LessonsPage })),
  Leakage: lazy(async () => ({ default: (await import("./pages/leakage/LeakagePage.tsx")).LeakagePage })),
};

function App(): ReactElement {
  const name = useSyncExternalStore(onHashChange, currentPage);
  const Page = pages[name];
  useEffect(() => {
    document.title = name === "Ladder" ? "Ladderscope" : `${name} · Ladderscope`;
  }, [name]);
  return (
    <Boundary key={name}>
      <Page />
    </Boundary>
  );
}

watchAddress();
restoreTheme();
// Late, so that on a slow network the page gets its first module before the rest of the app.
setTimeout(keepAppOffline, 3000);
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
