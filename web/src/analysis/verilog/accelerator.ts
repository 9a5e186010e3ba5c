// An answer inside a core.
import type { Curve } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { type Setup, setupOn } from "../../sim/setup.ts";
import { sourcesOf } from "../../sim/sources.ts";
import { modulesIn } from "../../sim/verilog-text.ts";
import { answerFile, type Exercise } from "./exercise.ts";

/** A module of the answer's own that has the name of one of the core's is renamed, or it would replace that too. */
export function setupWith(exercise: Exercise, text: string): Setup {
  const { design, curve, k, wrapper } = exercise.accelerator;
  const stock = setupOn(design, findCurve(curve) as Curve, k);
  const taken = sourcesOf(stock).files.flatMap((file) => modulesIn(file.text));
  const renamed = modulesIn(text)
    .filter((name) => name !== exercise.module && taken.includes(name))
    .reduce((all, name) => all.replace(new RegExp(`\\b${name}\\b`, "g"), `my_${name}`), text);
  return { ...stock, edits: [answerFile(exercise, renamed), ...(wrapper ? [wrapper] : [])] };
}
