// A point block in the drawing: its multipliers, in columns by how many others a value passes on its way to them.
import type { Driver } from "../core.ts";
import type { Box, DrawnPart } from "../presentation.ts";
import type { Pieces } from "../shared/wires.ts";
import type { Block } from "./blocks.ts";

const CAPTION = 26;
const MARGIN = 8;
const GAP = 10;
const MAX_PITCH = 46;

/** Scripts take less room than letters. */
const lengthOf = (formula: string): number => formula.replace(/[²⁴ ·]|(?<=[XYZ])[3AD]/g, "").length + formula.length;

export function drawBlock(block: Block, box: Box, lit: Driver | null, note: string): Pieces {
  const multipliers = block.nodes.filter(({ unit }) => unit === "multiplier");
  const columns = [...new Set(multipliers.map(({ depth }) => depth))]
    .sort()
    .map((depth) => multipliers.filter((node) => node.depth === depth));
  const weights = columns.map((column) => 4 + Math.max(...column.map(({ formula }) => lengthOf(formula))));
  const scale = (box.width - 2 * MARGIN - GAP * (columns.length - 1)) / weights.reduce((sum, weight) => sum + weight);
  const room = box.height - CAPTION - 2;
  const pitch = Math.min(MAX_PITCH, room / Math.max(...columns.map(({ length }) => length)));
  const middle = box.y + CAPTION + room / 2 - 2;

  let right = box.x + MARGIN - GAP;
  const pieces = columns.flatMap((column, level) => {
    const x = right + GAP;
    const width = scale * (weights[level] ?? 0);
    right = x + width;
    return column.map(
      (node, row): DrawnPart => ({
        kind: "block",
        title: `${block.title}, multiplier ${multipliers.indexOf(node) + 1}: ${node.formula}`,
        lines: [`$${node.formula}$`],
        signal: null,
        unit: "multiplier",
        operation: multipliers.indexOf(node),
        lit,
        box: { x, y: middle + pitch * (row - column.length / 2) + 2, width, height: pitch - 4 },
      }),
    );
  });
  const caption = `${block.title}, ${multipliers.length} multipliers, ${columns.length} deep${note && `: ${note}`}`;
  return [{ kind: "frame", title: block.title, caption, lit, box }, ...pieces];
}
