// A point block in the drawing: its multipliers in columns by depth, then its squarers and adders together.

import type { Unit } from "../../core.ts";
import type { Box, DrawnPart } from "../../presentation.ts";
import { litIf, outline, textBox } from "../../shared/view/drawing.ts";
import type { Block } from "../blocks.ts";

const CAPTION = 26;
const MARGIN = 8;
const GAP = 8;
const MAX_PITCH = 46;

interface Cell {
  readonly title: string;
  readonly text: string;
  readonly unit: Unit;
  readonly operation: number;
}

/** Roughly its width: scripts and spaces count half. */
const lengthOf = ({ text }: Cell): number => text.length - (text.match(/[²⁴ ·$]|(?<=[XYZ])[\dAD]/g)?.length ?? 0) / 2;

function columnsOf({ nodes, units }: Block): Cell[][] {
  const multipliers = nodes.filter(({ unit }) => unit === "multiplier");
  const byDepth = [...new Set(multipliers.map(({ depth }) => depth))]
    .sort()
    .map((level) =>
      multipliers.flatMap(({ depth, formula }, i): Cell[] =>
        depth === level
          ? [{ title: `multiplier ${i + 1}: ${formula}`, text: `$${formula}$`, unit: "multiplier", operation: i }]
          : [],
      ),
    );
  const rest = (["squarer", "adder"] as const).map(
    (unit): Cell => ({ title: `${unit}s`, text: `${units[unit]} ${unit}s`, unit, operation: 0 }),
  );
  return [...byDepth, rest];
}

export function drawBlock(block: Block, box: Box, isActive: boolean, note: string): DrawnPart[] {
  const columns = columnsOf(block);
  const weights = columns.map((column) => 1 + Math.max(...column.map(lengthOf)));
  const scale = (box.width - 2 * MARGIN - GAP * (columns.length - 1)) / weights.reduce((sum, weight) => sum + weight);
  const room = box.height - CAPTION - 2;
  const pitch = Math.min(MAX_PITCH, room / Math.max(...columns.map(({ length }) => length)));
  const middle = box.y + CAPTION + room / 2;

  let right = box.x + MARGIN - GAP;
  const parts = columns.flatMap((column, i) => {
    const [x, width] = [right + GAP, scale * (weights[i] ?? 0)];
    right = x + width;
    return column.map(({ title, text, unit, operation }, row): DrawnPart => {
      const cell = { x, y: middle + pitch * (row - column.length / 2), width, height: pitch - 4 };
      return { ...textBox(`${block.title}, ${title}`, [text], litIf(unit, isActive), cell, unit), operation };
    });
  });
  const caption = `${block.title}, ${block.units.multiplier} multipliers, ${columns.length - 1} deep${note && `: ${note}`}`;
  return [outline(block.title, caption, box), ...parts];
}
