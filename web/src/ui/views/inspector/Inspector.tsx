import "./inspector.css";
import * as Dialog from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { lookAhead } from "../../../app/runs/player.ts";
import type { ShownRun } from "../../../app/runs/session.ts";
import { isFramed, takeFocus } from "../../../app/scroll.ts";
import { linkToSpec } from "../../../app/stores/workbench.ts";
import type { Plan } from "../../../circuit/plan.ts";
import { architectureText } from "../../../circuit/plan-text.ts";
import type { Unit } from "../../../cores/core.ts";
import type { Operation } from "../../../cores/presentation.ts";
import { multiplierTree } from "../../../cores/shared/multiplier-tree.ts";
import { count } from "../../../formats/notation.ts";
import { planWithLeaves } from "../../../sim/product-tree.ts";
import { Button } from "../../kit/Button.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { BackToLesson } from "../BackToLesson.tsx";
import { Given } from "../Given.tsx";
import { ModifiedBadge } from "../ModifiedBadge.tsx";
import { RadixSwitch } from "../RadixSwitch.tsx";
import { Details } from "../readouts/Details.tsx";
import { type At, useSession, useView } from "../session.tsx";
import { Steppers } from "../transport/Steppers.tsx";
import { GateCosts } from "./GateCosts.tsx";
import { OperationView } from "./OperationView.tsx";
import ProductTreeView from "./ProductTreeView.tsx";

/** Where there is little room, as on a phone or a projector, they are shown one at a time. */
const panes = ["tree", "working", "table", "cost"] as const;
type Pane = (typeof panes)[number];

function centreCurrentRow(box: Element | null | undefined): void {
  const row = box?.querySelector('.details tr[aria-current="true"]')?.getBoundingClientRect();
  if (box && row) box.scrollTop += row.top - box.getBoundingClientRect().top - box.clientHeight / 2;
}

function linkToProduct({ job }: ShownRun, plan: Plan, { a, b, isUnreduced }: Operation & { kind: "multiply" }): string {
  const modulus = isUnreduced ? null : job.curve.field.modulus;
  const text = architectureText({ kind: "combinational", plan });
  return linkToSpec({ bits: plan.bits, plan: text, padded: false, modulus }, { a: a.value, b: b.value });
}

function Idle({ run, frame, unit }: At & { unit: Unit }): ReactElement {
  const { loader, player } = useSession();
  const [isNeverUsed, setNeverUsed] = useState(false);
  async function goToWork(): Promise<void> {
    for (const start of [frame.cycle, 0]) {
      for (let from = start; from < run.summary.cycles; ) {
        const { end, hit } = await lookAhead(run, from, [{ kind: "busy", unit }]);
        if (hit) return player.getState().goTo(hit.cycle);
        from = end;
      }
    }
    setNeverUsed(true);
  }
  return (
    <div className="idle">
      <p>
        The {unit} computes nothing in this {!isNeverUsed ? "cycle" : run.summary.isWhole ? "run" : "run so far"}.
      </p>
      <Button
        kind="primary"
        disabled={isNeverUsed && run.summary.isWhole}
        onClick={() => goToWork().catch((error) => loader.fail(run, error))}
      >
        Go to a cycle that uses it
      </Button>
    </div>
  );
}

export function Inspector({ run, frame, unit }: At & { unit: Unit }): ReactElement {
  const { setView } = useSession();
  const { field } = run.job.curve;
  const radix = useView("radix");
  const leaf = useView("leaf");
  const back = useView("back");
  const multiplier = useMemo(() => multiplierTree(run.core), [run.core]);
  const operations = run.core.operations(unit, frame);
  const index = Math.min(useView("operation"), operations.length - 1);
  const operation = operations[index];
  const working = operation && <OperationView field={field} operation={operation} />;
  const details = <Details run={run} frame={frame} unit={unit} />;
  const idle = <Idle run={run} frame={frame} unit={unit} />;

  const hasTree = unit === "multiplier" && multiplier && (!operation || operation.kind === "multiply");
  const hasTable = run.core.details?.(frame, run.trace.before(frame)).some((table) => table.unit === unit);
  const offered = { tree: hasTree, working: operation || !hasTree, table: hasTable, cost: hasTree };
  const choices = panes.filter((id) => offered[id]);
  const [wanted, setWanted] = useState<Pane>("tree");
  const chosen = offered[wanted] ? wanted : (choices[0] as Pane);
  // A long table scrolls, and follows the row of this cycle.
  const content = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen === "table" && frame) centreCurrentRow(content.current?.querySelector(".inside"));
  }, [chosen, frame]);
  const pane = (id: Pane) => ({ className: "inspector-pane", "data-chosen": id === chosen });

  return (
    // A modal dialog would pull the focus, and so the keys, away from a page that has this one in a frame.
    <Dialog.Root open modal={!isFramed()} onOpenChange={() => setView({ unit: null, node: [], operation: 0 })}>
      <Dialog.Portal>
        {/* Not Dialog.Overlay, whose scroll lock adds a style element that the security policy refuses. */}
        <div className="overlay" />
        <Dialog.Content
          ref={content}
          className="inspector"
          data-unit={unit}
          onOpenAutoFocus={(event) => {
            // Not on the first button, where the space bar would step backwards.
            event.preventDefault();
            takeFocus(event.target as HTMLElement);
          }}
          onCloseAutoFocus={() =>
            document.querySelector<SVGElement>(`.datapath [data-unit="${unit}"]`)?.focus({ preventScroll: true })
          }
        >
          <header className="row">
            <Dialog.Title>
              Inside the {unit}, in cycle {count(frame.cycle)}
              <ModifiedBadge setup={run.setup} />
            </Dialog.Title>
            <p className="inspector-given">
              <Given run={run} />
            </p>
            {back && <BackToLesson named={back} />}
            {choices.length > 1 && (
              <div className="pane-switch">
                <Segmented label="Show" choices={choices} value={chosen} onChange={setWanted} />
              </div>
            )}
            <Steppers />
            <RadixSwitch radix={radix} field={field} onChange={(choice) => setView({ radix: choice })} />
            <Dialog.Close className="button quiet" aria-label="Close">
              <X />
            </Dialog.Close>
          </header>
          <Dialog.Description className="context">
            <Prose>{run.core.explain(frame)}</Prose>
          </Dialog.Description>
          {operations.length > 1 && (
            <fieldset className="row operations" aria-label={`Which ${unit}`}>
              {operations.map(({ title }, i) => (
                <Button
                  // biome-ignore lint/suspicious/noArrayIndexKey: a link names an operation by its place
                  key={i}
                  aria-pressed={i === index}
                  onClick={() => setView({ operation: i })}
                >
                  <Prose>{title ?? `${i + 1}`}</Prose>
                </Button>
              ))}
            </fieldset>
          )}

          {hasTree ? (
            <div className="inside with-tree" data-bits={multiplier.plan.bits}>
              <div {...pane("tree")}>
                {operation?.kind === "multiply" ? (
                  <ProductTreeView run={run} frame={frame} operation={operation} />
                ) : (
                  idle
                )}
              </div>
              <aside>
                <div {...pane("table")}>{details}</div>
                <div {...pane("working")}>{working}</div>
                <div {...pane("cost")}>
                  <GateCosts run={run} multiplier={multiplier} />
                  {operation?.kind === "multiply" && (
                    <a href={linkToProduct(run, planWithLeaves(multiplier, leaf), operation)}>
                      Open this product on the Multipliers page
                    </a>
                  )}
                </div>
              </aside>
            </div>
          ) : (
            <div className="inside">
              <div {...pane("working")}>{working ?? idle}</div>
              <div {...pane("table")}>{details}</div>
            </div>
          )}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
