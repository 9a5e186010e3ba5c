// The way back from a page that a lesson sent its reader to.
import { lessonLink } from "../../formats/links/lessons.ts";
import { lastLinks, rememberLink, writeAddress } from "../address.ts";

const NAME = "lesson to return to";

const lessonOf = (link: string): string => link.split("/").slice(0, 3).join("/");

/** For a click that leads from this place in a lesson to another page. */
export function leaveLesson(place: string): void {
  writeAddress(place, "replace");
  rememberLink(NAME, place);
}

/** Where this tab left the lesson. `named` is the lesson that the page's own link names, which may be another. */
export function lessonToReturnTo(named: string | null = null): { link: string; isReturn: boolean } | null {
  const links = lastLinks.getState().value;
  // Once the reader has gone on to another lesson, there is no detour to return from.
  const left = links[NAME] === links[lessonLink()] ? links[NAME] : undefined;
  if (left && lessonOf(left) === lessonOf(named ?? left)) return { link: left, isReturn: true };
  return named ? { link: named, isReturn: false } : null;
}
