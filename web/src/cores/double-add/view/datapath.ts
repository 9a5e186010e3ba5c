// The drawing. Only the RTL's signals decide what is lit.

import type { Driver, Frame, Read } from "../../core.ts";
import type { Box, Drawing, DrawnPart } from "../../presentation.ts";
import { inverterDriver } from "../../shared/euclid.ts";
import {
  branch,
  constants,
  drawingOf,
  litIf,
  mux,
  outline,
  type Pieces,
  register,
  textBox,
  wire,
} from "../../shared/view/drawing.ts";
import { across, boxAt, type Route, rightOf, upright } from "../../shared/view/geometry.ts";
import { adders, type Block, doubler } from "../blocks.ts";
import type { Variant } from "../design.ts";
import {
  activeBlock,
  type Bank,
  banks,
  destOf,
  pointDriver,
  type Source,
  sourceOf,
  stateOf,
  taskOf,
  writerOf,
} from "../signals.ts";
import { drawBlock } from "./block-drawing.ts";
import { converterOperands } from "./operations.ts";

const REGISTER = { left: 30, right: 212, width: 182 };
const frames = {
  doubler: { x: 262, y: 22, width: 400, height: 122 },
  adder: { x: 262, y: 152, width: 496, height: 170 },
  converter: { x: 262, y: 342, width: 532, height: 96 },
};
const firstRowY = { doubler: 42, adder: 172 };
const ROW_PITCH = 41;
const pointMux: Box = { x: 778, y: 24, width: 18, height: 322 - 24 + 16 };
const sourceY: Record<Source, number> = { infinity: 42, doubler: 96, adder: 237, base: 330 };
const registerAt = (
  name: string,
  lit: Driver | null,
  x: number,
  y: number,
  height = 38,
): DrawnPart & { kind: "register" } => register(name, lit, boxAt(x, y, REGISTER.width, height));

const taking = (read: Read, bank: Bank): Driver | null => (destOf(read) === bank ? pointDriver(read) : null);
const giving = (read: Read, source: Source): Driver | null => (sourceOf(read) === source ? pointDriver(read) : null);

function pointBlock(read: Read, block: Block, isActive: boolean): Pieces {
  const { id, title } = block;
  const [box, lit, written] = [frames[id], isActive ? "multiplier" : null, taking(read, id)] as const;
  const note = !isActive ? "inputs held" : giving(read, id) ? "" : "bypassed";
  const output = across([box.x + box.width, sourceY[id]], pointMux.x);
  return [
    ...drawBlock(block, box, isActive, note),
    ...banks[id].flatMap((name, i) => {
      const y = firstRowY[id] + ROW_PITCH * i;
      return [
        wire(`Write to ${name}`, `next_${"xyz"[i]}`, written, across(rightOf(pointMux), 812, 8, 12, y, REGISTER.left)),
        registerAt(name, written, REGISTER.left, y),
        wire(`${name} to the ${title.toLowerCase()}`, name, lit, across([REGISTER.right, y], box.x)),
      ];
    }),
    wire(`The ${title.toLowerCase()}’s X3, with Y3 and Z3`, block.outputs[0] ?? null, giving(read, id), output),
  ];
}

function basePoint(read: Read, variant: Variant, adding: Driver | null): Pieces {
  const bypass = giving(read, "base");
  const used = bypass ?? adding;
  const isNegated = read("negate") === 1n;
  const box: Box = { x: 224, y: 362, width: 14, height: 66 };
  const inputY = { plain: 376, negated: 413 };
  const toMux = (y: number): Route => across([REGISTER.right, y], box.x);
  const chosenTo = (y: number, x: number): Route => across(rightOf(box), 248, y, x);
  const plain = (name: string, y: number, bend: number, entry: number): Pieces => [
    registerAt(name, null, REGISTER.left, y, 26),
    wire(`${name} to the point adder`, name, adding, across([REGISTER.right, y], bend, entry, frames.adder.x)),
  ];
  const minusY = registerAt("minus_y", litIf("adder", stateOf(read) === "Start"), REGISTER.left, inputY.negated);
  return [
    ...plain("x", 292, 222, 286),
    ...(variant === "projective" ? plain("Z0", 321, 232, 300) : []),
    outline("Negation", "Negation: $P$ or $−P$", { x: 24, y: 342, width: 218, height: 96 }),
    registerAt("y", null, REGISTER.left, inputY.plain, 26),
    { ...minusY, name: "$y_{−P}$" },
    wire("The y of P to the negation multiplexer", "y", isNegated ? null : used, toMux(inputY.plain)),
    wire("The y of −P to the negation multiplexer", "minus_y", isNegated ? used : null, toMux(inputY.negated)),
    mux("Negation multiplexer", "negate", used, box, isNegated ? inputY.negated : inputY.plain),
    wire("The chosen y to the point adder", "base_y", adding, chosenTo(314, frames.adder.x)),
    branch("The bypass: the chosen y, with the rest of P", "base_y", bypass, chosenTo(sourceY.base, pointMux.x)),
  ];
}

function converter(read: Read): Pieces {
  const [task, loading] = [taskOf(read), taking(read, "converter")];
  const operands = converterOperands[task];
  const [top, bottom] = [366, 414];
  const unit = (name: "multiplier" | "inverter", line: string, lit: Driver | null, y: number): DrawnPart =>
    textBox(`The converter’s ${name}`, [line], lit, boxAt(464, y, 120, 32), name);
  const scaling = (name: string): Driver | null => (task === name ? "multiplier" : null);
  const step = read("inv_step") ? `Invert, step ${read("steps") + 1n}` : "Inverter";
  return [
    outline("Converter", "Back to affine", frames.converter),
    wire("The point’s X, with Y and Z, to the converter", "next_x", loading, across(rightOf(pointMux), 812, 390, 794)),
    registerAt("X", writerOf(read, "converter", "X"), 606, top),
    registerAt("Y", writerOf(read, "converter", "Y"), 606, bottom),
    registerAt("Z", loading, 268, bottom),
    unit("multiplier", operands ? `$${operands.join("·")}$` : "Multiplier", operands && "multiplier", top),
    unit("inverter", step, inverterDriver(read), bottom),
    wire("Z to the inverter", "Z", read("inv_load") ? "inverter" : null, across([450, bottom], 464)),
    wire("The inverse to the multiplier", "U", scaling("X") ?? scaling("Y"), upright([524, bottom - 16], top + 16)),
    wire("The product to X", "product", scaling("X"), across([584, top], 606)),
    wire("The product to Y", "product", scaling("Y"), across([584, top], 593, bottom, 606)),
  ];
}

export function datapath(variant: Variant, { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? (name) => (name === "dest_sel" ? 3n : 0n) : before;
  const active = activeBlock(read, variant);
  const source = sourceOf(read);
  const infinity = giving(read, "infinity");
  return drawingOf([
    ...[doubler, adders[variant]].flatMap((block) => pointBlock(read, block, block === active)),
    ...basePoint(read, variant, active?.id === "adder" ? "multiplier" : null),
    ...converter(read),
    constants("The point at infinity", "$(1 : 0 : 0)$", infinity, boxAt(674, sourceY.infinity, 84, 26)),
    wire("Infinity to the point multiplexer", null, infinity, across([758, sourceY.infinity], pointMux.x)),
    mux("Point multiplexer", "source_sel", pointDriver(read), pointMux, source && sourceY[source]),
  ]);
}
