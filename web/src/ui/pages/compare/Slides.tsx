// A tab in Present mode: its charts and tables, one at a time.
import "./slides.css";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { comparison } from "../../../app/stores/comparison.ts";
import { deviceTitles } from "../../../circuit/device.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { hex, shorten } from "../../../formats/notation.ts";
import { isToyField } from "../../../math/curves.ts";
import { Chart, type ChartProps } from "../../kit/Chart.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { Select } from "../../kit/Select.tsx";
import { Stage } from "../../kit/Stage.tsx";

export interface Slide {
  readonly title: string;
  readonly body: ReactNode;
  readonly controls?: ReactNode;
  /** For a slide with steps of its own. False once they have run out, and the clicker goes to another slide. */
  onStep?(direction: 1 | -1): boolean;
}

export const chartSlide = (chart: ChartProps): Slide => ({
  title: chart.title,
  body: <Chart {...chart} fillsParent />,
});

/** The curve, k, P and the device. */
export function Job({ curve, k, constantTime, device }: Comparison): ReactElement {
  const key = isToyField(curve.field) ? `${k}` : shorten(hex(k), 11);
  return (
    <Prose>{`${curve.name}, $k$ = ${key}, $P = G$${constantTime ? ", constant time" : ""}, ${deviceTitles[device]}`}</Prose>
  );
}

export function Slides({ given, slides }: { given: ReactNode; slides: readonly Slide[] }): ReactElement {
  const within = (slide: number): number => Math.max(1, Math.min(slides.length, slide));
  const number = useStore(comparison, ({ slide }) => within(slide ?? 1));
  const { title, body, controls, onStep } = slides[number - 1] as Slide;

  function step(direction: 1 | -1): void {
    if (!onStep?.(direction)) comparison.setState({ slide: within(number + direction) });
  }

  return (
    <Stage
      title={title}
      given={given}
      place={`${number} of ${slides.length}`}
      onStep={step}
      onLeave={() => comparison.setState({ slide: null })}
      controls={
        <>
          <Select
            label="Slide"
            value={number}
            options={slides.map((_, i) => i + 1)}
            text={(each) => `${each}. ${slides[each - 1]?.title}`}
            onChange={(slide) => comparison.setState({ slide })}
          />
          {controls}
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls */}
      <section key={number} className="stage panel compare-slide" aria-label={title} tabIndex={0}>
        {body}
      </section>
    </Stage>
  );
}
