// The grid that every multiplier is drawn on, so that any of them fits the same place in a larger drawing.
import type { Driver, Read } from "../../core.ts";
import type { Box, Coordinates, DrawnPart, DrawnWire } from "../../presentation.ts";
import { litIf, type Piece, textBox, wire } from "../../shared/view/drawing.ts";
import { boxAt } from "../../shared/view/geometry.ts";

export const MULTIPLIER_SIZE = { width: 460, height: 334 };

/** Where the wires from outside end. */
export const factorPorts = { x: [56, 46], y: [282, 54] } as const;

export const LEFT = 56;
export const RIGHT = 282;

export const cell = (x: number, middle: number, height = 44): Box => boxAt(x, middle, 166, height);
export const lit = (isActive: boolean): Driver | null => litIf("multiplier", isActive);

export const link = (title: string, signal: string | null, isActive: boolean, ...points: Coordinates[]): DrawnWire =>
  wire(title, signal, lit(isActive), points);

/** Gives a maker of blocks that show their value while `works` holds, and are lit if it is also used. */
export const blocksWhen =
  (works: (read: Read) => boolean) =>
  (read: Read, title: string, line: string, signal: string, box: Box, isUsed = true): DrawnPart => ({
    ...textBox(title, [line], lit(works(read) && isUsed), box),
    signal: works(read) ? signal : null,
  });

export const offset = ([x, y]: Coordinates, [dx, dy]: Coordinates): Coordinates => [x + dx, y + dy];

export function moved(piece: Piece, by: Coordinates): Piece {
  if ("points" in piece) {
    const { points, junction, label } = piece;
    return {
      ...piece,
      points: points.map((point) => offset(point, by)),
      junction: junction && offset(junction, by),
      label: label && { ...label, at: offset(label.at, by) },
    };
  }
  const box = { ...piece.box, x: piece.box.x + by[0], y: piece.box.y + by[1] };
  return piece.kind === "mux" && piece.chosenY !== null
    ? { ...piece, box, chosenY: piece.chosenY + by[1] }
    : { ...piece, box };
}
