// One multiplier on its own.

import type { PrimeField } from "../../math/prime-field.ts";
import type { Clocked, CycleModel } from "../core.ts";
import { interleaved } from "../interleaved/hardware.ts";
import { montgomery } from "../montgomery/hardware.ts";
import { reset } from "../shared/ports.ts";
import { done, flag, integer } from "../shared/shapes.ts";
import { registersIn, wiresIn } from "../shared/signals.ts";
import type { MultiplierBuild } from "./designs.ts";
import type { ModularMultiplier, MultiplierState } from "./multiplier.ts";

/** One modular multiplication. Both operands are below p. */
export interface Multiplication {
  readonly build: MultiplierBuild;
  readonly field: PrimeField;
  readonly x: bigint;
  readonly y: bigint;
}

export const multiplierOf = ({ build, field }: Pick<Multiplication, "build" | "field">): ModularMultiplier =>
  build.order ? interleaved(build.order, field) : montgomery({ field, ...build });

function createModel({ model }: ModularMultiplier, { x, y }: Multiplication): CycleModel<MultiplierState> {
  return {
    initial: () => ({ ...model.afterReset, started: 0n }),
    step(state) {
      if (state.started === 1n) model.iterate(state);
      else model.start(state, x, y);
      state.started = 1n;
      return null;
    },
    finished: (state) => state.started === 1n && !model.isBusy(state),
  };
}

export function createMultiplier(multiplication: Multiplication): Clocked {
  const { build, x, y } = multiplication;
  const multiplier = multiplierOf(multiplication);
  const port = (path: string) => ({ ...integer(build.bits), path });
  return {
    registers: [...multiplier.registers, ...registersIn({ group: "Control" }, { started: flag })],
    wires: [
      ...wiresIn({ group: "Ports" }, { x_in: port("x_i"), y_in: port("y_i"), product: port("product_o"), done }),
      ...multiplier.wires,
    ],
    donePort: "done_o",
    // No edge here, since Islam et al. count the cycle that takes the operands.
    load(pins) {
      reset(pins);
      for (const [name, value] of Object.entries({ ...multiplier.constants, x_i: x, y_i: y, start_i: 1n }))
        pins.set(name, value);
    },
    model: createModel(multiplier, multiplication),
  };
}
