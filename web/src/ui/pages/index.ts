// The list of pages, in the order of the navigation.
import { lazy } from "react";
import { isEmbedded, pathOf } from "../../app/address.ts";
import { siteRoots } from "../../formats/links/home.ts";
import type { Page } from "../shell/App.tsx";

export const pages: readonly [Page, ...Page[]] = [
  { title: "Home", route: "#/home", View: lazy(() => import("./home/HomePage.tsx")) },
  { title: "Ladder", route: "#/ladder", View: lazy(() => import("./ladder/LadderPage.tsx")) },
  { title: "Curves", route: "#/curves", View: lazy(() => import("./curves/CurvesPage.tsx")) },
  { title: "Multipliers", route: "#/multipliers", View: lazy(() => import("./multipliers/MultipliersPage.tsx")) },
  { title: "Compare", route: "#/compare", View: lazy(() => import("./compare/ComparePage.tsx")) },
  { title: "Labs", route: "#/labs", View: lazy(() => import("./labs/LabsPage.tsx")) },
  { title: "Lessons", route: "#/lessons", View: lazy(() => import("./lessons/LessonsPage.tsx")) },
  { title: "Leakage", route: "#/leakage", under: "#/labs", View: lazy(() => import("./leakage/LeakagePage.tsx")) },
  { title: "Attacks", route: "#/attacks", under: "#/labs", View: lazy(() => import("./attacks/AttacksPage.tsx")) },
  { title: "Verilog", route: "#/verilog", under: "#/labs", View: lazy(() => import("./verilog/VerilogPage.tsx")) },
];

/**
 * A page may have paths below its route. The Ladder gets every address that names no page, and says so if it cannot
 * read it: its links may leave the route out, and an embed may have no address at all.
 */
export function routeOf(hash: string): string {
  const named = pages.find(({ route }) => `${pathOf(hash)}/`.startsWith(`${route}/`));
  return named?.route ?? (siteRoots.includes(hash) && !isEmbedded() ? "#/home" : "#/ladder");
}
