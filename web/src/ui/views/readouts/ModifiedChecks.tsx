// What the checks add for hardware that the user has changed.
import "./modified-checks.css";
import type { ReactElement } from "react";
import type { ShownRun } from "../../../app/runs/session.ts";
import { count, shapeOf } from "../../../formats/notation.ts";
import { bitLength } from "../../../math/bits.ts";
import type { WrongUnit } from "../../../sim/wrong-unit.ts";
import { Button } from "../../kit/Button.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { useSession } from "../session.tsx";
import { Value } from "../Value.tsx";

function Blame({ run, wrong }: { run: ShownRun; wrong: WrongUnit }): ReactElement {
  const { player } = useSession();
  const { unit, cycle, sign, operands, gave, wanted } = wrong;
  const shape = shapeOf(run.job.curve.field);
  const [a = 0n, b] = operands;
  // A partial product may be wider than the field.
  const shown = (value: bigint, title: string): ReactElement => (
    <Value value={value} shape={{ ...shape, bits: Math.max(shape.bits, bitLength(value)) }} title={title} room={11} />
  );
  return (
    <p className="blame" data-testid="wrong-unit">
      <strong>
        <Verdict agrees={false} /> The {unit} is wrong
      </strong>{" "}
      <Button kind="link" onClick={() => player.getState().goTo(cycle)}>
        first in cycle {count(cycle)}
      </Button>
      :{" "}
      <span>
        {shown(a, "The first operand")} {b === undefined ? "squared" : sign}{" "}
        {b !== undefined && shown(b, "The second operand")}
      </span>{" "}
      <span>should be {shown(wanted, "What was wanted")},</span>{" "}
      <span>but it gave {shown(gave, `What the ${unit} gave`)}.</span>
    </p>
  );
}

export default function ModifiedChecks({ run }: { run: ShownRun }): ReactElement {
  const { wrongUnit, resultOnly, absent = [] } = run.summary.modified ?? {};
  return (
    <div className="modified-checks">
      {wrongUnit && <Blame run={run} wrong={wrongUnit} />}
      {resultOnly && <p data-testid="result-only">This core is checked by its result alone, because {resultOnly}.</p>}
      {absent.length > 0 && (
        <p data-testid="absent-signals">
          Your Verilog has no {absent.join(", ")}. Where a sentence gives a value for{" "}
          {absent.length > 1 ? "these" : "it"}, that means nothing.
        </p>
      )}
    </div>
  );
}
