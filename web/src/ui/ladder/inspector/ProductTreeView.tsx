import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import type { ValueNode } from "../../../circuit/tree.ts";
import { plural } from "../../../formats/notation.ts";
import type { ProductTree } from "../../../sim/product-tree.ts";
import { Prose } from "../../shared/Maths.tsx";
import { polynomialOf, Value } from "../../shared/Value.tsx";
import { Verdict } from "../../shared/Verdict.tsx";
import { type At, useAnswer, useView } from "../state/hooks.ts";
import { engine, page } from "../state/page.ts";

const PARTS = ["Low", "Mixed", "High"];
const nameOf = (path: readonly number[]): string => PARTS[path.at(-1) ?? -1] ?? "Whole";
const descend = (node: readonly number[]): void => page.getState().setView({ node });

function Branch({ node, probed }: { node: ValueNode; probed: ProductTree["probed"] }): ReactElement {
  const { path, bits, a, b, product, parts, isLeaf } = node;
  const rtl = probed[path.join("")];
  return (
    <li>
      <div className="node" data-leaf={isLeaf} data-path={path.join("")}>
        <p className="heading">
          <strong>{nameOf(path)}</strong> {plural(bits, "bit")}
          {rtl !== undefined && (
            <span className="probe" title="The product was also read from this leaf of the RTL">
              RTL <Verdict agrees={rtl === product} />
            </span>
          )}
          {!isLeaf && parts.length === 0 && (
            <button type="button" className="link" onClick={() => descend(path)}>
              open <ChevronRight />
            </button>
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
            <Branch key={part.path.join("")} node={part} probed={probed} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function ProductTreeView({ run, frame }: At): ReactElement {
  const leafWidth = useView("leaf") ?? run.core.multiplier.leafWidth;
  const node = useView("node");
  const tree = useAnswer(run, () => engine((remote) => remote.productTree(run.id, frame.cycle, leafWidth, node)), [
    frame.cycle,
    leafWidth,
    node,
  ]);
  if (!tree) return <p className="note">Generating the gates…</p>;

  const { top, probed, leaves, rootAgrees } = tree;
  const ancestors = top.path.map((_, depth) => top.path.slice(0, depth));
  return (
    <section className="tree" aria-label="Karatsuba tree">
      <div className="key">
        <h3>Karatsuba tree</h3>
        <p className="note">
          <Prose>
            Each operand is cut into a low and a high half of $h$ bits. Low multiplies the low halves, High the high
            halves, and Mixed the sums of the halves: three products in place of four.
          </Prose>
        </p>
        <p className="note">
          <Prose>{"The product is then $L + (L + M + H)·z^h + H·z^{2h}$."}</Prose>
        </p>
      </div>
      {ancestors.length > 0 && (
        <nav aria-label="Path from the root">
          {ancestors.map((path) => (
            <span key={path.length}>
              <button type="button" className="link" onClick={() => descend(path)}>
                {nameOf(path)}
              </button>
              <ChevronRight />
            </span>
          ))}
          {nameOf(top.path)}
        </nav>
      )}
      <div className="sideways">
        <ul>
          <Branch node={top} probed={probed} />
        </ul>
      </div>
      <div className="agreement">
        <p>
          <Verdict agrees={rootAgrees} /> After reduction, this product {rootAgrees ? "matches" : "does not match"} the
          RTL’s.
        </p>
        {leaves.compared === 0 ? (
          <p className="note">This tree stops above the RTL’s leaves, so none is probed.</p>
        ) : (
          <p>
            <Verdict agrees={leaves.agreeing === leaves.compared} /> {leaves.agreeing} of {leaves.compared} leaves
            probed in the RTL agree.
          </p>
        )}
      </div>
    </section>
  );
}
