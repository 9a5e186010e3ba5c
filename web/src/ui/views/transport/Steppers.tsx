import type { ReactElement } from "react";
import type { SpanLevel } from "../../../cores/core.ts";
import { Stepper } from "../../kit/Stepper.tsx";
import { useAnySession } from "../session.tsx";

/** By cycle, and then by each of these levels, the finest first. */
export function Steppers({ levels = [] }: { levels?: readonly SpanLevel[] }): ReactElement[] {
  const { step } = useAnySession().player.getState();
  return [{ title: "cycle", kind: undefined }, ...levels.toReversed()].map(({ title, kind }) => (
    <Stepper key={title} title={title} onStep={(direction) => step(direction, kind)} />
  ));
}
