// All that a lesson's text may import, as "#lessons". A widget is fetched only by a lesson that shows it.
import { lazy } from "react";

export { tableOf } from "../../../../../content/papers/papers.ts";
export { fewestCycles } from "../../../analysis/schedule/bound.ts";
export { curve, run } from "../../../app/facts/example.ts";
export { computed, derive } from "../../../app/facts/fact.ts";
export { multiplier, primeBenchLink } from "../../../app/facts/multiplier.ts";
export { routedKaratsuba, routedRun } from "../../../app/facts/routed.ts";
export { hardware, standardSchedule } from "../../../cores/programmable-ladder/program.ts";
export { serialSchedule } from "../../../cores/programmable-ladder/step.ts";
export {
  decimal,
  element,
  elementOf,
  multiples,
  oneOf,
  point,
  someOf,
  whole,
} from "../../../formats/answers/answer-kinds.ts";
export { attackLink } from "../../../formats/links/attacks.ts";
export { compareLink, paperLink, usualKey } from "../../../formats/links/compare.ts";
export { exerciseLink } from "../../../formats/links/verilog.ts";
export { additionChain } from "../../../math/addition-chain.ts";
export { addPoints, allPoints, multiplyPoint } from "../../../math/affine.ts";
export { carrylessProduct } from "../../../math/binary-field.ts";

export const AttackChallenge = lazy(() => import("./widgets/AttackChallenge.tsx"));
export const Calculator = lazy(() => import("./widgets/Calculator.tsx"));
export const KeyExchange = lazy(() => import("./widgets/KeyExchange.tsx"));
export const KeyWalk = lazy(() => import("./widgets/KeyWalk.tsx"));
export const LeakagePuzzle = lazy(() => import("./widgets/LeakagePuzzle.tsx"));
export const PowerTable = lazy(() => import("./widgets/PowerTable.tsx"));
export const RealCurve = lazy(() => import("./widgets/addition/RealCurve.tsx"));
export const ToyCurve = lazy(() => import("./widgets/addition/ToyCurve.tsx"));
export const PublishedTable = lazy(() => import("./widgets/PaperTable.tsx"));
