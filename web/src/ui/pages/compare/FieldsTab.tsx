import type { ReactElement } from "react";
import { comparison } from "../../../app/stores/comparison.ts";
import { primeBench } from "../../../app/stores/prime-bench.ts";
import { deviceTitles } from "../../../circuit/device.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { Prose } from "../../kit/Maths.tsx";
import BinaryBesidePrime, { useBinaryBesidePrime } from "../../views/comparison/BinaryBesidePrime.tsx";
import { DeviceSwitch } from "../../views/comparison/DeviceSwitch.tsx";
import PublishedTable from "../../views/comparison/PublishedTable.tsx";
import { chartSlide, Slides } from "./Slides.tsx";
import { Timing } from "./Timing.tsx";

function FieldSlides(shown: Comparison): ReactElement {
  const { failure, charts, tables } = useBinaryBesidePrime(shown);
  const slides = [...charts.map(chartSlide), ...tables].map(({ title, body }) => ({
    title,
    body: (
      <>
        {failure}
        {body}
      </>
    ),
  }));
  return (
    <Slides
      given={`One multiplication, in binary and in prime fields, ${deviceTitles[shown.device]}`}
      slides={slides}
    />
  );
}

export function FieldsTab(shown: Comparison): ReactElement {
  if (shown.slide !== null) return <FieldSlides {...shown} />;
  return (
    <>
      <p className="lead">
        <strong>Why a binary field is cheaper in hardware.</strong>{" "}
        <Prose>
          For each bit of an operand, a serial multiplier doubles, adds and reduces. In a binary field that is a shift
          and a few XORs. There are no carries, so a wider field does not slow the clock. In a prime field it is an
          addition and two trial subtractions, of $p$ and $2p$, and each has a carry that must cross the whole word.
        </Prose>{" "}
        <a href={primeBench.link()}>Step through a prime multiplier</a>, or see{" "}
        <a href={comparison.link({ tab: "papers", paper: "islam" })}>the published figures beside ours</a>.
      </p>
      <div className="row">
        <DeviceSwitch device={shown.device} onChange={comparison.setState} />
      </div>
      <BinaryBesidePrime {...shown} />
      <Timing {...shown} />
      <h2 className="part">As published</h2>
      {[2, 3, 4].map((table) => (
        <PublishedTable key={table} paper="islam" table={table} />
      ))}
    </>
  );
}
