import "./inspector.css";
import * as Dialog from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import type { ReactElement } from "react";
import { repeatedPlan } from "../../../circuit/plan.ts";
import { architectureText } from "../../../circuit/plan-text.ts";
import type { Unit } from "../../../cores/core.ts";
import { workbenchOn, writeWorkbench } from "../../../formats/multiplier-link.ts";
import { count, radixes } from "../../../formats/notation.ts";
import { isToyField } from "../../../math/curves.ts";
import { Prose } from "../../shared/Maths.tsx";
import { Segmented } from "../../shared/Segmented.tsx";
import { type At, useView } from "../state/hooks.ts";
import { engine, page, player, position } from "../state/page.ts";
import type { ShownRun } from "../state/position.ts";
import { Stepper } from "../transport/Transport.tsx";
import { GateCosts } from "./GateCosts.tsx";
import { Longhand } from "./Longhand.tsx";
import { OperandList } from "./OperandList.tsx";
import { ProductTreeView } from "./ProductTreeView.tsx";

function workbenchLink({ job, core }: ShownRun, leaf: number | null, a: bigint, b: bigint): string {
  const { bits, modulus } = job.curve.field;
  const plan = leaf === null ? core.multiplier.plan : repeatedPlan("karatsuba", bits, leaf);
  return writeWorkbench(
    workbenchOn({ bits, plan: architectureText({ kind: "combinational", plan }), padded: false, modulus }, a, b),
  );
}

function Idle({ run, frame, unit }: At & { unit: Unit }): ReactElement {
  async function goToWork(): Promise<void> {
    const after = (cycle: number): Promise<{ cycle: number } | null> =>
      engine((remote) => remote.nextBreak(run.id, cycle, [{ kind: "busy", unit }]));
    const hit = (await after(frame.cycle)) ?? (await after(0));
    if (hit) player.getState().goTo(hit.cycle);
  }
  return (
    <div className="idle">
      <p>The {unit} computes nothing in this cycle.</p>
      <button
        type="button"
        className="button primary"
        onClick={() => goToWork().catch((error) => position.getState().fail(run, error))}
      >
        Go to a cycle that uses it
      </button>
    </div>
  );
}

export function Inspector({ run, frame, unit }: At & { unit: Unit }): ReactElement {
  const { field } = run.job.curve;
  const { setView } = page.getState();
  const radix = useView("radix");
  const leaf = useView("leaf");
  const operation = run.core.operation(unit, frame);
  const working =
    operation &&
    (isToyField(field) ? (
      <Longhand field={field} operation={operation} />
    ) : (
      <OperandList field={field} operation={operation} />
    ));
  const idle = <Idle run={run} frame={frame} unit={unit} />;

  return (
    <Dialog.Root open onOpenChange={() => setView({ unit: null, node: [] })}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content
          className="inspector"
          data-unit={unit}
          onOpenAutoFocus={(event) => {
            // Not on the first button, where the space bar would step backwards.
            event.preventDefault();
            (event.target as HTMLElement).focus();
          }}
          onCloseAutoFocus={() =>
            document.querySelector<SVGElement>(`.datapath [data-unit="${unit}"]`)?.focus({ preventScroll: true })
          }
        >
          <header>
            <Dialog.Title>
              Inside the {unit}, in cycle {count(frame.cycle)}
            </Dialog.Title>
            <Stepper title="cycle" />
            <Segmented
              label="Show values as"
              choices={radixes}
              value={radix}
              onChange={(choice) => setView({ radix: choice })}
            />
            <Dialog.Close className="button quiet" aria-label="Close">
              <X />
            </Dialog.Close>
          </header>
          <Dialog.Description className="context">
            <Prose>{run.core.explain(frame)}</Prose>
          </Dialog.Description>
          {unit === "multiplier" ? (
            <div className="inside with-tree" data-bits={field.bits}>
              {operation ? <ProductTreeView run={run} frame={frame} /> : idle}
              <aside>
                {working}
                <GateCosts run={run} />
                {operation?.kind === "multiply" && (
                  <a href={workbenchLink(run, leaf, operation.a.value, operation.b.value)}>
                    Open this product on the Multipliers page
                  </a>
                )}
              </aside>
            </div>
          ) : (
            <div className="inside">{working ?? idle}</div>
          )}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
