import { lazy, type ReactElement, Suspense } from "react";
import { useStore } from "zustand";
import { workbench } from "../../../../app/stores/workbench.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { DeviceSwitch } from "../../../views/comparison/DeviceSwitch.tsx";

const BinaryBesidePrime = lazy(() => import("../../../views/comparison/BinaryBesidePrime.tsx"));

/** What a multiplier does for one bit of an operand, in each kind of field. */
const steps = [
  {
    step: "Double",
    binary: "A shift, which is only wires.",
    prime: "A shift, which is only wires.",
  },
  {
    step: "Add",
    binary: "One XOR for each bit. Nothing carries, so no bit waits for its neighbour.",
    prime: "An adder, whose carry may have to cross all $m$ bits.",
  },
  {
    step: "Reduce",
    binary: "The top bit alone says whether to reduce, and that takes one or three XORs at fixed places.",
    prime:
      "No single bit says whether the sum has passed $p$. It takes two more carry chains, for $V − p$ and $V − 2p$, and a multiplexer $m$ bits wide.",
  },
  {
    step: "Result",
    binary: "A cycle is a few gates long at any width, and a square is only XORs.",
    prime: "A cycle grows longer with the width, and in these designs a square costs as much as a product.",
  },
];

export function BothFields(): ReactElement {
  const device = useStore(workbench, (state) => state.device);
  const assumptions = useStore(workbench, (state) => state.assumptions);
  return (
    <div className="compare">
      <p>
        <strong>Why a binary field is cheaper in hardware.</strong> For each bit of an operand, a serial multiplier
        doubles, adds and reduces. The steps are the same in both kinds of field, and the difference is the carry.
      </p>
      <table className="both-fields" aria-label="One step in each kind of field">
        <thead>
          <tr>
            <td />
            <th scope="col">Binary field</th>
            <th scope="col">Prime field</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ step, binary, prime }) => (
            <tr key={step}>
              <th scope="row">{step}</th>
              <td>
                <Prose>{binary}</Prose>
              </td>
              <td>
                <Prose>{prime}</Prose>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <DeviceSwitch device={device} onChange={workbench.setState} />
      </div>
      <Suspense>
        <BinaryBesidePrime device={device} assumptions={assumptions} />
      </Suspense>
    </div>
  );
}
