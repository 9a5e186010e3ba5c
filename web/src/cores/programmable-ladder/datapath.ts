// The drawing. The floor plan decides which wires exist; only the RTL's signals decide which are lit.
import type { Frame, Read } from "../core.ts";
import type { Box, Coordinates, Drawing, DrawnPart, DrawnWire } from "../presentation.ts";
import { columns, type FloorPlan, LOAD, type Multiplexer } from "./floor-plan.ts";
import { type Instance, isBusy, selected, sourceOf, writerOf } from "./signals.ts";

type Pieces = readonly (DrawnWire | DrawnPart)[];
type Route = Pick<DrawnWire, "points" | "junction">;

const rightOf = ({ x, y, width, height }: Box): Coordinates => [x + width, y + height / 2];
const boxOf = ({ boxes }: FloorPlan, name: string): Box => boxes.get(name) as Box;
const loadsBox = (plan: FloorPlan): Box => ({ x: 22, y: boxOf(plan, "x").y + 8, width: 68, height: 26 });

export const operandName = (name: string | null): string => (name?.startsWith("sum") ? "\\sum" : (name ?? "0"));

function operandRoute(plan: FloorPlan, source: string, [x, y]: Coordinates): Route {
  const [box, track] = [boxOf(plan, source), plan.tracks.get(source) ?? 0];
  const start = rightOf(box);
  // biome-ignore format: a path
  if (box.x === columns.register) return { points: [start, [track, start[1]], [track, y], [x, y]], junction: [track, y] };
  // A unit's result comes back past its own box.
  const [turn, across] = [start[0] + 8, source === "U" ? box.y + box.height + 5 : box.y - 3];
  return { points: [start, [turn, start[1]], [turn, across], [track, across], [track, y], [x, y]] };
}

/** Results loop over the top, each unit's outside the last one's. */
function resultRoute(plan: FloorPlan, source: string, y: number): Route {
  const end: Coordinates = [columns.writeMux, y];
  if (source === LOAD) return { points: [[58, loadsBox(plan).y], [58, y], end], junction: [58, y] };
  const { length } = plan.instances;
  const lane = plan.instances.findIndex(({ output }) => output === source);
  const [left, top, right] = [
    48 - (44 * lane) / length,
    5 * (length - lane) + 2,
    columns.results + (38 * lane) / length,
  ];
  const start = rightOf(boxOf(plan, source));
  return { points: [start, [right, start[1]], [right, top], [left, top], [left, y], end], junction: [left, y] };
}

function unitPieces(plan: FloorPlan, read: Read, instance: Instance): Pieces {
  const { unit, title, inputs, output } = instance;
  const busy = plan.instances.filter((other) => other.unit === unit && isBusy(read, other));
  const isLit = busy.includes(instance);
  const names = inputs.map((input) => operandName(selected(read, input)));
  const work = unit === "squarer" ? `${names[0]}²` : names.join(unit === "adder" ? " + " : "·");

  const feeding = inputs.flatMap((input, position): Pieces => {
    const { box, inputs: heights } = plan.multiplexers.get(input) as Multiplexer;
    const chosen = selected(read, input);
    const lit = chosen === null ? null : unit;
    const port = `the ${inputs.length === 1 ? "" : position === 0 ? "first " : "second "}input of ${title}`;
    const from = rightOf(box);
    return [
      ...[...heights].map(([source, y]) => ({
        title: `${source} to the multiplexer for ${port}`,
        signal: source,
        lit: source === chosen ? unit : null,
        ...operandRoute(plan, source, [box.x, y]),
      })),
      {
        title: `Value at ${port}`,
        signal: input,
        lit,
        points: [from, [columns.unit, from[1]]],
        label: { text: `$${names[position]}$`, at: [536, from[1] - 6] },
      },
      {
        kind: "mux",
        title: `Multiplexer for ${port}`,
        signal: `${input}_sel`,
        lit,
        box,
        chosenY: heights.get(chosen ?? "") ?? null,
      },
    ];
  });
  return [
    ...feeding,
    {
      kind: "unit",
      unit,
      title,
      signal: output,
      caption: isLit ? `$${work}$` : "idle",
      hasResult: isLit,
      operation: Math.max(busy.indexOf(instance), 0),
      lit: isLit ? unit : null,
      box: boxOf(plan, output),
    },
  ];
}

function registerPieces(plan: FloorPlan, read: Read, name: string): Pieces {
  const register = { kind: "register", title: `Register ${name}`, signal: name, box: boxOf(plan, name) } as const;
  const multiplexer = plan.multiplexers.get(name);
  if (!multiplexer) return [{ ...register, lit: null }];

  const [lit, source] = [writerOf(read, name), sourceOf(read, name)];
  const chosen = lit === "control" ? LOAD : (source ?? "");
  // A flipped control word can pick a unit that is not drawn.
  const written = !multiplexer.inputs.has(chosen) ? null : source === "0" || source === "1" ? BigInt(source) : source;
  const from = rightOf(multiplexer.box);
  return [
    ...[...multiplexer.inputs].map(([input, y]) => ({
      title: `${input === LOAD ? "A load" : input} to the multiplexer for ${name}`,
      signal: input !== LOAD ? input : chosen === LOAD ? written : null,
      lit: input === chosen ? lit : null,
      ...resultRoute(plan, input, y),
    })),
    { title: `Write to ${name}`, signal: written, lit, points: [from, [columns.register, from[1]]] },
    {
      kind: "mux",
      title: `Multiplexer for ${name}`,
      signal: `${name}_sel`,
      lit,
      box: multiplexer.box,
      chosenY: multiplexer.inputs.get(chosen) ?? null,
    },
    { ...register, lit },
  ];
}

function inverterPieces(plan: FloorPlan, read: Read): Pieces {
  const box = boxOf(plan, "U");
  const caption = read("inv_load") ? "takes $T2$" : read("inv_step") ? `step ${read("steps") + 1n}` : null;
  const lit = caption ? "inverter" : null;
  return [
    {
      title: "T2 to the inverter",
      signal: "T2",
      lit: read("inv_load") ? "inverter" : null,
      ...operandRoute(plan, "T2", [box.x, rightOf(box)[1]]),
    },
    {
      kind: "unit",
      unit: "inverter",
      title: "Inverter",
      signal: "U",
      caption: caption ?? "idle",
      hasResult: false,
      lit,
      box,
    },
  ];
}

export function datapath(plan: FloorPlan, { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const read: Read = cycle === 0 ? () => 0n : before;
  const registers = [...plan.boxes].flatMap(([name, { x }]) => (x === columns.register ? name : []));
  const loading = registers.some((name) => plan.multiplexers.has(name) && writerOf(read, name) === "control");
  const pieces: Pieces = [
    {
      kind: "constants",
      title: "Values loaded without arithmetic",
      caption: "$x, 1, 0$",
      lit: loading ? "control" : null,
      box: loadsBox(plan),
    },
    ...registers.flatMap((name) => registerPieces(plan, read, name)),
    ...plan.instances.flatMap((instance) => unitPieces(plan, read, instance)),
    ...inverterPieces(plan, read),
  ];
  return {
    width: columns.end,
    height: plan.height,
    wires: pieces.filter((piece) => "points" in piece),
    parts: pieces.filter((piece) => "kind" in piece),
  };
}
