// Each node gets height in proportion to its leaves. Only what is in sight and large enough to read is laid out,
// so the work does not grow with the tree.
import { type Path, type Plan, plansAlong } from "../../../../circuit/plan.ts";

export const COLUMN = 236;
export const CARD = { width: 204, leaf: 182, full: 66, line: 19 };

/** The stretch of leaves that is in sight, and how far the columns have moved left, in pixels. */
export interface Viewport {
  readonly top: number;
  readonly span: number;
  readonly left: number;
}

export interface Placed {
  readonly key: string;
  readonly path: Path;
  readonly plan: Plan;
  readonly parent: Placed | null;
  readonly x: number;
  /** The middle of its card, which stays in sight as long as any of its leaves are. */
  readonly y: number;
  /** The pixels that its leaves cover. */
  readonly extent: readonly [top: number, bottom: number];
  readonly isFull: boolean;
  /** Why its parts are not drawn, if it has any that are not. */
  readonly closed: "folded" | "small" | null;
}

export type Folds = ReadonlySet<string>;

/** A folded node counts as one leaf. */
export function weightOf(plan: Plan, key: string, folds: Folds): number {
  if (folds.has(key)) return 1;
  if (![...folds].some((fold) => fold.startsWith(key))) return plan.leaves;
  return plan.parts.reduce((sum, part, i) => sum + weightOf(part, key + i, folds), 0) || 1;
}

export function clamped({ top, span, left }: Viewport, total: number): Viewport {
  const fitted = Math.min(Math.max(span, 2), total);
  return { span: fitted, top: Math.max(0, Math.min(top, total - fitted)), left: Math.max(0, left) };
}

export function layOut(root: Plan, folds: Folds, view: Viewport, width: number, height: number): Placed[] {
  const placed: Placed[] = [];
  const scale = height / view.span;
  function place(plan: Plan, path: Path, start: number, weight: number, parent: Placed | null): void {
    const [top, bottom] = [(start - view.top) * scale, (start + weight - view.top) * scale];
    const x = 8 + path.length * COLUMN - view.left;
    if (bottom <= 0 || top >= height || x > width + COLUMN) return;
    const key = path.join("");
    const weights = plan.parts.map((part, i) => weightOf(part, key + i, folds));
    const isFull = bottom - top >= CARD.full + 2;
    const half = (isFull ? CARD.full : CARD.line) / 2;
    const inSight = (Math.max(top, 0) + Math.min(bottom, height)) / 2;
    const y = Math.max(top + half, Math.min(inSight, bottom - half));
    const closed =
      weights.length === 0
        ? null
        : folds.has(key)
          ? "folded"
          : Math.max(...weights) * scale < CARD.line + 1
            ? "small"
            : null;
    const node: Placed = { key, path, plan, parent, x, y, extent: [top, bottom], isFull, closed };
    placed.push(node);
    let next = start;
    for (const [i, partWeight] of closed ? [] : weights.entries()) {
      place(plan.parts[i] as Plan, [...path, i], next, partWeight, node);
      next += partWeight;
    }
  }
  place(root, [], 0, weightOf(root, "", folds), null);
  return placed;
}

/** The least change of view that shows a node as a full card, with room for its parts beside it. */
export function revealing(
  root: Plan,
  folds: Folds,
  view: Viewport,
  path: Path,
  width: number,
  height: number,
): Viewport {
  const plans = plansAlong(root, path);
  let start = 0;
  for (const [depth, index] of path.entries()) {
    const key = path.slice(0, depth).join("");
    start += (plans[depth]?.parts ?? [])
      .slice(0, index)
      .reduce((sum, part, i) => sum + weightOf(part, key + i, folds), 0);
  }
  const node = plans.at(-1) as Plan;
  const weight = weightOf(node, path.join(""), folds);
  const needed = Math.max(CARD.full + 4, node.parts.length * (CARD.line + 3));
  const span = Math.max(weight, Math.min(view.span, (weight * height) / needed));
  const inSight = span === view.span && start >= view.top && start + weight <= view.top + span;
  const x = path.length * COLUMN;
  const left = Math.min(
    Math.max(view.left, x + (node.parts.length > 0 ? 2 : 1) * COLUMN - width),
    Math.max(0, x - (width > 3 * COLUMN ? COLUMN : 0)),
  );
  return clamped({ span, top: inSight ? view.top : start + weight / 2 - span / 2, left }, weightOf(root, "", folds));
}
