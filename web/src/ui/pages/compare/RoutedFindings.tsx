import type { ReactElement } from "react";
import { byAreaTime, type DesignResult } from "../../../analysis/comparison/compared-designs.ts";
import { rounded } from "../../../formats/cost-text.ts";
import type { Curve } from "../../../math/curves.ts";
import { Prose } from "../../kit/Maths.tsx";
import { KaratsubaFindings } from "../../views/comparison/KaratsubaFindings.tsx";

interface Props {
  /** Empty until all have run. */
  readonly results: readonly DesignResult[];
  readonly curve: Curve;
}

function Architectures({ results, curve }: Props): ReactElement | null {
  const ranked = byAreaTime(results);
  const [best, next] = ranked;
  if (!best || !next) return null;
  const isCrowded = results.some(
    ({ synthesis }) => synthesis?.routing?.outcome === "routed" && synthesis.routing.router,
  );
  return (
    <p>
      <strong>
        Best area × time on {curve.name}: {best.title}.
      </strong>{" "}
      <Prose>{best.about}</Prose>. With this key it takes {rounded(best.product)} LUT4·ms. The next of the{" "}
      {ranked.length} routed designs, “{next.title}”, takes {(next.product / best.product).toFixed(2)} times as much.{" "}
      <span className="note">
        The papers’ own figures come from different devices and tools. These share both, but are of our RTL and not the
        authors’.
        {isCrowded && " The largest needed measures against congestion, which give a slower clock."}
      </span>
    </p>
  );
}

export function RoutedFindings(props: Props): ReactElement {
  return (
    <div className="findings">
      <Architectures {...props} />
      <KaratsubaFindings />
    </div>
  );
}
