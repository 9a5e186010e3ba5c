import type { ReactElement } from "react";
import { primeBench } from "../../../../app/stores/prime-bench.ts";
import type { Signal } from "../../../../cores/core.ts";
import { candidates, isIterating } from "../../../../cores/interleaved/signals.ts";
import { isToyField } from "../../../../math/curves.ts";
import type { ModmulRun } from "../../../../sim/modmul.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { Value } from "../../../views/Value.tsx";

/** All of a toy product. A longer one is shown a page at a time. */
const ROWS = 9;

const WIDE_COLUMNS = { y_bit: "Bit", U: "Doubled, $U$", addend: "Addend", V: "Sum, $V$" };
const TOY_COLUMNS = { ...WIDE_COLUMNS, V_minus_p: "$V − p$", V_minus_2p: "$V − 2p$" };

/** The product as one would work it by hand. It fills in as the user steps. */
export function Working({ run, cycle }: { run: ModmulRun; cycle: number }): ReactElement {
  const { registers, wires } = run.multiplier;
  const isToy = isToyField(run.modmul.curve.field);
  const columns = Object.entries(isToy ? TOY_COLUMNS : WIDE_COLUMNS);
  const first = ROWS * Math.floor(Math.max(cycle - 1, 0) / ROWS) + 1;

  function cells(row: number): ReactElement {
    if (row > cycle) return <td colSpan={columns.length + 2} />;
    const { before, after } = run.window.frame(row);
    const cell = (name: string, value: bigint): ReactElement => (
      <td key={name}>
        <Value
          value={value}
          shape={[...registers, ...wires].find((signal) => signal.name === name) as Signal}
          title={`${name} in cycle ${row}`}
          room={9}
        />
      </td>
    );
    return (
      <>
        {isIterating(before) ? (
          <>
            {columns.map(([name]) => cell(name, before(name)))}
            <td>
              <Maths>{candidates[Number(before("choice"))] ?? ""}</Maths>
            </td>
          </>
        ) : (
          <td colSpan={columns.length + 1} className="note">
            takes the factors
          </td>
        )}
        {cell("Z", after("Z"))}
      </>
    );
  }

  return (
    <section className="panel working" aria-label="Working" data-toy={isToy}>
      <table>
        <thead>
          <tr>
            {["Cycle", ...columns.map(([, title]) => title), "Kept", "New $Z$"].map((title) => (
              <th key={title} scope="col">
                <Prose>{title}</Prose>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: ROWS }, (_, i) => first + i).map((row) => (
            <tr key={row} aria-current={row === cycle}>
              <td>
                {row <= run.cycles && (
                  <button
                    type="button"
                    className="link"
                    aria-label={`Go to cycle ${row}`}
                    onClick={() => primeBench.getState().goTo(row)}
                  >
                    {row}
                  </button>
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
