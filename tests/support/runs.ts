import { loadModule } from "../../web/src/cli/package-files.ts";
import { cyclesAfter, simulate } from "../../web/src/sim/run.ts";
import { curve } from "./curves.ts";

export function setupOn(name, k, changes = {}) {
  const { a, b, subgroup } = curve(name);
  return {
    design: "parallel-ladder",
    curve: name,
    a,
    b,
    k,
    point: subgroup.generator,
    constantTime: false,
    flips: [],
    ...changes,
  };
}

export const runOn = (name, k, changes = {}) => simulate(setupOn(name, k, changes), loadModule);

export const framesOf = (run) => [...cyclesAfter(run, 0)].map(([cycle, window]) => window.frame(cycle));
