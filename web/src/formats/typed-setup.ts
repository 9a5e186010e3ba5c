// From the texts of a command line or a link to a setup.

import { curveOf, designById } from "../cores/designs.ts";
import { cleanOptions, type Options } from "../cores/options.ts";
import { withCoefficients } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import type { Setup } from "../sim/setup.ts";
import { parseFlip } from "./flips.ts";
import { parsePoint } from "./points.ts";
import { parseElement, parseScalar } from "./values.ts";

export interface TypedSetup {
  readonly design: string;
  readonly curve: string;
  readonly k: string;
  readonly point?: string;
  readonly a?: string;
  readonly b?: string;
  readonly flip?: readonly string[];
  /** By id. A program is the text itself. */
  readonly options?: Partial<Options>;
}

/** Says which value a refusal is about, unless it already begins with its name. */
function about<Value>(name: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError) || error.message.startsWith(`${name} `)) throw error;
    throw new InputError(`${name}: ${error.message}`);
  }
}

export function parseSetup({ a, b, options = {}, ...typed }: TypedSetup): Setup {
  const design = designById(typed.design);
  const named = curveOf(design, typed.curve);
  const curve = withCoefficients(
    named,
    a === undefined ? named.a : about("a", () => parseElement(a, "a", named).value),
    b === undefined ? named.b : about("b", () => parseElement(b, "b", named).value),
  );
  return {
    design: design.id,
    curve,
    k: about("k", () => parseScalar(typed.k, curve).value),
    point: about("P", () => parsePoint(typed.point ?? "G", curve).value),
    flips: (typed.flip ?? []).map(parseFlip),
    options: cleanOptions(design.options, options),
  };
}
