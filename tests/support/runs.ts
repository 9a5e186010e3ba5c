import { loadModule } from "../../web/src/cli/package-files.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { cyclesAfter, simulate } from "../../web/src/sim/run.ts";
import { setupOn as setupOnCurve, viewOf } from "../../web/src/sim/setup.ts";
import { curve } from "./curves.ts";

/** `changes` may give a design, a and b, a point, flips, and any option by its id. */
export function setupOn(name, k, changes = {}) {
  const named = curve(name);
  const { generator } = named.subgroup;
  const { design = "parallel-ladder", a = named.a, b = named.b, point = generator, flips = [], ...options } = changes;
  return { ...setupOnCurve(design, named, k, options), curve: withCoefficients(named, a, b), point, flips };
}

export const runOn = (name, k, changes = {}) => simulate(setupOn(name, k, changes), loadModule);

/** A run's hardware together with its view, as a page has them. */
export const coreOf = async (run) => ({ ...run.core, ...(await viewOf(run.setup)) });

export const framesOf = (run) => [...cyclesAfter(run, 0)].map(([cycle, window]) => window.frame(cycle));
