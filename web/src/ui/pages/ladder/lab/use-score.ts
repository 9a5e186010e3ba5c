import { useStore } from "zustand";
import { type Estimate, estimateStep } from "../../../../analysis/schedule/score.ts";
import { workbench } from "../../../../app/stores/workbench.ts";
import { scheduleChecker } from "../../../../app/workers/clients.ts";
import type { Program } from "../../../../cores/programmable-ladder/program.ts";
import type { BinaryField } from "../../../../math/binary-field.ts";
import { type Curve, isToyField } from "../../../../math/curves.ts";
import { binaryCurves, findCurve } from "../../../../math/named-curves.ts";
import { useAsync } from "../../../kit/use-async.ts";
import { costQuestion } from "../../../views/comparison/costs.ts";

/** The lower bound for a schedule's units, and estimates for any schedule with multipliers of this plan. */
export function useScore(schedule: string | null, curve: Curve, plan: string) {
  const assumptions = useStore(workbench, (state) => state.assumptions);
  const device = useStore(workbench, (state) => state.device);
  // A toy field's few gates would say nothing about the design.
  const { field } = findCurve(isToyField(curve.field) ? "B-163" : curve.name, binaryCurves) as Curve<BinaryField>;
  const spec = { bits: field.bits, plan, padded: false, modulus: field.modulus };
  const isKoblitz = curve.b === 1n;

  const bound = useAsync({
    key: ["bound", schedule, isKoblitz],
    ask: schedule === null ? null : (signal) => scheduleChecker((api) => api.bound(schedule, isKoblitz), signal),
  });
  const cost = useAsync(costQuestion(spec, device));
  return {
    spec,
    device,
    bound: bound.latest,
    boundTitle: isKoblitz ? "Lower bound, b = 1" : "Lower bound",
    estimateOf: (program?: Program): Estimate | undefined =>
      program && cost.value && estimateStep(program, field, cost.value, assumptions, device),
    isPending: cost.isPending || bound.isPending,
    error: cost.error,
  };
}
