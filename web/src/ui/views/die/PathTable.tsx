import type { ReactElement } from "react";
import { delaysOf, partTitles, type Stretch, totalNs } from "../../../analysis/critical-path.ts";
import { plural } from "../../../formats/notation.ts";
import { Sideways } from "../../kit/Sideways.tsx";

function throughText({ kinds }: Stretch): string {
  const countOf = (wanted: string): number => kinds.filter((kind) => kind === wanted).length;
  if (countOf("register")) return "register";
  if (countOf("ram")) return "RAM";
  const counted = [
    countOf("lut") && plural(countOf("lut"), "LUT"),
    countOf("dsp") && plural(countOf("dsp"), "DSP block"),
    countOf("carry") && plural(countOf("carry"), "carry chain"),
  ];
  return counted.filter(Boolean).join(", ");
}

interface Props {
  readonly stretches: readonly Stretch[];
  readonly current: number | null;
  onPoint(stretch: number | null): void;
}

export function PathTable({ stretches, current, onPoint }: Props): ReactElement {
  const longest = Math.max(...stretches.map(totalNs));
  const width = (ns: number): { width: string } => ({ width: `${(100 * ns) / longest}%` });
  const all = delaysOf(stretches);
  return (
    <Sideways>
      <table className="path-table" aria-label="The critical path" onPointerLeave={() => onPoint(null)}>
        <thead>
          <tr>
            <th>Step</th>
            <th>Through</th>
            <th>
              <span>To the RTL signal</span>
            </th>
            <th>
              <i className="routing" /> Routing, ns
            </th>
            <th>
              <i className="logic" /> Logic, ns
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {stretches.map((stretch, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a stretch has no identity but its number
            <tr key={i} data-unit={stretch.part} data-current={i === current} onPointerEnter={() => onPoint(i)}>
              <th scope="row">{i + 1}</th>
              <td>
                <strong>{stretch.part === "storage" ? "" : `${partTitles[stretch.part]}: `}</strong>
                {stretch.part === "storage" && stretch.kinds.includes("lut") && <strong>Multiplexers: </strong>}
                {throughText(stretch)}
              </td>
              <td>
                <code>{stretch.signal?.replaceAll(".", ".\u200b") ?? "–"}</code>
              </td>
              <td>{stretch.routingNs.toFixed(2)}</td>
              <td>{stretch.logicNs.toFixed(2)}</td>
              <td className="path-bar">
                <i className="routing" style={width(stretch.routingNs)} />
                <i className="logic" style={width(stretch.logicNs)} />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={3}>
              In all, {totalNs(all).toFixed(2)} ns
            </th>
            <td>{all.routingNs.toFixed(2)}</td>
            <td>{all.logicNs.toFixed(2)}</td>
            <td />
          </tr>
        </tfoot>
      </table>
    </Sideways>
  );
}
