import { Dices } from "lucide-react";
import { memo, type ReactElement, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { type Field, workbench } from "../../../app/stores/workbench.ts";
import { MAX_STAGES, type MultiplierDesign, segmentCounts } from "../../../circuit/design.ts";
import { type MethodId, methodIds, methods } from "../../../circuit/methods.ts";
import { halvings } from "../../../circuit/plan.ts";
import { architectureFrom, planWith, type Recipe, recipeOf, usualSizes } from "../../../circuit/plan-settings.ts";
import { modulusText, usualModulus } from "../../../formats/modulus.ts";
import { hex, plural } from "../../../formats/notation.ts";
import { randomBits } from "../../../math/bits.ts";
import { Choice } from "../../kit/Select.tsx";
import { TextField } from "../../kit/TextField.tsx";
import { FieldSwitch } from "./FieldSwitch.tsx";

const clockings = {
  combinational: "Combinational",
  pipeline: "Pipelined",
  iterative: "Iterative Karatsuba",
  "digit-serial": "Bit- or digit-serial",
};

function Typed({
  field,
  label,
  placeholder,
  children,
}: {
  field: Field;
  label: string;
  placeholder?: string;
  children?: ReactNode;
}): ReactElement {
  const text = useStore(workbench, (state) => state.texts[field]);
  const remark = useStore(workbench, (state) => state.remarks[field]);
  const { type, submit } = workbench.getState();
  return (
    <TextField
      name={field}
      label={label}
      text={text}
      remark={remark}
      placeholder={placeholder}
      onType={(typed) => type({ [field]: typed })}
      onEnter={() => submit()}
      onLeave={field === "bits" ? () => submit() : undefined}
    >
      {children}
    </TextField>
  );
}

const ascending = (values: readonly number[]): number[] => [...new Set(values)].sort((x, y) => x - y);

export const Controls = memo(function Controls({
  design: { bits, architecture, modulus },
}: {
  design: MultiplierDesign;
}): ReactElement {
  const { submit, rebuild } = workbench.getState();
  // A serial design has no tree, so the last one is kept for the way back.
  const [lastPlan, setLastPlan] = useState(architecture.plan);
  if (architecture.plan && architecture.plan !== lastPlan) setLastPlan(architecture.plan);
  const recipe = recipeOf(architecture, lastPlan);
  const { clocking, size, method, leaf } = recipe;
  const reclock = (change: Partial<Recipe>): void =>
    rebuild(architectureFrom({ ...recipe, ...change }, bits, lastPlan));
  const replan = (change: Partial<Recipe>): void => rebuild(architectureFrom({ ...recipe, ...change }, bits));
  const width = architecture.plan?.bits ?? bits;
  const isMixed = architecture.plan !== undefined && architecture.plan !== planWith(method, width, leaf);
  const splits = architecture.plan !== undefined && methods[method].segments > 1;
  const usual = usualModulus(bits);

  const sizes = {
    combinational: { options: [], text: String },
    pipeline: {
      options: Array.from({ length: MAX_STAGES }, (_, i) => i + 1),
      text: (stages: number) => plural(stages, "stage"),
    },
    iterative: { options: segmentCounts, text: (segments: number) => `${segments} segments` },
    "digit-serial": {
      options: ascending([size, 1, 2, 4, 8, 16, 32, ...halvings(bits)]).filter((digit) => digit < bits),
      text: (digit: number) => `${plural(digit, "bit")} a cycle`,
    },
  }[clocking];

  return (
    <section className="setup controls" aria-label="Multiplier">
      <FieldSwitch field="binary" />
      <Typed field="bits" label="Width" />
      <div className="entry">
        <Choice<MethodId | "mixed">
          label="Method at every level"
          value={isMixed ? "mixed" : method}
          options={isMixed ? ["mixed", ...methodIds] : methodIds}
          disabled={!architecture.plan}
          text={(id) => (!architecture.plan ? "No tree" : id === "mixed" ? "Mixed methods" : methods[id].title)}
          onChange={(id) => id !== "mixed" && replan({ method: id, leaf: splits ? leaf : Math.ceil(width / 4) })}
        />
        <Choice
          label="Leaf width"
          value={leaf}
          options={ascending([leaf, ...halvings(width).slice(1)])}
          disabled={!splits || isMixed}
          text={(option) => (isMixed ? "mixed leaves" : splits ? `${option}-bit leaves` : "no split")}
          onChange={(option) => replan({ leaf: option })}
        />
      </div>
      <div className="entry">
        <Choice
          label="Clocking"
          value={clocking}
          options={Object.keys(clockings) as Recipe["clocking"][]}
          text={(kind) => clockings[kind]}
          onChange={(kind) => reclock({ clocking: kind, size: usualSizes[kind] })}
        />
        {sizes.options.length > 0 && (
          <Choice<number>
            label="Stages, segments or digit"
            value={size}
            {...sizes}
            onChange={(option) => reclock({ size: option })}
          />
        )}
      </div>
      <Typed field="plan" label="Plan" />
      <hr />
      <Typed field="a" label="$a$" />
      <Typed field="b" label="$b$">
        <button
          type="button"
          className="button"
          aria-label="Random a and b"
          title="Random a and b"
          onClick={() => submit({ a: hex(randomBits(bits)), b: hex(randomBits(bits)) })}
        >
          <Dices />
        </button>
      </Typed>
      <Typed field="poly" label="Reduce by" placeholder="a polynomial">
        {(usual !== null || modulus !== null) && (
          <button
            type="button"
            className="button"
            onClick={() => submit({ poly: modulus === null && usual !== null ? modulusText(usual) : "" })}
          >
            {modulus !== null ? "Do not reduce" : bits > 16 ? "Use NIST’s" : "Use the usual one"}
          </button>
        )}
      </Typed>
    </section>
  );
});
