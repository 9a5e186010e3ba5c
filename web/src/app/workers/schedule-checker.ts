// What the lab asks of its worker: whatever could make typing stutter.

import { fewestCycles } from "../../analysis/schedule/bound.ts";
import type { Challenge } from "../../analysis/schedule/challenges.ts";
import { type Mark, mark } from "../../analysis/schedule/marking.ts";
import { type Estimate, estimateStep } from "../../analysis/schedule/score.ts";
import { build } from "../../circuit/circuit.ts";
import { type Assumptions, type Cost, costOf } from "../../circuit/cost.ts";
import { readProgram } from "../../cores/programmable-ladder/listing.ts";
import { hardware, resourcesOf, standardSchedule } from "../../cores/programmable-ladder/program.ts";
import { judge, type Verdict } from "../../cores/programmable-ladder/verdict.ts";
import { designOf, type Spec, specKey } from "../../formats/multiplier-spec.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import { binaryCurves, type Curve, findCurve } from "../../math/curves.ts";
import { jobOf, type Setup } from "../../sim/setup.ts";

export interface Findings {
  /** On the page's curve and point. */
  readonly verdict: Verdict;
  readonly mark: Mark | null;
}

export interface Scores {
  readonly own: Estimate;
  readonly kumari: Estimate;
}

export class ScheduleChecker {
  private last: { key: string; cost: Cost } | null = null;

  findings(text: string, setup: Setup, challenge: Challenge | null): Findings {
    const { curve, point } = jobOf(setup);
    return {
      verdict: judge(readProgram(text), curve as Curve<BinaryField>, point),
      mark: challenge && mark(text, challenge),
    };
  }

  /** For the units that the schedule uses. Null if they are too few for the formulas. */
  bound(text: string, isKoblitz: boolean): number | null {
    const cycles = fewestCycles({ ...hardware, ...resourcesOf(readProgram(text)) }, isKoblitz);
    return Number.isFinite(cycles) ? cycles : null;
  }

  scores(text: string, curve: string, spec: Spec, assumptions: Assumptions): Scores {
    if (this.last?.key !== specKey(spec)) this.last = { key: specKey(spec), cost: costOf(build(designOf(spec))) };
    const [{ field }, { cost }] = [findCurve(curve, binaryCurves) as Curve<BinaryField>, this.last];
    const estimate = (schedule: string): Estimate => estimateStep(readProgram(schedule), field, cost, assumptions);
    return { own: estimate(text), kumari: estimate(standardSchedule) };
  }
}
