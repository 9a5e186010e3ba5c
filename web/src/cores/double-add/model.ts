import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt, bitLength } from "../../math/bits.ts";
import { euclidStep } from "../../math/euclid.ts";
import type { Claim, CycleModel, Job } from "../core.ts";
import type { EuclidRegister } from "../shared/euclid.ts";
import type { Variant } from "./design.ts";
import { addMixed, addProjective, double, type Triple } from "./formulas.ts";
import { type Bank, banks, type StateName, stateCode, states } from "./signals.ts";

type Inputs = "x" | "y" | "Z0" | "minus_y" | "negate" | "k";
type State = Record<(typeof banks)[Bank][number] | EuclidRegister | Inputs | "state" | "index", bigint>;

const pointIn = (state: State, bank: Bank): Triple => {
  const [X, Y, Z] = banks[bank];
  return [state[X], state[Y], state[Z]];
};

const worksIn = { Double: "doubler", DoubleInstead: "doubler", Add: "adder", LoadInverter: "converter" } as const;

/** Goes to the next state, and leaves Q in the registers that it works on. */
function handOver(state: State, next: keyof typeof worksIn, Q: Triple): Bank {
  const [X, Y, Z] = banks[worksIn[next]];
  [state[X], state[Y], state[Z]] = Q;
  state.state = stateCode(next);
  return worksIn[next];
}

export function createModel({ curve: { field }, k, point }: Job<BinaryField>, variant: Variant): CycleModel<State> {
  const P: Triple = [point.x, point.y, 1n];
  const add = variant === "mixed" ? addMixed : addProjective;

  function finishBit(state: State, Q: Triple): Claim[] {
    const multiple = k >> state.index;
    const [x, y, z] = banks[handOver(state, state.index === 0n ? "LoadInverter" : "Double", Q)];
    if (state.index > 0n) state.index -= 1n;
    return [{ multiple, x, z, y: { register: y, power: 2 } }];
  }

  function loop(state: State, name: StateName): Claim[] | null {
    if (name === "Add") {
      const Q = pointIn(state, "adder");
      const sum = Q[2] === 0n ? P : add(field, Q, P);
      if (sum) return finishBit(state, sum);
      handOver(state, "DoubleInstead", P);
    } else {
      const twice = double(field, pointIn(state, "doubler"));
      if (name === "DoubleInstead" || !bitAt(k, Number(state.index))) return finishBit(state, twice);
      handOver(state, "Add", twice);
    }
    return null;
  }

  function convert(state: State, name: StateName): void {
    if (name === "LoadInverter") Object.assign(state, { R: state.Z, S: field.modulus, U: 1n });
    if (name === "Invert") Object.assign(state, euclidStep(field, state), { steps: state.steps + 1n });
    if (name === "ScaleX") state.X = field.multiply(state.X, state.U);
    if (name === "ScaleY1" || name === "ScaleY2") state.Y = field.multiply(state.Y, state.U);
    if (name !== "Invert" || state.steps === BigInt(2 * field.bits)) state.state += 1n;
  }

  return {
    // biome-ignore format: one group a line
    initial: () => ({
      XD: 0n, YD: 0n, ZD: 0n, XA: 0n, YA: 0n, ZA: 0n, X: 0n, Y: 0n, Z: 0n,
      R: 0n, S: 0n, U: 0n, V: 0n, d: 0n, steps: 0n,
      x: point.x, y: point.y, Z0: 1n, minus_y: 0n, negate: 0n, k,
      state: stateCode("Start"), index: 0n,
    }),

    step(state) {
      const name = states[Number(state.state)] as StateName;
      if (name === "Double" || name === "Add" || name === "DoubleInstead") return loop(state, name);
      if (name === "Start") {
        state.minus_y = point.x ^ point.y;
        state.index = BigInt(Math.max(bitLength(k) - 1, 0));
        handOver(state, k === 0n ? "LoadInverter" : "Add", [1n, 0n, 0n]);
      } else {
        convert(state, name);
      }
      return null;
    },

    finished: (state) => state.state === stateCode("Done"),
  };
}
