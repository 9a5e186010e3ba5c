// The user's results from other tools: a list under a chart, and their points on it.
import { Plus } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { useStore } from "zustand";
import {
  forgetVendorResult,
  identityOf,
  type VendorResult,
  vendorResults,
} from "../../../app/stores/vendor-results.ts";
import { rounded } from "../../../formats/cost-text.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Button } from "../../kit/Button.tsx";
import { type Series, SeriesKey } from "../../kit/Chart.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { Popover } from "../../kit/Popover.tsx";

const VendorForm = lazy(() => import("./VendorForm.tsx"));

/** What a chart is of, and the designs on it. A core has an id, and cycles once it has run. */
export interface VendorScope extends Pick<VendorResult, "kind" | "bits"> {
  readonly designs: readonly { readonly name: string; readonly id?: string; readonly cycles?: number }[];
}

export interface VendorPoint extends Pick<Series, "title" | "style"> {
  readonly result: VendorResult;
  /** Undefined while its core is not among those that have run. */
  readonly cycles: number | undefined;
}

/** The colour of the text, with each marker in turn. They are drawn hollow, since a core has that colour too. */
const styleAt = (index: number): number => 9 + 13 * index;

export function useVendorPoints({ kind, bits, designs }: VendorScope): VendorPoint[] {
  return useStore(vendorResults)
    .value.filter((result) => result.kind === kind && result.bits === bits)
    .map((result, index) => ({
      result,
      title: `Yours: ${result.name}, on ${result.device}`,
      style: styleAt(index),
      cycles:
        typeof result.cycles === "number" ? result.cycles : designs.find(({ id }) => id === result.cycles)?.cycles,
    }));
}

/** Both the area and the time are the user's own. */
export const vendorSeries = (points: readonly VendorPoint[], y: (ns: number, luts: number) => number): Series[] =>
  points.map(({ title, style, cycles, result: { luts, periodNs } }) => ({
    title,
    style,
    isHollow: true,
    points: cycles ? [{ x: luts, y: y(cycles * periodNs, luts) }] : [],
  }));

export function VendorResults(scope: VendorScope): ReactElement {
  const points = useVendorPoints(scope);
  const { isKept, damage } = useStore(vendorResults);
  return (
    <section className="vendor-results" aria-label="Your own results">
      <ul className="bare-list">
        {points.map(({ title, style, cycles, result }) => (
          <li key={identityOf(result)}>
            <SeriesKey style={style} isHollow /> <strong>{title}.</strong> {count(result.luts)} LUTs at{" "}
            {rounded(1000 / result.periodNs)} MHz,{" "}
            {cycles ? `for ${plural(cycles, "cycle")}.` : "drawn once that core has run here."}{" "}
            <Button kind="link" aria-label={`Remove ${title}`} isSingleClick onClick={() => forgetVendorResult(result)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <Notice isError>{damage && "Your saved results could not be read."}</Notice>
      <p className="row">
        <Popover heading="A result from your own tools" content={(close) => <VendorForm {...scope} onDone={close} />}>
          <Plus />
          Add your own result
        </Popover>
        <span className="note">
          {points.length === 0
            ? "From Vivado, Quartus or any other tool, to see it on the chart."
            : `Your points have the LUTs of your own device, which may hold more or less than the others. ${isKept ? "They are kept in this browser, and are not in the link." : "This browser cannot keep them, so they go when the page is closed."}`}
        </span>
      </p>
    </section>
  );
}
