// Shorthand for drawings.
import type { Driver } from "../core.ts";
import type { Coordinates, Drawing, DrawnPart, DrawnWire } from "../presentation.ts";

export type Pieces = readonly (DrawnWire | DrawnPart)[];

/** The path is x, y, x, y and so on. */
export function wire(title: string, signal: DrawnWire["signal"], lit: Driver | null, ...path: number[]): DrawnWire {
  const points = path.flatMap((x, i): Coordinates[] => (i % 2 ? [] : [[x, path[i + 1] ?? 0]]));
  return { title, signal, lit, points };
}

/** At the size that fits the page. */
export const drawingOf = (pieces: Pieces): Drawing => ({
  width: 822,
  height: 442,
  wires: pieces.filter((piece) => "points" in piece),
  parts: pieces.filter((piece) => "kind" in piece),
});
