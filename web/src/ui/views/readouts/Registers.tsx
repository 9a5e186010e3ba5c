import "./readouts.css";
import { type ReactElement, useMemo, useState } from "react";
import type { Register } from "../../../cores/core.ts";
import { flipText } from "../../../formats/flips.ts";
import { BitGrid } from "../../kit/BitGrid.tsx";
import { Maths, Prose } from "../../kit/Maths.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { useInSight } from "../../kit/use-in-sight.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { type At, useSetFlips } from "../session.tsx";
import { Value } from "../Value.tsx";

const ROWS_IN_SIGHT = 6;

function Flipper({ run, frame, register }: At & { register: Register }): ReactElement {
  const setFlips = useSetFlips();
  if (frame.cycle === 0)
    return <p className="note">Step to cycle 1 or later, and you can flip one of its bits here.</p>;
  function toggle(bit: number): void {
    const flip = { register: register.name, bit, cycle: frame.cycle };
    const others = run.setup.flips.filter((other) => flipText(other) !== flipText(flip));
    setFlips(others.length < run.setup.flips.length ? others : [...others, flip]);
  }
  return (
    <>
      <p className="note">
        Click a bit to flip it in the RTL at cycle {frame.cycle}. The model is left alone, so the check must notice.
      </p>
      <BitGrid name={register.name} value={frame.after(register.name)} bits={register.bits} onToggle={toggle} />
    </>
  );
}

export function Registers({ run, frame }: At): ReactElement {
  const { registers } = run.core;
  const { held, legend } = run.core.expressions(frame);
  const writerOf = (register: Register): string | null => (frame.cycle > 0 && register.writer?.(frame.before)) || null;
  const differs = ({ name }: Register): boolean => frame.after(name) !== frame.model(name);

  // The table follows the action. A group that the user picks stays until the action moves elsewhere.
  const { firstMismatch } = run.summary;
  const faulty = registers.find(({ name }) => firstMismatch?.cycle === frame.cycle && firstMismatch.signal === name);
  const active = (faulty ?? registers.find(writerOf) ?? registers[0])?.group ?? "";
  const [picked, setPicked] = useState<{ group: string; over: string } | null>(null);
  const group = picked?.over === active ? picked.group : active;

  // In a group of more rows than fit, the one that is written stays in sight.
  const isLong = registers.filter((register) => register.group === group).length > ROWS_IN_SIGHT;
  const followed = (faulty ?? registers.find((register) => register.group === group && writerOf(register)))?.name;
  const rows = useInSight<HTMLDivElement>(`[data-register="${followed}"]`, isLong ? group : null);

  const faultyGroups = registers
    .filter(differs)
    .map((register) => register.group)
    .join();
  const groupSwitch = useMemo(
    () => (
      <Segmented
        label="Group of registers"
        choices={[...new Set(registers.map((register) => register.group))]}
        value={group}
        onChange={(choice) => setPicked({ group: choice, over: active })}
        render={(choice) => (
          <>
            {choice}
            {faultyGroups.split(",").includes(choice) && <Verdict agrees={false} />}
          </>
        )}
      />
    ),
    [registers, group, active, faultyGroups],
  );

  return (
    <section className="panel registers" aria-label="Registers">
      <header>
        <h2>Registers</h2>
        {groupSwitch}
      </header>
      <div className="rows" ref={rows} data-long={isLong}>
        <table>
          <thead>
            <tr>
              <th colSpan={2}>Holds, after this cycle</th>
              <th>RTL</th>
              <th colSpan={2}>Model</th>
            </tr>
          </thead>
          <tbody>
            {registers
              .filter((register) => register.group === group)
              .map((register) => {
                const { name } = register;
                return (
                  <tr key={name} data-register={name} data-driver={writerOf(register)} data-differs={differs(register)}>
                    <th scope="row">{name.length <= 2 ? <Maths>{name}</Maths> : name}</th>
                    <td className="holds">
                      <span className="written" role="img" aria-label="written now" aria-hidden={!writerOf(register)} />
                      <Prose>{held[name] ?? ""}</Prose>
                    </td>
                    <td>
                      <Value value={frame.after(name)} shape={register} title={`${name} in the RTL`}>
                        <Flipper run={run} frame={frame} register={register} />
                      </Value>
                    </td>
                    <td>
                      <Value value={frame.model(name)} shape={register} title={`${name} in the model`} />
                    </td>
                    <td>
                      <Verdict agrees={!differs(register)} />
                    </td>
                  </tr>
                );
              })}
          </tbody>
        </table>
      </div>
      <p className="note legend">
        <Prose>{legend}</Prose>
      </p>
    </section>
  );
}
