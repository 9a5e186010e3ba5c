// One multiplier on its own.
import type { PrimeField } from "../../math/prime-field.ts";
import type { Clocked, CycleModel, Frame, Read } from "../core.ts";
import type { Drawing } from "../presentation.ts";
import { reset } from "../shared/ports.ts";
import { MULTIPLIER_SIZE, multiplierPieces, multiplierPorts, offset, wiresAndParts } from "./datapath.ts";
import type { Order } from "./design.ts";
import { afterReset, type MultiplierState, multiplierModel } from "./model.ts";
import { iterationClause } from "./sentences.ts";
import { isStarting, multiplierRegisters, multiplierWires } from "./signals.ts";

/** One modular multiplication. Both operands are below p. */
export interface Multiplication {
  readonly order: Order;
  readonly field: PrimeField;
  readonly x: bigint;
  readonly y: bigint;
}

export interface LoneMultiplier extends Clocked {
  explain(frame: Frame): string;
  datapath(frame: Frame): Drawing;
}

function createModel({ order, field, x, y }: Multiplication): CycleModel<MultiplierState & { started: bigint }> {
  const multiplier = multiplierModel(order, field);
  return {
    initial: () => ({ ...afterReset, started: 0n }),
    step(state) {
      if (state.started === 1n) multiplier.iterate(state);
      else multiplier.start(state, x, y);
      state.started = 1n;
      return null;
    },
    finished: (state) => state.started === 1n && !multiplier.isBusy(state),
  };
}

function explain({ order, field }: Multiplication, { cycle, before, after }: Frame): string {
  if (cycle === 0) return "The factors wait at the inputs: step forward to run the first clock cycle.";
  const isDone = after("done") === 1n;
  if (isStarting(before)) {
    const next = isDone
      ? "$Y$ has no bits to read, so that 0 is already the product."
      : `The bits of $Y$ will be read one a cycle, from the ${order === "msb" ? "top" : "bottom"}.`;
    return `The multiplier takes its factors into $X$ and $Y$, and clears $Z$. ${next}`;
  }
  const clause = iterationClause(order, field.bits, before, after);
  const ending = isDone
    ? ` ${order === "msb" ? "That was the last bit" : "$Y$ has run out of ones"}, so $Z$ is the product.`
    : "";
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.${ending}`;
}

// biome-ignore format: a wire or a part a line
function datapath(order: Order, { cycle, before, after }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? () => 0n : before;
  const corner = [24, -10] as const;
  const [x, y, product] = [offset(multiplierPorts.x, corner), offset(multiplierPorts.y, corner), offset(multiplierPorts.product, corner)];
  const lit = isStarting(read) ? "multiplier" : null;
  return {
    width: MULTIPLIER_SIZE.width + 30,
    height: MULTIPLIER_SIZE.height - 10,
    ...wiresAndParts([
      { title: "The first factor", signal: "x_in", lit, points: [[4, x[1]], x] },
      { title: "The second factor", signal: "y_in", lit, points: [[4, 12], [y[0] - 24, 12], [y[0] - 24, y[1]], y] },
      {
        title: "The product", signal: "product", lit: after("done") ? "multiplier" : null,
        points: [product, [product[0], 304], [486, 304]], label: { text: "product", at: [436, 296] },
      },
      ...multiplierPieces(order, read, corner),
    ]),
  };
}

export function createMultiplier(multiplication: Multiplication): LoneMultiplier {
  const { order, field, x, y } = multiplication;
  const port = { kind: "integer", group: "Ports" } as const;
  return {
    registers: [
      ...multiplierRegisters(order, field.bits),
      { name: "started", path: "started_q", bits: 1, kind: "integer", group: "Control" },
    ],
    wires: [
      { name: "x_in", path: "x_i", bits: field.bits, ...port },
      { name: "y_in", path: "y_i", bits: field.bits, ...port },
      { name: "product", path: "product_o", bits: field.bits, ...port },
      { name: "done", path: "done_o", bits: 1, ...port },
      ...multiplierWires(order, field.bits),
    ],
    donePort: "done_o",
    // No edge here, since the paper counts the cycle that takes the operands.
    load(pins) {
      reset(pins);
      pins.set("x_i", x);
      pins.set("y_i", y);
      pins.set("start_i", 1n);
    },
    model: createModel(multiplication),
    explain: (frame) => explain(multiplication, frame),
    datapath: (frame) => datapath(order, frame),
  };
}
