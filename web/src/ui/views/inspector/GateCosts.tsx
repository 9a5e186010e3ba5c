import { memo, type ReactElement, useState } from "react";
import type { ShownRun } from "../../../app/runs/session.ts";
import { methods } from "../../../circuit/methods.ts";
import { halvings, plansAlong } from "../../../circuit/plan.ts";
import type { MultiplierTree } from "../../../cores/core.ts";
import { count, plural } from "../../../formats/notation.ts";
import { isModified } from "../../../sim/setup.ts";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { TableHead } from "../../kit/TableHead.tsx";
import { useSession, useView } from "../session.tsx";
import { useRunAnswer } from "../use-run-answer.ts";

export const GateCosts = memo(function GateCosts({
  run,
  multiplier,
}: {
  run: ShownRun;
  multiplier: MultiplierTree;
}): ReactElement {
  const { setView } = useSession();
  const { bits } = multiplier.plan;
  const method = methods[multiplier.method].title;
  const [padded, setPadded] = useState(false);
  const widths = halvings(bits).reverse();
  const leavesAtMost = (limit: number): number => widths.findLast((width) => width <= limit) ?? 1;
  const built = leavesAtMost(multiplier.leafWidth);
  const leaf = leavesAtMost(useView("leaf") ?? built);

  const rows = useRunAnswer(run, ["gate counts", leaf, padded], async () => {
    const costs = await run.ask((remote, id) => remote.gateCounts(id, leaf === built ? null : leaf, padded));
    const titles = ["Schoolbook", `Hybrid, ${leaf}-bit leaves`, `Full ${method}`];
    return costs.map((cost, i) => ({ ...cost, title: titles[i], gates: cost.and + cost.xor }));
  });
  const rtl = isModified(run.setup) ? "the original" : "the RTL";
  const most = Math.max(...(rows ?? []).map(({ gates }) => gates));

  return (
    <section className="costs" aria-label="Cost">
      <h3>Cost, counted on generated gates</h3>
      {isModified(run.setup) && <p className="note">These are not the gates of your modified hardware.</p>}
      <table>
        <TableHead titles={[`${bits}-bit product`, "AND", "XOR", "Total", "Depth"]} />
        <tbody>
          {rows?.map(({ title, and, xor, xorDepth, gates }, i) => (
            <tr key={title} aria-current={i === 1}>
              <th scope="row">
                {title}
                <span className="bar" style={{ width: `${(100 * gates) / most}%` }} />
              </th>
              {Object.entries({ and, xor, gates, xorDepth }).map(([name, value]) => (
                <td key={name}>{count(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <label htmlFor="leaf">Leaf width</label>
        <input
          id="leaf"
          type="range"
          max={widths.length - 1}
          value={widths.indexOf(leaf)}
          aria-valuetext={plural(leaf, "bit")}
          onChange={(event) => {
            const width = widths[Number(event.target.value)] ?? built;
            setView({ leaf: width === built ? null : width, node: [] });
          }}
        />
        <output htmlFor="leaf">
          {plural(leaf, "bit")}
          <span className="note">{leaf === built ? `, as in ${rtl}` : `; ${rtl} has ${built}`}</span>
        </output>
      </div>
      {widths.some((width) => width > 1 && width % 2 === 1) && (
        <Checkbox checked={padded} onChange={setPadded}>
          Count gates on the zeros that pad odd widths
        </Checkbox>
      )}
      <p className="note">
        Two-input gates, without the reduction. Depth is the number of XOR gates on the longest path. Leaves multiply by
        the{" "}
        {leaf === built && plansAlong(multiplier.plan, Array(widths.length).fill(0)).at(-1)?.method === "general"
          ? "general Karatsuba"
          : "schoolbook"}{" "}
        method.
        {rows?.[0] &&
          rows[1] &&
          rows[1].gates > rows[0].gates &&
          " At this width, Karatsuba’s extra XOR gates outweigh the ANDs that it saves."}
      </p>
    </section>
  );
});
