import { ChevronRight } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { Multiplication } from "../../../app/workers/gates.ts";
import { methods } from "../../../circuit/methods.ts";
import { type Path, type Plan, partsOf, plansAlong } from "../../../circuit/plan.ts";
import type { ValueNode } from "../../../circuit/tree.ts";
import { multiplierTree } from "../../../cores/shared/multiplier-tree.ts";
import { plural } from "../../../formats/notation.ts";
import { type ProductTree, planWithLeaves } from "../../../sim/product-tree.ts";
import { isModified } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { Paragraph } from "../../kit/Maths.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { type At, useSession, useView } from "../session.tsx";
import { useRunAnswer } from "../use-run-answer.ts";
import { PowersContext, polynomialOf, Value } from "../Value.tsx";

/** A node is named as its parent's recipe names it: Low, Mixed and High, or by the segments that it sums. */
function nameOf(root: Plan, path: Path): string {
  const parent = plansAlong(root, path.slice(0, -1)).at(-1) as Plan;
  const name = partsOf(parent)[path.at(-1) ?? -1]?.name ?? "whole";
  return /^\d+$/.test(name)
    ? [...name].join("+").replace(/^\d$/, "Segment $&")
    : name.charAt(0).toUpperCase() + name.slice(1);
}

function Branch({ root, node, probed }: { root: Plan; node: ValueNode; probed: ProductTree["probed"] }): ReactElement {
  const { setView } = useSession();
  const { path, bits, a, b, product, parts, isLeaf } = node;
  const rtl = probed[path.join("")];
  return (
    <li>
      <div className="node" data-leaf={isLeaf} data-last={parts.length === 0} data-path={path.join("")}>
        <p className="heading">
          <strong>{nameOf(root, path)}</strong> {plural(bits, "bit")}
          {rtl !== undefined && (
            <span className="probe" title="The product was also read from this node of the RTL">
              RTL <Verdict agrees={rtl === product} />
            </span>
          )}
          {!isLeaf && parts.length === 0 && (
            <Button kind="link" onClick={() => setView({ node: path })}>
              open <ChevronRight />
            </Button>
          )}
        </p>
        <p>
          <Value value={a} shape={polynomialOf(bits)} title="First operand" room={11} /> ×{" "}
          <Value value={b} shape={polynomialOf(bits)} title="Second operand" room={11} />
        </p>
        <p>
          = <Value value={product} shape={polynomialOf(2 * bits - 1)} title="Product, not reduced" room={21} />
        </p>
      </div>
      {parts.length > 0 && (
        <ul>
          {parts.map((part) => (
            <Branch root={root} key={part.path.join("")} node={part} probed={probed} />
          ))}
        </ul>
      )}
    </li>
  );
}

export default function ProductTreeView({ run, frame, operation }: At & { operation: Multiplication }): ReactElement {
  const { setView } = useSession();
  const multiplier = useMemo(() => multiplierTree(run.core), [run.core]);
  const leafWidth = useView("leaf");
  const node = useView("node");
  const tree = useRunAnswer(run, ["product tree", frame.cycle, operation, leafWidth, node], () =>
    run.ask((remote, id) => remote.productTree(id, frame.cycle, operation, leafWidth, node)),
  );
  if (!tree || !multiplier) return <p className="note">Generating the gates…</p>;

  const { top, probed, leaves, rootAgrees } = tree;
  const root = planWithLeaves(multiplier, leafWidth);
  const method = methods[multiplier.method];
  const ancestors = top.path.map((_, depth) => top.path.slice(0, depth));
  return (
    <section className="tree" aria-label={`${method.title} tree`}>
      <div className="key">
        <h3>{method.title} tree</h3>
        {isModified(run.setup) && (
          <p>
            <strong>This is the original design’s tree, on the same operands.</strong>{" "}
            {leaves.compared === 0
              ? "It does not show how the running hardware multiplies."
              : "Only the nodes marked RTL were read from the running hardware."}
          </p>
        )}
        {multiplier.method !== "karatsuba" ? (
          <p className="note">
            {method.about} Each product is named after the segments that are summed for its operands.
          </p>
        ) : (
          <>
            <Paragraph className="note">
              Each operand is split into halves of $h$ bits. Low ($L$) multiplies the low halves, High ($H$) the high
              halves, and Mixed ($M$) their sums.
            </Paragraph>
            <Paragraph className="note">{"The product is then $L + (L + M + H)·z^h + H·z^{2h}$."}</Paragraph>
          </>
        )}
      </div>
      {ancestors.length > 0 && (
        <nav aria-label="Path from the root">
          {ancestors.map((path) => (
            <span key={path.length}>
              <Button kind="link" onClick={() => setView({ node: path })}>
                {nameOf(root, path)}
              </Button>
              <ChevronRight />
            </span>
          ))}
          {nameOf(root, top.path)}
        </nav>
      )}
      <div className="sideways">
        <ul>
          {/* The tree splits polynomials, which powers would hide. */}
          <PowersContext value={null}>
            <Branch root={root} node={top} probed={probed} />
          </PowersContext>
        </ul>
      </div>
      <div className="agreement">
        <p>
          <Verdict agrees={rootAgrees} /> {root.bits === run.job.curve.field.bits ? "After reduction, this" : "This"}{" "}
          product {rootAgrees ? "matches" : "does not match"} the RTL’s.
        </p>
        {leaves.compared === 0 ? (
          <p className="note">This tree has none of the nodes that are probed in the RTL.</p>
        ) : (
          <p>
            <Verdict agrees={leaves.agreeing === leaves.compared} /> {leaves.agreeing} of {leaves.compared}{" "}
            {multiplier.probes.length === multiplier.plan.leaves ? "leaves" : "nodes"} probed in the RTL agree.
          </p>
        )}
      </div>
    </section>
  );
}
