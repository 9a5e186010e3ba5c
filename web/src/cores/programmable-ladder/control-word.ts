// A program as the bits of the control store: word_t in rtl/core/programmable_ladder/ladder_pkg.sv.
import {
  coordinates,
  hardware,
  type Order,
  ordersOf,
  type Program,
  temporaries,
  type UnitKind,
  unitKinds,
} from "./program.ts";

export const workingRegisters = ["X1", "Z1", "X2", "Z2", ...temporaries] as const;

/** In the order of the RTL's operand_e. */
export const operands = ["none", ...workingRegisters, "x", "y", "b", "U", "sum1", "sum2", ...coordinates] as const;
const OPERAND_BITS = 5;
export const WORD_BITS = 1 + OPERAND_BITS * (3 * hardware.multiplier + 2 * hardware.squarer + 3 * hardware.adder);

const inputCount = (unit: UnitKind): number => (unit === "squarer" ? 1 : 2);

/** What a unit's multiplexers pick. A copy leaves the adder's second input at none. */
export const inputsOf = ({ op, fedBy }: Order): readonly string[] =>
  fedBy === undefined ? op.sources : [`sum${fedBy + 1}`];

export function controlWords(program: Program): bigint[] {
  return program.map(ordersOf).map((orders, pc) => {
    let word = BigInt(pc === program.length - 1);
    for (const unit of unitKinds) {
      // In a packed array the last unit comes first.
      for (let i = hardware[unit] - 1; i >= 0; i--) {
        const order = orders[unit][i];
        const fields = order ? [order.dest, ...inputsOf(order)] : [];
        for (let field = 0; field <= inputCount(unit); field++) {
          const code = (operands as readonly string[]).indexOf(fields[field] ?? "none");
          word = (word << BigInt(OPERAND_BITS)) | BigInt(code);
        }
      }
    }
    return word;
  });
}
