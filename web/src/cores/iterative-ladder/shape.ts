// The sizes of one configuration, and the program laid out for its field.
import { iterativeSchedule } from "../../circuit/design.ts";
import type { Read } from "../core.ts";
import { conversion, fromInfinity, fromLeadingOne, ladderStep, type Row, states } from "./program.ts";

/** A row within the rows that run one after another with it: the set-up, one key bit, or the conversion. */
export interface Place {
  readonly script: readonly Row[];
  readonly at: number;
  readonly row: Row;
}

export interface Shape {
  readonly m: number;
  readonly segments: number;
  readonly coreWidth: number;
  readonly leafWidth: number;
  /** The selection and position words, one pair for each cycle of a product. */
  readonly words: ReturnType<typeof iterativeSchedule>;
  /** Null outside the program, where only a flipped bit leads. Reads state, index, key_bit and negate. */
  placeOf(read: Read): Place | null;
}

/** The paper's cores are 1/2, 1/4 and 1/8 of these widths. */
const paddedWidths: Record<number, number> = { 163: 192, 233: 256, 571: 640 };

export function shapeOf(m: number, segments: number): Shape {
  const coreWidth = Math.ceil((paddedWidths[m] ?? m) / segments);
  const steps = [false, true].map(ladderStep);
  const conversions = [false, true].map((negate) => conversion(m, negate));

  function scriptOf(state: string, read: Read): readonly Row[] {
    if (state.startsWith("Step")) return steps[Number(read("key_bit"))] as Row[];
    if (state.startsWith("Init")) return fromLeadingOne;
    return state.startsWith("Infinity") ? fromInfinity : (conversions[Number(read("negate"))] as Row[]);
  }

  return {
    m,
    segments,
    coreWidth,
    leafWidth: coreWidth < 16 ? Math.ceil(coreWidth / 4) : 4,
    words: iterativeSchedule(segments),
    placeOf(read) {
      const state = states[Number(read("state"))] ?? "";
      const script = scriptOf(state, read);
      const at = script.findIndex(
        ({ state: own, link }) => own === state && (!link || link.index === Number(read("index"))),
      );
      return at < 0 ? null : { script, at, row: script[at] as Row };
    },
  };
}
