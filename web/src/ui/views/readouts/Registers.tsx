import "./readouts.css";
import { type ReactElement, useMemo, useState } from "react";
import { toggleFlip } from "../../../app/runs/session.ts";
import type { Frame, Register } from "../../../cores/core.ts";
import { BitGrid } from "../../kit/BitGrid.tsx";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { Paragraph } from "../../kit/Maths.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { useInSight } from "../../kit/use-in-sight.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { type At, useSession, useView } from "../session.tsx";
import { differsIn, RegisterTable, writerIn } from "./RegisterTable.tsx";

const ROWS_IN_SIGHT = 6;

function Flipper({ frame, register }: { frame: Frame; register: Register }): ReactElement {
  const session = useSession();
  if (frame.cycle === 0)
    return <p className="note">Step to cycle 1 or later, and you can flip one of its bits here.</p>;
  const toggle = (bit: number): void => toggleFlip(session, { register: register.name, bit, cycle: frame.cycle });
  return (
    <>
      <p className="note">
        Click a bit to flip it in the RTL at cycle {frame.cycle}. The model does not change, so the checks should find
        the difference.
      </p>
      <BitGrid name={register.name} value={frame.after(register.name)} bits={register.bits} onToggle={toggle} />
    </>
  );
}

export function Registers({ run, frame }: At): ReactElement {
  const { registers } = run.core;
  const { setView } = useSession();
  const wantsModel = useView("model");
  const { held, plain, legend } = run.core.expressions(frame);
  const isWritten = (register: Register): boolean => writerIn(frame, register) !== null;

  // The table follows the action. A group that the user picks stays until the action moves elsewhere.
  const { firstMismatch } = run.summary;
  const isUnchecked = run.summary.checks.cycle === null;
  const showsModel = !isUnchecked && (wantsModel || firstMismatch !== null);
  const faulty = registers.find(({ name }) => firstMismatch?.cycle === frame.cycle && firstMismatch.signal === name);
  const active = (faulty ?? registers.find(isWritten) ?? registers[0])?.group ?? "";
  const [picked, setPicked] = useState<{ group: string; over: string } | null>(null);
  const group = picked?.over === active ? picked.group : active;

  // In a group of more rows than fit, the one that is written stays in sight.
  const inGroup = registers.filter((register) => register.group === group);
  const isLong = inGroup.length > ROWS_IN_SIGHT;
  const followed = (faulty ?? inGroup.find(isWritten))?.name;
  const rows = useInSight<HTMLDivElement>(`[data-register="${followed}"]`, isLong ? group : null);

  const faultyGroups = registers
    .filter((register) => !isUnchecked && differsIn(frame, register))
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
        <Checkbox
          title="Show the model’s values beside the RTL’s. They are always shown in a run where the two differ."
          checked={showsModel}
          disabled={isUnchecked || firstMismatch !== null}
          onChange={(model) => setView({ model })}
        >
          Model
        </Checkbox>
      </header>
      <div className="rows" ref={rows} data-long={isLong} data-scrolls={isLong || undefined}>
        <RegisterTable
          registers={inGroup}
          frame={frame}
          held={held}
          plain={isUnchecked ? undefined : plain}
          hidesModel={!showsModel}
          isUnchecked={isUnchecked}
          inside={(register) => <Flipper frame={frame} register={register} />}
        />
      </div>
      <Paragraph className="note legend">
        {isUnchecked ? "The expressions are those of the original design, and may not hold here." : legend}
      </Paragraph>
    </section>
  );
}
