import { lazy, type ReactElement, Suspense } from "react";
import { comparedDesigns } from "../../../analysis/comparison/compared-designs.ts";
import { comparison } from "../../../app/stores/comparison.ts";
import { ECP5 } from "../../../circuit/device.ts";
import { type Comparison, raceCurves, withCurve } from "../../../formats/links/compare.ts";
import { Notice } from "../../kit/Notice.tsx";
import { Select } from "../../kit/Select.tsx";
import { CurveSelect } from "../../views/CurveSelect.tsx";
import { Slides } from "./Slides.tsx";

const DieView = lazy(() => import("../../views/die/DieView.tsx"));

/** Always on the ECP5, since nothing is routed on Xilinx. */
export function DieTab(shown: Comparison): ReactElement {
  const { curve } = shown;
  const routed = comparedDesigns({ ...shown, without: [] }, ECP5).flatMap(({ design, synthesis }) =>
    synthesis?.routing ? { ...design, routing: synthesis.routing } : [],
  );
  const chosen = routed.find(({ id }) => id === shown.die) ?? routed[0];
  const viewOf = (design: typeof chosen): ReactElement =>
    design ? (
      <Suspense>
        <DieView routing={design.routing} title={design.title} />
      </Suspense>
    ) : (
      <Notice>
        No core has been placed and routed for this field. Choose another curve, such as K-163, B-233 or P-256.
      </Notice>
    );

  if (shown.slide !== null) {
    const slides = (chosen ? [chosen, ...routed.filter((other) => other !== chosen)] : [chosen]).map((design) => ({
      title: design?.title ?? "On the chip",
      body: viewOf(design),
    }));
    return <Slides given={`${curve.name}, placed and routed on a Lattice ECP5`} slides={slides} />;
  }
  return (
    <>
      <section className="row" aria-label="Inputs">
        <label htmlFor="curve">Curve</label>
        <CurveSelect
          curves={raceCurves}
          value={curve}
          onChange={(next) => comparison.setState((before) => withCurve(before, next))}
        />
        {chosen && (
          <div className="row">
            <label htmlFor="die">Design</label>
            <Select
              id="die"
              value={chosen.id}
              options={routed.map(({ id }) => id)}
              text={(id) => routed.find((design) => design.id === id)?.title ?? id}
              onChange={(die) => comparison.setState({ die })}
            />
          </div>
        )}
        <span className="note">On the Lattice ECP5, which is the only device that we can route.</span>
      </section>
      {viewOf(chosen)}
    </>
  );
}
