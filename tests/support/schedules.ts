import { readFileSync } from "node:fs";
import fc from "fast-check";
import { listSchedule, programText } from "../../web/src/cores/programmable-ladder/listing.ts";
import {
  coordinates,
  standardSchedule,
  temporaries,
  unitKinds,
} from "../../web/src/cores/programmable-ladder/program.ts";
import { serialProgram } from "../../web/src/cores/programmable-ladder/step.ts";

export const SOLUTIONS = "tests/cases/schedules";
export const solution = (id) => readFileSync(`${SOLUTIONS}/${id}.txt`, "utf8");

/** Kumari's step with more cycles after it. */
export const kumariThen = (...lines) => [standardSchedule, ...lines].join("\n");

const isLegal = (program) => listSchedule(programText(program)).program !== null;
const pick = (items, n) => items[n % items.length];
const draws = (length) => fc.noBias(fc.array(fc.nat(), { minLength: length, maxLength: length }));

/** Any operations at all. Those that would make it illegal are left out. */
export const anySchedule = fc
  .noBias(fc.array(fc.array(draws(5), { maxLength: 14, size: "max" }), { minLength: 1, maxLength: 32, size: "max" }))
  .map((cycles) => {
    const readable = new Set([...coordinates, "x", "b"]);
    const program = cycles.map((ops) => {
      const cycle = [];
      const prelude = [...readable].map((dest) => [{ unit: "adder", dest, sources: ["x"] }]).slice(6);
      for (const [kind, dest, a, b, two] of ops) {
        const unit = pick(unitKinds, kind);
        const sources = (unit === "multiplier" || two % 3 ? [a, b] : [a]).map((n) => pick([...readable], n));
        const op = { unit, dest: pick([...coordinates, ...temporaries], dest), sources };
        if (isLegal([...prelude, [...cycle, op]])) cycle.push(op);
      }
      for (const { dest } of cycle) readable.add(dest);
      return cycle;
    });
    return programText(program);
  });

const endings = [
  [],
  [],
  ["XA = XA * x; ZA = ZA * x"],
  ["XD = XD * b; ZD = ZD * b"],
  ["XD = XD * XA; ZD = ZD * XA"],
  ["XA = XA * ZD; ZA = ZA * ZD"],
  ["T1 = XA + b", "XD = XD * T1; ZD = ZD * T1"],
  ["XA = XA * b"],
  new Array(4).fill("XD = XD^2"),
];

/**
 * The step's 14 operations, each in a random cycle soon after its inputs, and then perhaps a scaling.
 * An output may land before its old value has been read, so some are right and some are wrong.
 */
export const nearlyRightSchedule = fc.tuple(draws(14), fc.noBias(fc.nat())).map(([delays, ending]) => {
  const program = Array.from({ length: 28 }, () => []);
  const ready = new Map();
  serialProgram.flat().forEach((op, i) => {
    let at = Math.max(...op.sources.map((name) => ready.get(name) ?? 0)) + pick([0, 0, 0, 1, 1, 3], delays[i]);
    while (!isLegal(program.with(at, [...program[at], op]))) at++;
    program[at].push(op);
    if (op.dest.startsWith("T") || op.dest === "ZA") ready.set(op.dest, at + 1);
  });
  return [programText(program.filter((cycle) => cycle.length > 0)), ...pick(endings, ending)].join("\n");
});
