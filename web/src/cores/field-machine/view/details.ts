import type { Frame } from "../../core.ts";
import { isIterating } from "../../modular-multiplier/multiplier.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { DetailTable } from "../../presentation.ts";
import type { Machine } from "../machine.ts";

/** A whole product on the toy curve. */
const ROWS = 8;

/** The latest iterations of the running product, each from the RTL's signals in its cycle. */
export function productSoFar(
  { multiplier }: Machine,
  view: MultiplierView,
  frame: Frame,
  earlier: (cycles: number) => Frame | null,
): DetailTable {
  const frames: Frame[] = [];
  for (
    let at: Frame | null = frame;
    at && at.cycle > 0 && isIterating(at.before) && frames.length < ROWS;
    at = earlier(frames.length)
  )
    frames.unshift(at);
  const { titles, cells } = view.working("few");
  const rows = frames.map(({ cycle, before, after }) => {
    const made = cells(before);
    const kept = { bits: multiplier.field.bits, kind: "integer", value: after("Z") } as const;
    const middle = typeof made === "string" ? [...titles.slice(1).map(() => ""), made] : made;
    return { current: cycle === frame.cycle, cells: [`${cycle}`, ...middle, kept] };
  });
  return {
    title: "This product so far",
    note:
      rows.length > 0
        ? `One ${view.digit} of $Y$ in each cycle. Up to ${ROWS} are shown.`
        : `No ${view.digit} of $Y$ is read in this cycle.`,
    unit: "multiplier",
    columns: ["Cycle", ...titles, "New $Z$"],
    rows,
  };
}
