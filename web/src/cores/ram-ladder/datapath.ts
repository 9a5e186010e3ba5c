// The drawing around the RAM. Only the RTL's signals decide what is lit; the program supplies the captions.
import type { Driver, Frame, Read } from "../core.ts";
import type { Box, Drawing, DrawnPart, DrawnWire } from "../presentation.ts";
import { drawingOf, type Pieces, wire } from "../shared/wires.ts";
import { formulaOf, type Instruction, type Port, ports, words } from "./instruction.ts";
import type { Move } from "./inversion.ts";
import { instructionAt, moveAt } from "./phases.ts";
import { portY, ram, ramX } from "./ram-drawing.ts";
import { type AluUnit, accessOf, aluUnits, driverOf, operandPort, outputs, stateOf } from "./signals.ts";

const UNIT = { left: 580, right: 768 };
const unitY = { adder: 82, multiplier: 176, squarer: 266 };
const COPY_Y = 318;
const trackX = { a: 516, b: 528 };
const operandMux: Box = { x: 546, y: 242, width: 16, height: 48 };
const resultMux: Box = { x: 786, y: 156, width: 16, height: 182 };
const routeMux = (port: Port): Box => ({ x: 60, y: portY[port] - 24, width: 16, height: 48 });

function mux(title: string, signal: string, lit: Driver | null, box: Box, chosenY: number): DrawnPart {
  return { kind: "mux", title, signal, lit, box, chosenY: lit && chosenY };
}

function fromPort(port: Port, target: string, lit: Driver | null, x: number, middle: number): DrawnWire {
  const [track, y] = [trackX[port], middle + (port === "a" ? -12 : 12)];
  const title = `Port ${port.toUpperCase()} to the ${target}`;
  return {
    ...wire(title, `dout_${port}`, lit, ramX.output, portY[port], track, portY[port], track, y, x, y),
    junction: [track, y],
  };
}

function arithmetic(read: Read, instruction: Instruction): Pieces {
  const driver = driverOf(read);
  const when = (unit: Driver): Driver | null => (driver === unit ? unit : null);
  const throughB = accessOf(read, "b")?.writer ?? null;
  const copying = throughB === "control" ? throughB : null;
  const unary = when("squarer") ?? copying;
  const operandOut = [operandMux.x + operandMux.width, unitY.squarer];
  const unit = (name: AluUnit): DrawnPart => ({
    kind: "unit",
    unit: name,
    title: name.charAt(0).toUpperCase() + name.slice(1),
    signal: outputs[name],
    caption: !when(name) ? "unused" : instruction.write?.driver === name ? `$${formulaOf(instruction)}$` : "",
    hasResult: when(name) !== null,
    lit: when(name),
    box: { x: UNIT.left, y: unitY[name] - 33, width: UNIT.right - UNIT.left, height: 66 },
  });
  const toResultMux = (name: "multiplier" | "squarer"): DrawnWire =>
    wire(
      `The ${outputs[name]} to the result multiplexer`,
      outputs[name],
      when(name),
      UNIT.right,
      unitY[name],
      resultMux.x,
      unitY[name],
    );
  return [
    ...ports.flatMap((port) => [
      fromPort(port, "adder", when("adder"), UNIT.left, unitY.adder),
      fromPort(port, "multiplier", when("multiplier"), UNIT.left, unitY.multiplier),
      fromPort(port, "operand multiplexer", operandPort(read) === port ? unary : null, operandMux.x, unitY.squarer),
    ]),
    wire("The operand to the squarer", "operand", when("squarer"), ...operandOut, UNIT.left, unitY.squarer),
    wire(
      "A copy to the result multiplexer",
      "operand",
      copying,
      ...operandOut,
      568,
      unitY.squarer,
      568,
      COPY_Y,
      resultMux.x,
      COPY_Y,
    ),
    toResultMux("multiplier"),
    toResultMux("squarer"),
    mux(
      "Operand multiplexer",
      "operand_sel",
      unary,
      operandMux,
      unitY.squarer + (operandPort(read) === "a" ? -12 : 12),
    ),
    mux(
      "Result multiplexer",
      "result_sel",
      throughB,
      resultMux,
      copying ? COPY_Y : unitY[when("squarer") ? "squarer" : "multiplier"],
    ),
    ...aluUnits.map(unit),
  ];
}

/** Sums return over the top to port A, and other results along the bottom to port B. */
function routing(read: Read): Pieces {
  const lit = { a: accessOf(read, "a")?.writer ?? null, b: accessOf(read, "b")?.writer ?? null };
  const constant = lit.a === "control" ? lit.a : null;
  const { x, width } = routeMux("a");
  const [a, b, resultY] = [portY.a, portY.b, resultMux.y + resultMux.height / 2];
  const pill = (title: string, caption: string, y: number, on: Driver | null): DrawnPart => ({
    kind: "constants",
    title,
    caption,
    lit: on,
    box: { x: 8, y, width: 60, height: 26 },
  });
  return [
    wire(
      "The sum to port A’s multiplexer",
      "sum",
      constant ? null : lit.a,
      UNIT.right,
      unitY.adder,
      814,
      unitY.adder,
      814,
      8,
      38,
      8,
      38,
      a - 12,
      x,
      a - 12,
    ),
    wire("A constant to port A’s multiplexer", constant && "din_a", constant, 38, a + 44, 38, a + 12, x, a + 12),
    wire(
      "The result to port B’s multiplexer",
      "result",
      lit.b,
      resultMux.x + resultMux.width,
      resultY,
      814,
      resultY,
      814,
      430,
      38,
      430,
      38,
      b + 12,
      x,
      b + 12,
    ),
    wire("The host’s data to port B’s multiplexer", null, null, 38, b - 44, 38, b - 12, x, b - 12),
    ...ports.map((port) =>
      wire(
        `Data into port ${port.toUpperCase()}`,
        `din_${port}`,
        lit[port],
        x + width,
        portY[port],
        ramX.input,
        portY[port],
      ),
    ),
    pill("Constants", "$0, 1$", a + 44, constant),
    pill("The host, which loads the inputs before the run", "host", b - 70, null),
    mux("Routing multiplexer for port A", "route_a_sel", lit.a, routeMux("a"), a + (constant ? 12 : -12)),
    mux("Routing multiplexer for port B", "route_b_sel", lit.b, routeMux("b"), b + 12),
  ];
}

/** The links of the chain around the one being climbed. */
function chainLines(moves: readonly Move[], { kind, step, stepNumber }: Move): string[] {
  const links = [1, ...new Set(moves.map((move) => move.step.to))];
  const shown = links.slice(Math.max(stepNumber - 2, 0), stepNumber + 2);
  const joined = shown.map((n, i) => (i === 0 ? "" : kind !== "last" && n === step.to ? " → " : ", ") + n).join("");
  return [
    `Addition chain to ${links.at(-1)}`,
    `${shown[0] === 1 ? "" : "…, "}${joined}${shown.at(-1) === links.at(-1) ? "" : ", …"}`,
  ];
}

/** It looks at port B for the key, and for a zero as an inversion begins. */
function stateMachine(moves: readonly Move[], read: Read): Pieces {
  const [state, move] = [stateOf(read), moveAt(moves, read)];
  const looks: Partial<Record<string, string>> = {
    Scan: "looks for the start of $k$",
    TestBit: `bit ${read("index")} of $k$ is ${read("tested_bit")}`,
  };
  const looking = looks[state] || move === moves[0] ? "control" : null;
  const box = { x: 556, y: portY.b - 29, width: 236, height: 58 };
  return [
    wire("Port B to the state machine", "dout_b", looking, ramX.output, portY.b, box.x, portY.b),
    {
      kind: "block",
      title: "State machine",
      lines: move ? chainLines(moves, move) : ["State machine", looks[state] ?? state],
      signal: null,
      lit: move ? "control" : looking,
      box,
    },
  ];
}

export function datapath(moves: readonly Move[], { cycle, before }: Frame): Drawing {
  // Cycle 0 has no edge, so no port is addressed in it.
  const read: Read = cycle === 0 ? (name) => (name.startsWith("addr_") ? BigInt(words.length) : 0n) : before;
  const pieces = [
    ...ram(read),
    ...arithmetic(read, instructionAt(moves, read)),
    ...routing(read),
    ...stateMachine(moves, read),
  ];
  return drawingOf(pieces);
}
