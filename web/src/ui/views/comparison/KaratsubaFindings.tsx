import type { ReactElement } from "react";
import { bestLeaf, type LeafResult, leafResults, STUDY_BITS } from "../../../analysis/comparison/routed-findings.ts";
import { rounded } from "../../../formats/cost-text.ts";
import { count } from "../../../formats/notation.ts";

const gap = (figure: number, base: number): string => `${Math.round(100 * Math.abs(figure / base - 1))}%`;

/** tests/rtl/routed-findings.test.ts fails if new results turn one of these sentences round. */
export function KaratsubaFindings(): ReactElement {
  const schoolbook = leafResults[0] as LeafResult;
  const best = bestLeaf("areaTime");
  const smallest = bestLeaf("luts");
  return (
    <>
      <p>
        <strong>Once wires count, Karatsuba beats schoolbook on area, but not on speed.</strong> At {STUDY_BITS} bits,
        schoolbook has the shortest period: {rounded(schoolbook.periodNs)} ns. With {best.leaf}-bit leaves, Karatsuba
        takes {gap(best.periodNs, schoolbook.periodNs)} longer and {gap(best.luts, schoolbook.luts)} fewer LUT4s, so its
        area × time is {gap(best.areaTime, schoolbook.areaTime)} lower.
      </p>
      <p>
        <strong>
          Of {leafResults.length} leaf widths, {best.leaf} bits has the best area × time,
        </strong>{" "}
        at {rounded(best.areaTime)} LUT4·µs. Leaves of {smallest.leaf} bits need the fewest LUT4s,{" "}
        {count(smallest.luts)}, but take {rounded(smallest.periodNs)} ns. A split adds XORs before and after the
        products, and each level of LUTs brings a wire that takes longer than the LUT itself.
      </p>
    </>
  );
}
