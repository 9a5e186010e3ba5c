export const routes = {
  Ladder: "#/ladder",
  Multipliers: "#/multipliers",
  Compare: "#/compare",
  Lessons: "#/lessons",
  Leakage: "#/leakage",
} as const;
export type PageName = keyof typeof routes;
export const pageNames = Object.keys(routes) as PageName[];

/** The leakage lab is reached from its lesson and from the Power view. */
export const headerPages = pageNames.filter((name) => name !== "Leakage");

/** Inside another site's frame, the page leaves out all but its own views. */
export const isEmbedded = (): boolean => new URLSearchParams(location.search).has("embed");

/** An address that names no page goes to the Ladder, which says so. A page may have paths below its route. */
export const currentPage = (): PageName =>
  pageNames.find((name) => `${location.hash.split("?")[0]}/`.startsWith(`${routes[name]}/`)) ?? "Ladder";

/** Each page that has been opened says where it stands, so that the way back to it loses nothing. */
export const pageLinks: Partial<Record<PageName, () => string | null>> = {};

export function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Set by a lesson that sends its reader to another page, which then offers the way back. */
export const detour = { isFromLesson: false };

/** Set by a view that holds more than its page's address does, such as a schedule that has not been run. */
export const sharedInstead: { link: (() => string | null) | null } = { link: null };
