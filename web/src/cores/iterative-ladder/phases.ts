import type { Read, SpanLabel, SpanLevel } from "../core.ts";
import { type Row, squares, startsProduct } from "./program.ts";
import type { Shape } from "./shape.ts";
import { endsProduct, stateOf, transferOf } from "./signals.ts";

const phases: readonly (readonly [RegExp, SpanLabel])[] = [
  [/^In(fin)?it/, { id: "setup", title: "Set-up", short: "set-up" }],
  [/^Step/, { id: "ladder", title: "Ladder", short: "ladder" }],
  [/^Prepare/, { id: "prepare", title: "Prepare the division", short: "prepare" }],
  [/^(Double|Increment|LastSquare)/, { id: "invert", title: "Invert", short: "invert", foldable: true }],
  [/^Recover/, { id: "recover", title: "Recover x and y", short: "recover" }],
];

const stalled: SpanLabel = { id: "stalled", title: "Stalled by a fault", short: "stalled", foldable: true };

export const phaseOf = (state: string): SpanLabel => phases.find(([pattern]) => pattern.test(state))?.[1] ?? stalled;

/** The row that started the product that the multiplier is working on, or has last finished. */
export function productRow({ placeOf }: Shape, read: Read): Row | undefined {
  const place = placeOf(read);
  return place?.script.slice(0, place.at).findLast(startsProduct);
}

/** Operations overlap, so each is marked by the cycle in which it ends. A run of squarings counts as one. */
function operationAt(shape: Shape, read: Read): SpanLabel | null {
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

export const spanLevelsFor = (shape: Shape): [SpanLevel, SpanLevel, SpanLevel] => [
  { id: "phase", title: "phase", landing: "first", watches: ["state"], at: (read) => phaseOf(stateOf(read)) },
  {
    id: "bit",
    title: "key bit",
    // The pairs are points only at the end of a bit.
    landing: "last",
    watches: ["state", "index", "key_bit"],
    at(read) {
      if (!stateOf(read).startsWith("Step")) return null;
      return { id: `${read("index")}`, title: `Key bit ${read("index")}`, short: `${read("key_bit")}` };
    },
  },
  { id: "operation", title: "operation", landing: "last", at: (read) => operationAt(shape, read) },
];
