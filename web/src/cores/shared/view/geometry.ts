// Where boxes stand, and how wires run between them.
import type { Box, Coordinates, DrawnWire } from "../../presentation.ts";

export type Route = DrawnWire["points"];

/** A box by its left edge and the height of its middle. */
export const boxAt = (x: number, middle: number, width: number, height: number): Box => ({
  x,
  y: middle - height / 2,
  width,
  height,
});

export const rightOf = ({ x, y, width, height }: Box): Coordinates => [x + width, y + height / 2];

/** Goes across to the first stop, up or down to the second, across to the third, and so on. */
export function across(start: Coordinates, ...stops: number[]): Route {
  const [x, ...rest] = stops;
  return x === undefined ? [start] : [start, ...upright([x, start[1]], ...rest)];
}

/** The same, but it starts up or down. */
export function upright(start: Coordinates, ...stops: number[]): Route {
  const [y, ...rest] = stops;
  return y === undefined ? [start] : [start, ...across([start[0], y], ...rest)];
}
