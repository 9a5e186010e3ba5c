// The drawing of a register machine. The floor plan decides which wires exist; only the RTL's signals light them.

import type { Driver, Frame, Read, Unit } from "../../core.ts";
import type { Box, Coordinates, Drawing, DrawnWire, Operand, Operation } from "../../presentation.ts";
import type { Instance, RegisterMachine } from "../register-machine.ts";
import { branch, constants, drawingOf, litIf, mux, type Pieces, register, unitBox, wire } from "./drawing.ts";
import { euclidOperations } from "./euclid.ts";
import { across, type Route, rightOf } from "./geometry.ts";
import { fieldOperation } from "./operation.ts";

/** The source of a value that is written without arithmetic. */
export const LOAD = "load";

export const columns = { writeMux: 76, register: 108, operandMux: 490, unit: 568 };

export interface Multiplexer {
  readonly box: Box;
  /** The height at which each source enters. */
  readonly inputs: ReadonlyMap<string, number>;
}

export interface FloorPlan {
  readonly machine: RegisterMachine;
  readonly instances: readonly Instance[];
  readonly height: number;
  /** Registers by name, units by their output, and the constants as LOAD. */
  readonly boxes: ReadonlyMap<string, Box>;
  /** By the register or the unit's input that each one feeds. */
  readonly multiplexers: ReadonlyMap<string, Multiplexer>;
  /** From a register or a unit to the upright track of that operand, and along it to this height. */
  toTrack(source: string, y: number): Route;
  /** From a unit or the constants round to the registers' side, as far as this height. */
  toRegisters(source: string, y: number): Route;
  portName(instance: Instance, position: number): string;
  /** Names the operand on a wire at this height. */
  label(operand: string | null, y: number): DrawnWire["label"];
}

const boxOf = ({ boxes }: FloorPlan, name: string): Box => boxes.get(name) as Box;

export const operandName = (name: string | null): string => (name?.startsWith("sum") ? "\\sum" : (name ?? "0"));

/** A register feeds a track that others share. A unit's result has its track to itself. */
function operandWire(plan: FloorPlan, source: string, target: string, lit: Driver | null, end: Coordinates): DrawnWire {
  const draw = boxOf(plan, source).x === columns.register ? branch : wire;
  return draw(`${source} to ${target}`, source, lit, [...plan.toTrack(source, end[1]), end]);
}

function unitPieces(plan: FloorPlan, read: Read, instance: Instance): Pieces {
  const { unit, title, inputs, output } = instance;
  const busy = plan.machine.busy(read, plan.instances).filter((other) => other.unit === unit);
  const names = inputs.map((input) => operandName(plan.machine.selected(read, input)));
  const work = unit === "squarer" ? `${names[0]}²` : names.join(unit === "adder" ? " + " : "·");

  const feeding = inputs.flatMap((input, position): Pieces => {
    const { box, inputs: heights } = plan.multiplexers.get(input) as Multiplexer;
    const chosen = plan.machine.selected(read, input);
    const lit = litIf(unit, chosen !== null);
    const port = plan.portName(instance, position);
    const value = wire(`Value at ${port}`, input, lit, across(rightOf(box), columns.unit));
    return [
      ...[...heights].map(([source, y]) =>
        operandWire(plan, source, `the multiplexer for ${port}`, litIf(unit, source === chosen), [box.x, y]),
      ),
      { ...value, label: plan.label(chosen, rightOf(box)[1]) },
      mux(`Multiplexer for ${port}`, `${input}_sel`, lit, box, heights.get(chosen ?? "")),
    ];
  });
  const part = unitBox(unit, output, busy.includes(instance) ? `$${work}$` : null, boxOf(plan, output));
  return [...feeding, { ...part, title, operands: inputs, operation: Math.max(busy.indexOf(instance), 0) }];
}

/** A copy of another register has a wire of its own. */
function chosenInput({ machine }: FloorPlan, read: Read, name: string): string {
  const source = machine.sourceOf(read, name) ?? "";
  return ["x", "1", "0"].includes(source) ? LOAD : source;
}

function registerPieces(plan: FloorPlan, read: Read, name: string): Pieces {
  const multiplexer = plan.multiplexers.get(name);
  if (!multiplexer) return [register(name, null, boxOf(plan, name))];

  const { box, inputs } = multiplexer;
  const lit = plan.machine.writerOf(read, name);
  const source = plan.machine.sourceOf(read, name);
  const chosen = chosenInput(plan, read, name);
  // A flipped control word can pick a unit that is not drawn.
  const written = !inputs.has(chosen) ? null : source === "0" || source === "1" ? BigInt(source) : source;
  return [
    ...[...inputs].map(([input, y]) => {
      const from = input === LOAD ? "A load" : /\d/.test(input) ? input : `The ${input}`;
      const signal = input !== LOAD ? input : chosen === LOAD ? written : null;
      const route: Route = [...plan.toRegisters(input, y), [box.x, y]];
      return branch(`${from} to the multiplexer for ${name}`, signal, input === chosen ? lit : null, route);
    }),
    wire(`Write to ${name}`, written, lit, across(rightOf(box), columns.register)),
    mux(`Multiplexer for ${name}`, `${name}_sel`, lit, box, inputs.get(chosen)),
    register(name, lit, boxOf(plan, name)),
  ];
}

export function machineDatapath(plan: FloorPlan, { cycle, before }: Frame): Drawing {
  const { machine } = plan;
  // Cycle 0 has no edge, so nothing is selected or enabled in it.
  const idle: Read = (name) => (name.endsWith("_sel") ? BigInt(machine.operands.indexOf("none")) : 0n);
  const read = cycle === 0 ? idle : before;
  const registers = [...plan.boxes].flatMap(([name, { x }]) => (x === columns.register ? name : []));
  const loading = registers.some((name) => plan.multiplexers.has(name) && chosenInput(plan, read, name) === LOAD);
  const inverter = boxOf(plan, "U");
  const inverting = read("inv_load") ? "takes $T2$" : read("inv_step") ? `step ${read("steps") + 1n}` : null;
  const pieces = [
    constants("Values loaded without arithmetic", "$x, 1, 0$", litIf("control", loading), boxOf(plan, LOAD)),
    ...registers.flatMap((name) => registerPieces(plan, read, name)),
    ...plan.instances.flatMap((instance) => unitPieces(plan, read, instance)),
    operandWire(plan, "T2", "the inverter", read("inv_load") ? "inverter" : null, [inverter.x, rightOf(inverter)[1]]),
    unitBox("inverter", "U", inverting, inverter),
  ];
  return drawingOf(pieces, plan.height);
}

export function machineOperations({ machine, instances }: FloorPlan, unit: Unit, frame: Frame): Operation[] {
  const { cycle, before } = frame;
  if (cycle === 0) return [];
  if (unit === "inverter") return euclidOperations(frame);
  const operand = (port: string): Operand => ({
    name: operandName(machine.selected(before, port)),
    value: before(port),
  });
  const busy = machine.busy(before, instances).filter((instance) => instance.unit === unit);
  return busy.map(({ index, title, inputs, output }) => {
    const path = index === undefined ? "g_field.u_multiplier" : `g_multiplier[${index}].u_multiplier`;
    const operation = fieldOperation(unit, inputs.map(operand), before(output), path);
    return index === undefined ? operation : { ...operation, title };
  });
}
