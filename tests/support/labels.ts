// Checks what a core that does one operation at a time says of its registers and its schedule.
import { expect } from "vitest";
import { coreOf, framesOf } from "./runs.ts";

/** Evaluates a label such as (X1² − a·Z1²)² or W^{62} in the field. */
function evaluate(field, expression, lookUp) {
  const tokens = expression.match(/[A-Za-z]\d*|\^\{\d+}|\d+|\S/g);
  const take = (token) => tokens[0] === token && tokens.shift();
  function factor() {
    const token = tokens.shift();
    if (token === "−") return field.subtract(0n, factor());
    const value = token === "(" ? sum() : /\d/.test(token[0]) ? BigInt(token) : lookUp(token);
    if (token === "(") tokens.shift();
    const power = /^[²³⁴^]/.test(tokens[0] ?? "") ? tokens.shift().normalize("NFKC").replace(/\D/g, "") : 1;
    return field.power(value, BigInt(power));
  }
  function product() {
    let value = factor();
    while (tokens[0] === "·" || tokens[0] === "/")
      value = take("·") ? field.multiply(value, factor()) : take("/") && field.divide(value, factor());
    return value;
  }
  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "−")
      value = tokens.shift() === "+" ? field.add(value, product()) : field.subtract(value, product());
    return value;
  }
  return sum();
}

/** The names in a label stand for the values after the latest cycle for which `startsFrom` holds. */
export async function expectTrueLabels(run, { startsFrom, constants = {} }) {
  const { field } = run.job.curve;
  const core = await coreOf(run);
  const frames = [run.lockstep.window(0, 0).frame(0), ...framesOf(run)];
  const plainAfter = (frame) => (name) => constants[name] ?? core.expressions(frame).plain?.[name] ?? frame.after(name);
  let checked = 0;
  const sampled = frames.slice(1).filter((frame) => frame.before("mul_busy") === 0n);
  for (const frame of sampled) {
    const { held, legend } = core.expressions(frame);
    // In the cycle of a swap, the pairs are labelled by their new places.
    const isSwap = core.datapath(frame).wires.some(({ lit }) => lit === "control");
    const old = plainAfter(
      frames.slice(0, frame.cycle + Number(isSwap)).findLast(startsFrom) ?? frames[frame.cycle - 1],
    );
    const named = Object.fromEntries([...legend.matchAll(/\$(\w) = ([^$]+)\$/g)].map((match) => match.slice(1)));
    const lookUp = (name) => (named[name] ? evaluate(field, named[name], lookUp) : old(name));
    for (const { name } of core.registers.filter(({ group }) => group === "Working")) {
      if (!held[name].startsWith("$")) continue;
      const said = evaluate(field, held[name].slice(1, -1), lookUp);
      expect(said, `${name} in cycle ${frame.cycle}`).toBe(plainAfter(frame)(name));
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(4 * sampled.length);

  for (const { last } of run.summary.spans.operation) {
    const frame = frames[last];
    const { rows } = core.schedule(frame);
    const text = rows.find(({ current }) => current).cells.join("");
    const [dest, formula] = text.slice(1, -1).split(" ← ");
    // A formula with R is of the values as they are held. R itself is that of a toy prime.
    if (formula?.includes("R"))
      expect(evaluate(field, formula, (name) => (name === "R" ? 256n : frame.before(name)))).toBe(frame.after(dest));
    else if (formula) expect(evaluate(field, formula, plainAfter(frames[last - 1]))).toBe(plainAfter(frame)(dest));
    for (const { label, cycle } of rows[0].current ? rows : []) {
      const read = frames[cycle].before;
      const states = core.registers.filter(({ choices }) => choices).map(({ name, choices }) => choices[read(name)]);
      expect([states, read("write_en")]).toEqual([expect.arrayContaining([label]), 1n]);
    }
  }
}
