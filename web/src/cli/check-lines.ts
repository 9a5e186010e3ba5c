// What the checks of a run found, as lines of text.
import { givenPointText } from "../formats/notation.ts";
import { wrongUnitValues } from "../formats/wrong-unit-text.ts";
import type { Curve } from "../math/curves.ts";
import type { Summary } from "../sim/summary.ts";

function invariantText({ milestones }: Summary): string {
  const broken = milestones.find(({ claims }) => claims.some(({ holds }) => !holds));
  if (broken) return `BROKEN, first at cycle ${broken.cycle}`;
  return milestones.length > 0 ? "holds after every key bit" : "not checked: the registers hold no points";
}

export function checkLines(summary: Summary, curve: Curve): string[] {
  const { firstMismatch, modified, checks, expected } = summary;
  const lines = modified?.resultOnly
    ? [`registers  not checked, because ${modified.resultOnly}`]
    : [
        `registers  ${firstMismatch ? `MISMATCH with the model, first in ${firstMismatch.signal} at cycle ${firstMismatch.cycle}` : "agree with the model in every cycle"}`,
        `invariant  ${invariantText(summary)}`,
      ];
  const result = `result     ${checks.result ? "agrees with affine arithmetic" : `WRONG: affine arithmetic gives ${givenPointText(expected, curve)}`}`;
  if (!modified?.wrongUnit) return [...lines, result];
  const { unit, cycle } = modified.wrongUnit;
  const { asked, gave, wanted } = wrongUnitValues(modified.wrongUnit, curve.field);
  return [`${unit.padEnd(10)} WRONG at cycle ${cycle}: ${asked} is ${wanted}, but it gave ${gave}`, ...lines, result];
}
