// The drawing. Only the RTL's signals decide what is lit.
import type { Driver, Frame, Read } from "../core.ts";
import type { Box, Drawing, DrawnPart } from "../presentation.ts";
import { drawingOf, type Pieces, wire } from "../shared/wires.ts";
import { drawBlock } from "./block-drawing.ts";
import { adders, type Block, doubler } from "./blocks.ts";
import type { Variant } from "./design.ts";
import { converterOperands } from "./operations.ts";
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
} from "./signals.ts";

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
const muxOutput = [
  pointMux.x + pointMux.width,
  pointMux.y + pointMux.height / 2,
  812,
  pointMux.y + pointMux.height / 2,
];

function register(
  name: string,
  lit: Driver | null,
  x: number,
  y: number,
  height = 38,
): DrawnPart & { kind: "register" } {
  const box = { x, y: y - height / 2, width: REGISTER.width, height };
  return { kind: "register", title: `Register ${name}`, signal: name, lit, box };
}

const taking = (read: Read, bank: Bank): Driver | null => (destOf(read) === bank ? pointDriver(read) : null);
const giving = (read: Read, source: Source): Driver | null => (sourceOf(read) === source ? pointDriver(read) : null);

function pointBlock(read: Read, block: Block, isActive: boolean): Pieces {
  const { id, title } = block;
  const [box, lit, written] = [frames[id], isActive ? "multiplier" : null, taking(read, id)] as const;
  const note = !isActive ? "inputs held" : giving(read, id) ? "" : "bypassed";
  return [
    ...drawBlock(block, box, isActive, note),
    ...banks[id].flatMap((name, i) => {
      const y = firstRowY[id] + ROW_PITCH * i;
      return [
        wire(`Write to ${name}`, `next_${"xyz"[i]}`, written, ...muxOutput, 812, 8, 12, 8, 12, y, REGISTER.left, y),
        register(name, written, REGISTER.left, y),
        wire(`${name} to the ${title.toLowerCase()}`, name, lit, REGISTER.right, y, box.x, y),
      ];
    }),
    wire(
      `The ${title.toLowerCase()}’s X3, with Y3 and Z3`,
      block.outputs[0] ?? null,
      giving(read, id),
      box.x + box.width,
      sourceY[id],
      pointMux.x,
      sourceY[id],
    ),
  ];
}

function basePoint(read: Read, variant: Variant, adding: Driver | null): Pieces {
  const bypass = giving(read, "base");
  const used = bypass ?? adding;
  const isNegated = read("negate") === 1n;
  const mux: Box = { x: 224, y: 362, width: 14, height: 66 };
  const [plainY, negatedY, outY] = [376, 413, mux.y + mux.height / 2];
  const plain = (name: string, y: number, bend: number, entry: number): Pieces => [
    register(name, null, REGISTER.left, y, 26),
    wire(`${name} to the point adder`, name, adding, REGISTER.right, y, bend, y, bend, entry, frames.adder.x, entry),
  ];
  return [
    ...plain("x", 292, 222, 286),
    ...(variant === "projective" ? plain("Z0", 321, 232, 300) : []),
    {
      kind: "frame",
      title: "Negation",
      caption: "Negation: $P$ or $−P$",
      lit: null,
      box: { x: 24, y: 342, width: 218, height: 96 },
    },
    register("y", null, REGISTER.left, plainY, 26),
    { ...register("minus_y", stateOf(read) === "Start" ? "adder" : null, REGISTER.left, negatedY), name: "$y_{−P}$" },
    wire("The y of P to the negation multiplexer", "y", isNegated ? null : used, REGISTER.right, plainY, mux.x, plainY),
    wire(
      "The y of −P to the negation multiplexer",
      "minus_y",
      isNegated ? used : null,
      REGISTER.right,
      negatedY,
      mux.x,
      negatedY,
    ),
    {
      kind: "mux",
      title: "Negation multiplexer",
      signal: "negate",
      lit: used,
      box: mux,
      chosenY: used && (isNegated ? negatedY : plainY),
    },
    wire("The chosen y to the point adder", "base_y", adding, 238, outY, 248, outY, 248, 314, frames.adder.x, 314),
    {
      ...wire(
        "The bypass: the chosen y, with the rest of P",
        "base_y",
        bypass,
        238,
        outY,
        248,
        outY,
        248,
        sourceY.base,
        pointMux.x,
        sourceY.base,
      ),
      junction: [248, sourceY.base],
    },
  ];
}

function converter(read: Read): Pieces {
  const [task, loading] = [taskOf(read), taking(read, "converter")];
  const operands = converterOperands[task];
  const inverting = read("inv_load") | read("inv_step") ? "inverter" : null;
  const [top, bottom] = [366, 414];
  const unit = (name: "multiplier" | "inverter", line: string, lit: Driver | null, y: number): DrawnPart => ({
    kind: "block",
    title: `The converter’s ${name}`,
    lines: [line],
    signal: null,
    unit: name,
    lit,
    box: { x: 464, y: y - 16, width: 120, height: 32 },
  });
  const scaling = (name: string): Driver | null => (task === name ? "multiplier" : null);
  const step = read("inv_step") ? `Invert, step ${read("steps") + 1n}` : "Inverter";
  return [
    { kind: "frame", title: "Converter", caption: "Back to affine", lit: null, box: frames.converter },
    wire("The point’s X, with Y and Z, to the converter", "next_x", loading, ...muxOutput, 812, 390, 794, 390),
    register("X", writerOf(read, "converter", "X"), 606, top),
    register("Y", writerOf(read, "converter", "Y"), 606, bottom),
    register("Z", loading, 268, bottom),
    unit("multiplier", operands ? `$${operands.join("·")}$` : "Multiplier", operands && "multiplier", top),
    unit("inverter", step, inverting, bottom),
    wire("Z to the inverter", "Z", read("inv_load") ? "inverter" : null, 450, bottom, 464, bottom),
    wire("The inverse to the multiplier", "U", scaling("X") ?? scaling("Y"), 524, bottom - 16, 524, top + 16),
    wire("The product to X", "product", scaling("X"), 584, top, 606, top),
    wire("The product to Y", "product", scaling("Y"), 584, top, 593, top, 593, bottom, 606, bottom),
  ];
}

export function datapath(variant: Variant, { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? (name) => (name === "dest_sel" ? 3n : 0n) : before;
  const active = activeBlock(read, variant);
  const source = sourceOf(read);
  const pieces: Pieces = [
    ...[doubler, adders[variant]].flatMap((block) => pointBlock(read, block, block === active)),
    ...basePoint(read, variant, active?.id === "adder" ? "multiplier" : null),
    ...converter(read),
    {
      kind: "constants",
      title: "The point at infinity",
      caption: "$(1 : 0 : 0)$",
      lit: giving(read, "infinity"),
      box: { x: 674, y: sourceY.infinity - 13, width: 84, height: 26 },
    },
    wire(
      "Infinity to the point multiplexer",
      null,
      giving(read, "infinity"),
      758,
      sourceY.infinity,
      pointMux.x,
      sourceY.infinity,
    ),
    {
      kind: "mux",
      title: "Point multiplexer",
      signal: "source_sel",
      lit: pointDriver(read),
      box: pointMux,
      chosenY: source && sourceY[source],
    },
  ];
  return drawingOf(pieces);
}
