// The pieces that drawings are made of.
import type { Driver, Unit } from "../../core.ts";
import type { Box, Drawing, DrawnPart, DrawnWire } from "../../presentation.ts";
import { unitTitles } from "../signals.ts";
import type { Route } from "./geometry.ts";

export type Piece = DrawnWire | DrawnPart;
export type Pieces = readonly Piece[];

type Lit = Driver | null;
type Part<Kind> = DrawnPart & { kind: Kind };

export const litIf = (driver: Driver, isActive: boolean): Lit => (isActive ? driver : null);

export function wire(title: string, signal: DrawnWire["signal"], lit: Lit, points: Route): DrawnWire {
  return { title, signal, lit, points };
}

/** A wire that leaves a shared track at its last corner. */
export function branch(title: string, signal: DrawnWire["signal"], lit: Lit, points: Route): DrawnWire {
  return { title, signal, lit, points, junction: points.at(-2) };
}

export function register(signal: string, lit: Lit, box: Box): Part<"register"> {
  return { kind: "register", title: `Register ${signal}`, signal, lit, box };
}

/** `chosenY` shows only while it is lit. */
export function mux(title: string, signal: string, lit: Lit, box: Box, chosenY: number | null = null): Part<"mux"> {
  return { kind: "mux", title, signal, lit, box, chosenY: lit && chosenY };
}

/** `work` is its caption, or null while it rests. */
export function unitBox(unit: Unit, signal: string, work: string | null, box: Box, resting = "idle"): Part<"unit"> {
  const lit = litIf(unit, work !== null);
  const hasResult = lit !== null && unit !== "inverter";
  return { kind: "unit", unit, title: unitTitles[unit], signal, caption: work ?? resting, hasResult, lit, box };
}

export function textBox(title: string, lines: readonly string[], lit: Lit, box: Box, unit?: Unit): Part<"block"> {
  return { kind: "block", title, lines, signal: null, lit, box, unit };
}

export function outline(title: string, caption: string, box: Box): DrawnPart {
  return { kind: "frame", title, caption, lit: null, box };
}

export function constants(title: string, caption: string, lit: Lit, box: Box): DrawnPart {
  return { kind: "constants", title, caption, lit, box };
}

/** The usual size is the one that fits the page. */
export const drawingOf = (pieces: Pieces, height = 442, width = 822): Drawing => ({
  width,
  height,
  wires: pieces.filter((piece) => "points" in piece),
  parts: pieces.filter((piece) => "kind" in piece),
});
