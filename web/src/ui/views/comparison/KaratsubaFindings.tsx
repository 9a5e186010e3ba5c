import type { ReactElement } from "react";
import { bestLeaf, type LeafResult, leafResults, STUDY_BITS } from "../../../analysis/comparison/routed-findings.ts";
import { rounded } from "../../../formats/cost-text.ts";
import { count } from "../../../formats/notation.ts";

const gap = (figure: number, base: number): string => `${Math.round(100 * Math.abs(figure / base - 1))}%`;

/** tests/rtl/routed-findings.test.ts fails if new results turn one of these sentences round. */
export function KaratsubaFindings(): ReactElement {
  const schoolbook = leafResults[0] as LeafResult;
  const best = bestLeaf("areaTime");
  const narrower = leafResults[leafResults.indexOf(best) + 1] as LeafResult;
  return (
    <>
      <p>
        <strong>Once wires count, Karatsuba beats schoolbook on area, but not on speed.</strong> At {STUDY_BITS} bits,
        schoolbook has the shortest period: {rounded(schoolbook.periodNs)} ns. With {best.leaf}-bit leaves, Karatsuba
        takes {gap(best.periodNs, schoolbook.periodNs)} longer and {gap(best.luts, schoolbook.luts)} fewer LUT4s, so its
        area × time is {gap(best.areaTime, schoolbook.areaTime)} lower.
      </p>
      <p>
        <strong>Leaves of {best.leaf} bits have the best area × time.</strong> They give {rounded(best.areaTime)}{" "}
        LUT4·µs, the least of {leafResults.length} routed widths. Leaves of {narrower.leaf} bits give{" "}
        {rounded(narrower.areaTime)}, with {count(narrower.luts)} LUT4s against {count(best.luts)}. A split adds XORs
        before and after the products, and each level of LUTs brings a wire that takes longer than the LUT itself.
      </p>
    </>
  );
}
