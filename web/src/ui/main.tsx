import "./styles/base.css";
import "./styles/controls.css";
import { lazy, type ReactElement, StrictMode, useEffect, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { keepAppOffline } from "./classroom/service-worker.ts";
import { LadderPage } from "./ladder/LadderPage.tsx";
import { currentPage, onHashChange } from "./routes.ts";
import { watchAddress } from "./shared/address-bar.ts";
import { Guarded } from "./shared/Guarded.tsx";
import { restoreTheme } from "./theme.ts";

const pages = {
  Ladder: LadderPage,
  Multipliers: lazy(async () => ({ default: (await import("./multipliers/MultipliersPage.tsx")).MultipliersPage })),
  Compare: lazy(async () => ({ default: (await import("./compare/ComparePage.tsx")).ComparePage })),
  Lessons: lazy(async () => ({ default: (await import("./lessons/LessonsPage.tsx")).LessonsPage })),
  Leakage: lazy(async () => ({ default: (await import("./leakage/LeakagePage.tsx")).LeakagePage })),
};

function App(): ReactElement {
  const name = useSyncExternalStore(onHashChange, currentPage);
  const Page = pages[name];
  useEffect(() => {
    document.title = name === "Ladder" ? "Ladderscope" : `${name} · Ladderscope`;
  }, [name]);
  return (
    <Guarded key={name}>
      <Page />
    </Guarded>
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
