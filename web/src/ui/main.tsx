import "./styles/base.css";
import "./styles/controls.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Header } from "./Header.tsx";
import { LadderPage } from "./ladder/LadderPage.tsx";
import { mirrorAddress } from "./ladder/state/address.ts";
import { listenForShortcuts } from "./ladder/state/shortcuts.ts";
import { Guarded } from "./shared/Guarded.tsx";
import { restoreTheme } from "./theme.ts";

restoreTheme();
mirrorAddress();
listenForShortcuts();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Guarded>
      <Header />
      <LadderPage />
    </Guarded>
  </StrictMode>,
);
