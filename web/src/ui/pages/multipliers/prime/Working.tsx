import type { ReactElement } from "react";
import type { ProductRun } from "../../../../app/runs/product-run.ts";
import { primeSession } from "../../../../app/stores/prime-bench.ts";
import { isIterating } from "../../../../cores/modular-multiplier/multiplier.ts";
import type { ShapedValue } from "../../../../cores/presentation.ts";
import { isToyField } from "../../../../math/curves.ts";
import { Button } from "../../../kit/Button.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { TableHead } from "../../../kit/TableHead.tsx";
import { Value } from "../../../views/Value.tsx";

/** The product as one would work it by hand. It fills in as the user steps. */
export function Working({ run, cycle }: { run: ProductRun; cycle: number }): ReactElement {
  const { field, build } = run.job;
  const isToy = isToyField(field);
  const { titles, rows, characters, cells: cellsIn } = run.core.working(isToy ? "all" : "most");
  const first = rows * Math.floor(Math.max(cycle - 1, 0) / rows) + 1;

  function cells(row: number): ReactElement {
    if (row > cycle) return <td colSpan={titles.length + 1} />;
    const { before, after } = run.window.frame(row);
    const cell = (content: string | ShapedValue, title: string): ReactElement => (
      <td key={title}>
        {typeof content === "string" ? (
          <Prose>{content}</Prose>
        ) : (
          <Value
            value={content.value}
            shape={content}
            title={`${title.replace(/[$\\]/g, "")} in cycle ${row}`}
            room={isToy ? 11 : characters}
          />
        )}
      </td>
    );
    const made = isIterating(before) ? cellsIn(before) : "loads the factors";
    return (
      <>
        {typeof made === "string" ? (
          <td colSpan={titles.length} className="note">
            <Prose>{made}</Prose>
          </td>
        ) : (
          made.map((content, i) => cell(content, titles[i] ?? ""))
        )}
        {cell({ bits: build.bits, kind: "integer", value: after("Z") }, "Z")}
      </>
    );
  }

  return (
    <section className="panel working sideways" aria-label="Working" data-toy={isToy} data-digit={run.core.digit}>
      <table>
        <TableHead titles={["Cycle", ...titles, "New $Z$"]} />
        <tbody>
          {Array.from({ length: rows }, (_, i) => first + i).map((row) => (
            <tr key={row} aria-current={row === cycle}>
              <td>
                {row <= run.summary.cycles && (
                  <Button
                    kind="link"
                    aria-label={`Go to cycle ${row}`}
                    onClick={() => primeSession.player.getState().goTo(row)}
                  >
                    {row}
                  </Button>
                )}
              </td>
              {cells(row)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
