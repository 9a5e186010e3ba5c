import "./core-choices.css";
import type { ReactElement } from "react";
import { curveForPlan, planHostsOn, planWidths } from "../../../analysis/comparison/cores-for-plan.ts";
import { openDesign } from "../../../app/stores/workbench-editor.ts";
import { whyNoYosys, yosysMegabytes } from "../../../app/workers/yosys-file.ts";
import { corePlan, withoutRegisters } from "../../../cores/plan-hosts.ts";
import { usualKey } from "../../../formats/links/compare.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import type { Spec } from "../../../formats/multiplier-spec.ts";
import { polynomial } from "../../../formats/notation.ts";
import { attempt } from "../../../math/input-error.ts";
import { setupOn } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { Prose } from "../../kit/Maths.tsx";
import { Notice } from "../../kit/Notice.tsx";

export default function CoreChoices({ spec }: { spec: Spec }): ReactElement {
  const { bits, plan, modulus } = spec;
  const curve = curveForPlan(bits, modulus);
  if (!curve) {
    const widths = planWidths();
    return (
      <p className="core-choices">
        No core has a field of {bits} bits. Choose one of these widths: {widths.join(", ")}.
      </p>
    );
  }
  const { refusal } = attempt(() => corePlan(plan, bits));
  if (refusal) {
    const instead = withoutRegisters(plan, bits);
    return (
      <div className="core-choices">
        <p>{refusal}</p>
        <Button isSingleClick onClick={() => openDesign({ spec: { ...spec, plan: instead } })}>
          Use {instead}
        </Button>
      </div>
    );
  }
  const isOwnField = modulus === curve.field.modulus;
  return (
    <div className="core-choices">
      <p>
        Your multiplier replaces the core’s own, and the Ladder computes <Prose>$kP$</Prose> with it on {curve.name}.
        {!isOwnField &&
          ` The core reduces its products modulo ${polynomial(curve.field.modulus).replaceAll(" ", "\u00a0")}.`}
      </p>
      <ul className="bare-list">
        {planHostsOn(curve).map(({ id, title, about }) => (
          <li key={id}>
            <a href={linkToRun({ ...setupOn(id, curve, usualKey(curve)), plan })}>{title}</a>
            <span className="note">{about}</span>
          </li>
        ))}
      </ul>
      <p className="note">
        It is compiled in this browser. The first time, that fetches Yosys: {yosysMegabytes()}&nbsp;MB.
      </p>
      <Notice>{whyNoYosys()}</Notice>
    </div>
  );
}
