export const routes = { Ladder: "#/ladder", Multipliers: "#/multipliers" } as const;
export type PageName = keyof typeof routes;

/** An address that names no page goes to the Ladder, which says so. */
export const currentPage = (): PageName =>
  location.hash.split("?")[0] === routes.Multipliers ? "Multipliers" : "Ladder";

/** Each page that has been opened says where it stands, so that the way back to it loses nothing. */
export const pageLinks: Partial<Record<PageName, () => string | null>> = {};
