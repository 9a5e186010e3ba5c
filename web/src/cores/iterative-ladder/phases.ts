import type { Read, SpanLabel } from "../core.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";
import { type Row, squares, startsProduct } from "./program.ts";
import type { Shape } from "./shape.ts";
import { endsProduct, stateOf, transferOf } from "./signals.ts";

export const phaseTable: PhaseTable = [
  [/^In(fin)?it/, phases.setup],
  [/^Step/, phases.ladder],
  [/^Prepare/, phases.prepare],
  [/^(Double|Increment|LastSquare)/, phases.invert],
  [/^Recover/, phases.recover],
];

export const phaseOf = (state: string): SpanLabel => phaseIn(phaseTable, state);

/** The row that started the product that the multiplier is working on, or has last finished. */
export function productRow({ placeOf }: Shape, read: Read): Row | undefined {
  const place = placeOf(read);
  return place?.script.slice(0, place.at).findLast(startsProduct);
}

/** Operations overlap, so each is marked by the cycle in which it ends. A run of squarings counts as one. */
export function operationAt(shape: Shape, read: Read): SpanLabel | null {
  const transfer = transferOf(read);
  const ending = [
    ...(endsProduct(shape, read) ? [{ title: "a product", short: "×" }] : []),
    ...(squares(transfer) ? [{ title: "a square", short: "²" }] : []),
    ...(transfer.alu === "add" ? [{ title: "a sum", short: "+" }] : []),
  ];
  if (ending.length === 0) return null;
  const state = stateOf(read);
  if (squares(transfer) && state.startsWith("Double")) return { id: "squarings", title: "Squarings", short: "²" };
  const short = ending.map((operation) => operation.short).join("");
  return { id: state + short, title: `End of ${ending.map(({ title }) => title).join(" and ")}`, short };
}
