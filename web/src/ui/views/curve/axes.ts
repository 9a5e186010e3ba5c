// Where the elements of a small field stand along a plot's axes.
import { elementText, type FieldRadix, powersIn } from "../../../formats/notation.ts";
import type { AffinePoint, Equation } from "../../../math/affine.ts";
import { formOf } from "../../../math/curve-form.ts";
import { sizeOf } from "../../../math/curves.ts";

/** The side of the plot's square. */
export const SIZE = 460;

export interface Axes {
  readonly letters: readonly [string, string];
  /** How many places there are along each. */
  readonly places: number;
  readonly ticks: readonly number[];
  /** With mathematics between $ signs. Empty for a tick that has only its grid line. */
  label(place: number): string;
  /** From a place, which need not be whole, to the distance from the square's left or bottom edge. */
  scale(place: number): number;
  at(point: AffinePoint): [x: number, y: number];
}

/** Powers stand in the order of their exponents, after 0, as textbooks draw them. */
export function axesOf(curve: Equation, radix?: FieldRadix): Axes {
  const { field } = curve;
  const places = sizeOf(field);
  const powers = radix === "power" ? powersIn(field)?.exponents : undefined;
  const elements = powers && [0n, ...powers.keys()];
  const placeOf = (value: bigint): number => (powers ? (powers.get(value) ?? -1) + 1 : Number(value));
  const scale = (place: number): number => ((place + 0.5) * SIZE) / places;
  const isPrime = field.kind === "prime";
  const isLong = !isPrime && (radix === "polynomial" || (radix === "binary" && field.bits < 6));
  function textOf(place: number): string {
    const text = elementText(elements?.[place] ?? BigInt(place), field, isLong || powers ? radix : "hex");
    return powers || (isLong && radix === "polynomial") ? `$${text}$` : text;
  }

  const room = isPrime ? 24 / `${places}`.length : powers && places <= 16 ? 8 : 4;
  const round = 10 ** Math.floor(Math.log10(places / room));
  const stride = isPrime
    ? ([1, 2, 5, 10].map((times) => times * round).find((each) => each >= Math.max(places / room, 1)) ?? 1)
    : Math.max(places / room, 1);
  const grid = places <= 32 ? 1 : stride;
  return {
    letters: formOf(curve).letters,
    places,
    ticks: Array.from({ length: Math.ceil(places / grid) }, (_, i) => i * grid),
    // A polynomial of several terms would not fit beside the axis.
    label: (place) => (place % stride === 0 && !textOf(place).includes("+") ? textOf(place) : ""),
    scale,
    at: ({ x, y }) => [scale(placeOf(x)), SIZE - scale(placeOf(y))],
  };
}
