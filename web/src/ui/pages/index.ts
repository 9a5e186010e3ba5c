// The list of pages. The first is the one that an empty or unknown address opens.
import { lazy } from "react";
import type { Page } from "../shell/App.tsx";
import { LadderPage } from "./ladder/LadderPage.tsx";

export const pages: readonly [Page, ...Page[]] = [
  { title: "Ladder", route: "#/ladder", View: LadderPage },
  { title: "Multipliers", route: "#/multipliers", View: lazy(() => import("./multipliers/MultipliersPage.tsx")) },
  { title: "Compare", route: "#/compare", View: lazy(() => import("./compare/ComparePage.tsx")) },
  { title: "Lessons", route: "#/lessons", View: lazy(() => import("./lessons/LessonsPage.tsx")) },
  // It is reached from its lesson and from the Power view.
  { title: "Leakage", route: "#/leakage", isUnlisted: true, View: lazy(() => import("./leakage/LeakagePage.tsx")) },
];
