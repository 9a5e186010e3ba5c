// A lecturer's saved positions, as text: a heading with the format's version, then a link and a title on each line.
import { InputError } from "../math/input-error.ts";
import { hardwareIn } from "./links/hardware.ts";
import { ladderLink } from "./links/ladder.ts";

const HEADING = "# Ladderscope positions, format 1";
export const MAX_POSITIONS = 200;
const MAX_TITLE_LENGTH = 200;

export interface SavedPosition {
  /** A link of the Ladder page, from its #. */
  readonly hash: string;
  readonly title: string;
}

export const writePositions = (positions: readonly SavedPosition[]): string =>
  [HEADING, ...positions.map(({ hash, title }) => `${hash} ${title.replace(/\s+/g, " ")}`.trim()), ""].join("\n");

/** Takes whole addresses too, with the title before or after. */
export function readPositions(text: string): SavedPosition[] {
  const version = /Ladderscope positions, format (\S+)/i.exec(text)?.[1] ?? "1";
  if (version !== "1") throw new InputError("The list has a newer format than this Ladderscope reads.");
  const lines = [...text.split(/\r\n?|\n/).entries()].filter(([, line]) => !/^\s*(#(?!\/)|$)/.test(line));
  if (lines.length > MAX_POSITIONS) throw new InputError(`A list holds at most ${MAX_POSITIONS} positions.`);
  return lines.map(([i, line]) => {
    const words = line.trim().split(/\s+/);
    const address = words.find((word) => word.includes("#/ladder?"));
    try {
      if (!address) throw new InputError("It has no link to the Ladder page.");
      const hash = address.slice(address.indexOf("#/ladder?"));
      // It would open in this tab, and nowhere afterwards.
      if (hardwareIn(hash) === "unlinked") throw new InputError("Its edits were too large for a link.");
      if (!ladderLink.read(hash)) throw new InputError("Its link holds no position.");
      return {
        hash,
        title: words
          .filter((word) => word !== address)
          .join(" ")
          .slice(0, MAX_TITLE_LENGTH),
      };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Line ${i + 1}: ${error.message}`) : error;
    }
  });
}
