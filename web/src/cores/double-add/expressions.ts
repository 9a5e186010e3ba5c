import type { Frame } from "../core.ts";
import type { Presentation } from "../presentation.ts";
import { euclidLabels } from "../shared/euclid.ts";
import type { Variant } from "./design.ts";
import { phaseOf } from "./phases.ts";
import { banks, destOf, type StateName, sourceOf, stateOf } from "./signals.ts";

const fixed = {
  ...euclidLabels,
  x: "$x$ of $P$",
  y: "$y$ of $P$",
  Z0: "$Z$ of $P$",
  negate: "use $−P$ in place of $P$",
  k: "the key",
  state: "what the next cycle does",
  index: "position in $k$",
};

const converted: Partial<Record<StateName, Record<string, string>>> = {
  ScaleX: { X: "$X/Z$", U: "$1/Z$" },
  ScaleY1: { X: "$X/Z$", Y: "$Y/Z$", U: "$1/Z$" },
  ScaleY2: { X: "$X/Z$", Y: "$Y/Z²$", U: "$1/Z$" },
};

const labelled = (registers: readonly string[], label: (coordinate: string) => string): Record<string, string> =>
  Object.fromEntries(registers.map((name) => [name, label(name.charAt(0))]));

export function expressions(variant: Variant, { cycle, before }: Frame): ReturnType<Presentation["expressions"]> {
  const held: Record<string, string> = {
    ...fixed,
    minus_y: cycle === 0 ? "spare" : `$${variant === "mixed" ? "x" : "x·Z0"} + y$, the $y$ of $−P$`,
    ...labelled(banks.doubler, () => "held, for the doubler"),
    ...labelled(banks.adder, () => "held, for the adder"),
    ...labelled(banks.converter, () => "spare"),
  };
  const state = stateOf(before);
  const phase = phaseOf(state).id;
  if (cycle === 0 || state === null || phase === "stalled") return { held, legend: "" };

  const [dest, source] = [destOf(before), sourceOf(before)];
  if (dest && source) {
    const P = before("negate") ? "−P" : "P";
    const point = { doubler: "$2Q$", adder: `$Q + ${P}$`.replace("+ −", "− "), base: `$${P}$`, infinity: "infinity" }[
      source
    ];
    Object.assign(
      held,
      labelled(banks[dest], (coordinate) => `the $${coordinate}$ of ${point}`),
    );
    return { held, legend: "$Q$ is the running point as this cycle began. It moves to the block that needs it next." };
  }
  Object.assign(
    held,
    labelled(banks.converter, (coordinate) => `$${coordinate}$`),
  );
  for (const [name, label] of Object.entries(converted[state] ?? {})) held[name] = before("Z") ? label : "unused";
  return { held, legend: "Inside these expressions, $(X : Y : Z)$ is $kP$ as the last key bit left it." };
}
