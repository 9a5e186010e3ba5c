// The sentence and the drawing of one multiplier on its own.

import type { Frame, Read } from "../../core.ts";
import { interleavedView } from "../../interleaved/view/index.ts";
import { montgomeryView } from "../../montgomery/view/index.ts";
import type { Drawing, Presentation } from "../../presentation.ts";
import { drawingOf, type Pieces, wire } from "../../shared/view/drawing.ts";
import { across, upright } from "../../shared/view/geometry.ts";
import type { Multiplication } from "../hardware.ts";
import { isStarting } from "../multiplier.ts";
import { factorPorts, MULTIPLIER_SIZE, moved, offset } from "./grid.ts";
import type { MultiplierView } from "./multiplier-view.ts";

function explain(view: MultiplierView, { cycle, before, after }: Frame): string {
  if (cycle === 0) return `${view.ready} Step forward to run the first clock cycle.`;
  if (isStarting(before))
    return `The multiplier loads its factors into $X$ and $Y$, and clears the running sum $Z$. ${view.loaded(after)}`;
  const iteration = view.iteration(before, after);
  return after("done") === 1n ? `${iteration} ${view.ended}` : iteration;
}

// biome-ignore format: a wire or a part a line
function datapath(view: MultiplierView, { cycle, before, after }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? () => 0n : before;
  const corner = [24, -10] as const;
  const x = offset(factorPorts.x, corner);
  const y = offset(factorPorts.y, corner);
  const product = offset(view.productPort, corner);
  const exit = Math.max(304, product[1] + 26);
  const lit = isStarting(read) ? "multiplier" : null;
  const result = wire("The product", "product", after("done") ? "multiplier" : null, upright(product, exit, 486));
  const pieces: Pieces = [
    wire("The first factor", "x_in", lit, [[4, x[1]], x]),
    wire("The second factor", "y_in", lit, across([4, 12], y[0] - 24, y[1], y[0])),
    { ...result, label: { text: "product", at: [436, exit - 8] } },
    ...view.pieces(read).map((piece) => moved(piece, corner)),
  ];
  return drawingOf(pieces, Math.max(MULTIPLIER_SIZE.height - 10, exit + 10), MULTIPLIER_SIZE.width + 30);
}

export type ProductView = Pick<Presentation, "explain" | "datapath"> &
  Pick<MultiplierView, "working" | "expressions" | "constants" | "digit">;

export function productView({ build, field }: Multiplication): ProductView {
  const view = build.order ? interleavedView(build.order, field) : montgomeryView({ field, ...build });
  return {
    explain: (frame) => explain(view, frame),
    datapath: (frame) => datapath(view, frame),
    digit: view.digit,
    constants: view.constants,
    working: view.working,
    expressions: view.expressions,
  };
}
