import type { Frame } from "../../core.ts";
import type { Order } from "../../interleaved/design.ts";
import { candidates, isIterating } from "../../interleaved/signals.ts";
import { iterationValues } from "../../interleaved/view/sentences.ts";
import type { DetailTable } from "../../presentation.ts";

/** A whole product on the toy curve. */
const ROWS = 8;

/** The latest iterations of the running product, each from the RTL's signals in its cycle. */
export function details(
  order: Order,
  bits: number,
  frame: Frame,
  earlier: (cycles: number) => Frame | null,
): DetailTable[] {
  const frames: Frame[] = [];
  for (
    let at: Frame | null = frame;
    at && at.cycle > 0 && isIterating(at.before) && frames.length < ROWS;
    at = earlier(frames.length)
  )
    frames.unshift(at);
  const rows = frames.map(({ cycle, before, after }) => {
    const [bit, , , sum] = iterationValues(order, bits, before);
    const kept = { bits, kind: "integer", value: after("Z") } as const;
    return {
      current: cycle === frame.cycle,
      cells: [`${cycle}`, bit ?? "", sum ?? "", `$${candidates[Number(before("choice"))]}$`, kept],
    };
  });
  return [
    {
      title: "This product so far",
      note:
        rows.length > 0
          ? `One bit of $Y$ in each cycle. Up to ${ROWS} are shown.`
          : "No bit of $Y$ is read in this cycle.",
      unit: "multiplier",
      columns: ["Cycle", "Bit of $Y$", order === "msb" ? "$V = 2Z$ + addend" : "$V = Z$ + addend", "Chosen", "New $Z$"],
      rows,
    },
  ];
}
