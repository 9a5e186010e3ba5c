// What the page says while the program runs. Everything is worked out from the program, whatever it is.

import type { Frame, Read } from "../../core.ts";
import type { AlgorithmLine, ScheduleTable } from "../../presentation.ts";
import { rowsAround } from "../../shared/view/schedule.ts";
import { registerFor } from "../built-in.ts";
import {
  type Coordinate,
  type Cycle,
  coordinates,
  type Name,
  type Op,
  type Order,
  ordersOf,
  type Program,
  writableNames,
} from "../program.ts";
import { instancesInUse } from "../signals.ts";
import { type Expression, expressionsAlong, expressionText } from "../symbolic.ts";

/** In characters. */
const ROOM = { sentence: 190, register: 40, algorithm: 60 };

export interface StepViews {
  explain(before: Read): string;
  held(before: Read): Record<string, string>;
  schedule(frame: Frame): Pick<ScheduleTable, "columns" | "rows">;
  /** Puts the program's own formulas in the place of the usual ones. `before` is null outside the step. */
  algorithm(usual: readonly AlgorithmLine[], before: Read | null): AlgorithmLine[];
}

export function opText({ unit, dest, sources }: Op, register = (name: string): string => name): string {
  const joined = sources.map(register).join(unit === "multiplier" ? "·" : " + ");
  return `$${register(dest)} ← ${unit !== "squarer" ? joined : sources.length === 2 ? `(${joined})²` : `${joined}²`}$`;
}

/** A sum that feeds a squarer is named after its adder, if there are several. */
function orderText(
  { op, dest, fedBy }: Order,
  index: number,
  adders: number,
  register: (name: string) => string,
): string {
  const sum = (adder: number): string => (adders > 1 ? `\\sum_{${adder + 1}}` : "\\sum");
  if (dest === null) return `$${sum(index)} = ${op.sources.map(register).join(" + ")}$`;
  return fedBy === undefined ? opText(op, register) : `$${register(dest)} ← ${sum(fedBy)}²$`;
}

/** What each unit in use does in each cycle, as prose. */
export function programCells(program: Program, register = (name: string): string => name): string[][] {
  const instances = instancesInUse(program);
  const adders = instances.filter(({ unit }) => unit === "adder").length;
  return program.map(ordersOf).map((orders) =>
    instances.map(({ unit, index = 0 }) => {
      const order = orders[unit][index];
      return order ? orderText(order, index, adders, register) : "";
    }),
  );
}

function within(room: number, expression: Expression | undefined): string | null {
  const text = expressionText(expression);
  return text !== null && text.length <= room ? text : null;
}

/** The cycles whose work ends up in an output. */
function cyclesServing(program: Program, output: Name): Set<number> {
  const serving = new Set<number>();
  const needed = new Set([output]);
  for (const [pc, cycle] of [...program.entries()].reverse()) {
    const useful = cycle.filter(({ dest }) => needed.delete(dest));
    if (useful.length > 0) serving.add(pc);
    for (const source of useful.flatMap(({ sources }) => sources)) needed.add(source);
  }
  return serving;
}

export function stepViews(program: Program): StepViews {
  const [zero, one] = [false, true].map((bit) => expressionsAlong(program, registerFor(bit)));
  const outputs = expressionsAlong(program).at(-1);
  const serving = new Map(coordinates.map((name) => [name, cyclesServing(program, name)]));
  const instances = instancesInUse(program);

  function purpose(pc: number): string {
    const serves = (...names: Coordinate[]): boolean => names.some((name) => serving.get(name)?.has(pc));
    const goals = [serves("XA", "ZA") && "the point addition", serves("XD", "ZD") && "the doubling"].filter(Boolean);
    return goals.length > 0 ? `This cycle works on ${goals.join(" and ")}.` : "No output depends on this cycle.";
  }

  function at(before: Read): { pc: number; register(name: string): string; value(name: Name): Expression | undefined } {
    const [pc, bit] = [Number(before("pc")), before("key_bit") === 1n];
    return { pc, register: registerFor(bit), value: (name) => (bit ? one : zero)?.[pc + 1]?.[name] };
  }

  return {
    explain(before) {
      const { pc, register, value } = at(before);
      const cycle: Cycle | undefined = program[pc];
      if (!cycle)
        return "A flip or an edit has sent the program counter past the end of the schedule. No unit is given any work in this cycle.";
      const opening = `Key bit ${before("index")} is ${before("key_bit")}, step ${pc + 1} of ${program.length}:`;
      if (cycle.length === 0) return `${opening} this cycle of the schedule is idle, so no unit is given any work.`;
      const operations = `${opening} ${cycle.map((op) => opText(op, register)).join(", ")}.`;
      const results = cycle.map((op) => {
        const text = expressionText(value(op.dest));
        return text ? `$${register(op.dest)}$ becomes $${text}$` : opText(op, register);
      });
      const fullest = [`${opening} ${results.join("; ")}. ${purpose(pc)}`, `${operations} ${purpose(pc)}`];
      return fullest.find((sentence) => sentence.replaceAll("$", "").length <= ROOM.sentence) ?? operations;
    },

    held(before) {
      const { register, value } = at(before);
      return Object.fromEntries(
        writableNames.flatMap((name) => {
          const text = within(ROOM.register, value(name));
          return value(name) === undefined ? [] : [[register(name), text ? `$${text}$` : "a long expression"]];
        }),
      );
    },

    schedule({ cycle, before }) {
      const { pc, register } = at(before);
      const rows = programCells(program, register).map((cells, i) => ({ label: `word${i}`, cells }));
      const columns = instances.map(({ title, unit }) => ({ title, driver: unit }));
      return { columns, rows: rowsAround(rows, pc, cycle) };
    },

    algorithm(usual, before) {
      const pc = before && Number(before("pc"));
      const isIdle = pc !== null && ![...serving.values()].some((cycles) => cycles.has(pc));
      return usual.map((line) => {
        const name = coordinates.find((output) => line.text.startsWith(`$${output}′`));
        if (!name)
          return pc === null ? line : { ...line, current: line.current && (pc === 0 || (isIdle && line.depth === 0)) };
        const formula = within(ROOM.algorithm, outputs?.[name]);
        const text = formula ? `$${name}′ ← ${formula}$` : `$${name}′ ←$ a long expression`;
        return { ...line, text, current: pc !== null && serving.get(name)?.has(pc) === true };
      });
    },
  };
}
