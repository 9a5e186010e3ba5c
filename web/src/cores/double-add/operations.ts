// What the units do in a cycle, from the RTL's own nets.
import type { Frame, Read, Tally, Unit, Work } from "../core.ts";
import type { DetailTable, Operand, Operation } from "../presentation.ts";
import { euclidState } from "../shared/euclid.ts";
import { adders, type Block, doubler, type Net, type Node } from "./blocks.ts";
import type { Variant } from "./design.ts";
import { activeBlock, sourceOf, stateOf, taskOf } from "./signals.ts";

/** The operands of the converter's multiplier, for each of its tasks. */
export const converterOperands = { none: null, X: ["X", "U"], Y: ["Y", "U"], negation: ["x", "Z0"] } as const;

function operationOf({ instance }: Block, node: Node, read: Read): Operation {
  const operand = ({ label, signal }: Net): Operand => ({ name: label, value: read(signal) });
  const [first, second] = node.inputs;
  const shared = { title: `$${node.formula}$`, a: operand(first), result: read(node.signal) };
  if (!second) return { kind: "square", ...shared };
  if (node.unit === "adder") return { kind: "add", ...shared, b: operand(second) };
  return {
    kind: "multiply",
    ...shared,
    b: operand(second),
    instance: `${instance}.u_${node.rtlName.replace(/_o$/, "")}`,
  };
}

export function operations(variant: Variant, unit: Unit, { cycle, before, after }: Frame): Operation[] {
  if (cycle === 0) return [];
  if (unit === "inverter")
    return before("inv_step") ? [{ kind: "euclid-step", before: euclidState(before), after: euclidState(after) }] : [];
  const block = activeBlock(before, variant);
  if (block) return block.nodes.filter((node) => node.unit === unit).map((node) => operationOf(block, node, before));

  const names = converterOperands[taskOf(before)];
  if (unit === "multiplier" && names) {
    const [a, b] = [
      { name: names[0], value: before("mul_a") },
      { name: names[1], value: before("mul_b") },
    ];
    return [{ kind: "multiply", a, b, result: before("product"), instance: "u_converter.u_multiplier" }];
  }
  if (unit !== "adder" || stateOf(before) !== "Start") return [];
  const a = names ? { name: "x·Z0", value: before("product") } : { name: "x", value: before("x") };
  return [{ kind: "add", a, b: { name: "y", value: before("y") }, result: before("next_minus_y") }];
}

/** The two blocks, the converter, and the adder that negates P. */
export function unitsOf(variant: Variant): Tally {
  const inBlocks = (unit: Unit): number => (doubler.units[unit] ?? 0) + (adders[variant].units[unit] ?? 0);
  return {
    multiplier: inBlocks("multiplier") + 1,
    squarer: inBlocks("squarer"),
    adder: inBlocks("adder") + 1,
    inverter: 1,
  };
}

export function work(variant: Variant, before: Read): Work {
  const block = activeBlock(before, variant);
  // A bypassed adder switches, but completes nothing that is kept.
  if (block) return { busy: block.units, completed: sourceOf(before) === block.id ? block.units : {} };
  const state = stateOf(before);
  const oneCycle = { multiplier: Number(taskOf(before) !== "none"), adder: Number(state === "Start") };
  return {
    busy: { ...oneCycle, inverter: Number(before("inv_step")) },
    completed: { ...oneCycle, inverter: Number(state === "ScaleX") },
  };
}

export function details(variant: Variant, bits: number, { cycle, before }: Frame): DetailTable[] {
  const block = cycle === 0 ? null : activeBlock(before, variant);
  if (!block) return [];
  const shown = block.nodes.filter(({ formula, label }) => formula !== label);
  return [
    {
      title: `Inside the ${block.title.toLowerCase()}`,
      note: "All settle within this cycle, and only $X3$, $Y3$ and $Z3$ are stored. Depth counts multipliers.",
      columns: ["Net", "Depth", "Value"],
      rows: shown.map(({ formula, depth, signal }) => ({
        current: block.outputs.includes(signal) && sourceOf(before) === block.id,
        cells: [`$${formula}$`, `${depth}`, { bits, kind: "polynomial", value: before(signal) }],
      })),
    },
  ];
}
