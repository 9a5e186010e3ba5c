// Why a routed design is as slow as it is: its critical path, over its place on the chip.
import "./die.css";
import { type ReactElement, useState } from "react";
import { partTitles, slowestPart, stretchesOf } from "../../../analysis/critical-path.ts";
import { loadDie } from "../../../app/dies.ts";
import type { Die, Part } from "../../../circuit/die.ts";
import { ECP5_LUTS, type Routing, type Timed } from "../../../circuit/routed.ts";
import { rounded } from "../../../formats/cost-text.ts";
import { flowText } from "../../../formats/device-text.ts";
import { count } from "../../../formats/notation.ts";
import { crowdedText, untimedText } from "../../../formats/routing-text.ts";
import { Failure, Notice } from "../../kit/Notice.tsx";
import { useAsync } from "../../kit/use-async.ts";
import { DieMap } from "./DieMap.tsx";
import { PathTable } from "./PathTable.tsx";

const share = (part: number, whole: number): string =>
  part < whole / 100 ? "under 1%" : `${Math.round((100 * part) / whole)}%`;

function seedsText({ seed, periodNs, otherPeriodsNs }: Timed): string {
  if (!otherPeriodsNs) return `The random seed was ${seed}.`;
  const all = [periodNs, ...otherPeriodsNs];
  return `The random seed was ${seed}. With ${all.length} seeds, the period was ${rounded(Math.min(...all))} to ${rounded(Math.max(...all))} ns.`;
}

function Routed({ routing, die }: { routing: Routing & Timed; die: Die }): ReactElement {
  const [part, setPart] = useState<Part | null>(null);
  const [stretch, setStretch] = useState<number | null>(null);
  const { periodNs, routingNs, luts } = routing;
  const stretches = stretchesOf(die.path);
  const slowest = slowestPart(die.path);
  return (
    <section className="die" aria-label="On the chip">
      <p className="die-summary">
        <strong>
          The critical path takes {rounded(periodNs)} ns, so the clock can run at {rounded(1000 / periodNs)} MHz.
        </strong>{" "}
        Routing (the wires) takes {share(routingNs, periodNs)} of that time. The slowest part is “
        {partTitles[slowest.part]}”, with {rounded(slowest.ns)}&nbsp;ns.
      </p>
      <figure>
        <DieMap die={die} stretches={stretches} part={part} stretch={stretch} />
        <figcaption className="die-key">
          {die.parts.map((each) => (
            <button
              key={each.part}
              type="button"
              data-unit={each.part}
              title="Show only this part"
              aria-pressed={each.part === part}
              onClick={() => setPart(each.part === part ? null : each.part)}
            >
              <i />
              {partTitles[each.part]} {each.luts > 0 && <span className="note">{count(each.luts)}</span>}
            </button>
          ))}
        </figcaption>
      </figure>
      <div>
        <PathTable stretches={stretches} current={stretch} onPoint={setStretch} />
        <p className="note die-note">
          The design takes {count(luts)} LUT4s, {share(luts, ECP5_LUTS)} of the chip. The legend gives the LUT4s of each
          part. A square is a tile of eight LUT4s, in the colour of the part that uses most of them. The empty stripes
          are the chip’s RAM and integer multipliers{routing.emptyRows && ", and rows that were kept empty"}. Wires are
          drawn straight. In the table, ~ means NOT, and a dash is a signal that the Verilog does not name.
        </p>
        <p className="note die-note">
          Placed and routed by {flowText}, with a register on each port for timing. {seedsText(routing)}{" "}
          {routing.router && `The design ${crowdedText(routing)}.`}
        </p>
      </div>
    </section>
  );
}

export default function DieView({ routing, title }: { routing: Routing; title: string }): ReactElement {
  const { name } = routing;
  const die = useAsync({
    key: ["die", name],
    ask: routing.outcome === "routed" ? (signal) => loadDie(name, signal) : null,
    isCached: true,
  });
  if (routing.outcome !== "routed") return <Notice>{`${title} ${untimedText(routing)}.`}</Notice>;
  if (die.value) return <Routed key={name} routing={routing} die={die.value} />;
  return <div className="die-waiting">{die.error ? <Failure {...die} /> : <p role="status">Loading…</p>}</div>;
}
