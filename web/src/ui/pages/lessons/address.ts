// Where the reader is. It is remembered, so that the Lessons tab of any other page is the way back.
import { useSyncExternalStore } from "react";
import { writeAddress } from "../../../app/address.ts";
import { currentPage, detour, onHashChange, pageLinks, routes } from "../../shell/routes.ts";

let latest: string = routes.Lessons;
pageLinks.Lessons = () => latest;

function current(): string {
  if (currentPage() === "Lessons") latest = location.hash;
  return latest;
}

export const useAddress = (): string => useSyncExternalStore(onHashChange, current);

/** Before a link leads away, so that the browser's Back returns to that link too. */
export function markPlace(link: string): void {
  latest = link;
  detour.isFromLesson = true;
  writeAddress(link, "replace");
}
