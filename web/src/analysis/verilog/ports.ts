// Whether an answer is the module that its exercise asks for: its name, its parameters, its ports and its clock.

import { quote } from "../../math/input-error.ts";
import type { CompiledDesign, Diagnostic } from "../../sim/netlist/compilation.ts";
import { modulesIn, withoutComments } from "../../sim/verilog-text.ts";
import { answerFile, type Exercise, type WantedPort } from "./exercise.ts";
import { rangeOf } from "./verilog-text.ts";

/** An error at the first use of a word in the module, or else at the module's name. */
function errorAt(exercise: Exercise, text: string, word: string, message: string): Diagnostic {
  const lines = withoutComments(text).split("\n");
  const columnOf = (line: string, name: string): number => {
    const words = [...line.matchAll(/[\w$]+/g)];
    return 1 + (words.find(([found]) => found === name)?.index ?? -1);
  };
  const first = Math.max(
    0,
    lines.findIndex((line) => /\bmodule\b/.test(line) && columnOf(line, exercise.module) > 0),
  );
  const found = lines.findIndex((line, i) => i >= first && columnOf(line, word) > 0);
  const line = found < 0 ? first : found;
  const column = columnOf(lines[line] ?? "", word) || columnOf(lines[line] ?? "", exercise.module) || 1;
  return { severity: "error", message, place: { file: answerFile(exercise, text).name, line: line + 1, column } };
}

/** What can be seen before it is compiled. */
export function checkHeader(exercise: Exercise, text: string): Diagnostic[] {
  const { module, parameters } = exercise;
  const modules = modulesIn(text);
  if (!modules.includes(module)) {
    const message =
      modules.length === 0
        ? `There is no module here. Begin with “module ${module}”.`
        : `The module must be named ${module}, and not ${modules.slice(0, 3).map(quote).join(" or ")}.`;
    return [errorAt(exercise, text, modules[0] ?? "", message)];
  }
  const code = withoutComments(text);
  return parameters
    .filter((name) => !new RegExp(`\\b${name}\\b`).test(code))
    .map((name) => errorAt(exercise, text, module, `The module needs the parameter ${name}, since the core sets it.`));
}

const declaration = (port: WantedPort): string =>
  `“${[port.direction, "logic", rangeOf(port), port.name].filter(Boolean).join(" ")}”`;

export function checkPorts(
  exercise: Exercise,
  text: string,
  m: number,
  { ports, clock }: CompiledDesign,
): Diagnostic[] {
  const error = (word: string, message: string): Diagnostic => errorAt(exercise, text, word, message);
  const wrong = exercise.ports.flatMap((wanted) => {
    const { name, direction } = wanted;
    const found = ports.find((port) => port.name === name);
    const bits = wanted.bits === "M" ? m : wanted.bits;
    const remedy = `Declare it as ${declaration(wanted)}.`;
    if (!found) return error(exercise.module, `The port ${name} is missing. ${remedy}`);
    if (found.direction !== direction) return error(name, `${name} must be an ${direction}. ${remedy}`);
    const when = wanted.bits === "M" ? ` when M is ${m}` : "";
    return found.bits === bits
      ? []
      : error(name, `${name} has a width of ${found.bits}, and needs ${bits}${when}. ${remedy}`);
  });
  const extra = ports
    .filter(({ name }) => !exercise.ports.some((wanted) => wanted.name === name))
    .map(({ name }) => error(name, `This exercise has no port ${quote(name)}, so nothing would be connected to it.`));
  const isClocked = exercise.ports.some(({ name }) => name === "clk_i");
  const clockProblem = isClocked
    ? "The registers must take the rising edge of clk_i."
    : "This exercise has no clock, so the module can have no register. Use assign or always_comb.";
  const isClockRight = clock === null || (isClocked && clock === "clk_i");
  return [...wrong, ...extra, ...(isClockRight ? [] : [error("posedge", clockProblem)])];
}
