import type { ReactElement } from "react";
import { standardSchedule } from "../../../../cores/programmable-ladder/program.ts";
import { Paragraph } from "../../../kit/Maths.tsx";
import PowerTable from "../widgets/PowerTable.tsx";

/** What a student needs from the lessons to do a sheet away from the screen. */
export function Reference(): ReactElement {
  return (
    <section className="reference">
      <h3>For reference: one copy for each student</h3>
      <PowerTable />
      <Paragraph>
        {
          "To add two points, take the slope $s = (y_{1} + y_{2})/(x_{1} + x_{2})$, or $s = x_{1} + y_{1}/x_{1}$ for a doubling. Then $x_{3} = s² + s + x_{1} + x_{2} + a$ and $y_{3} = s·(x_{1} + x_{3}) + x_{3} + y_{1}$."
        }
      </Paragraph>
      <Paragraph>
        The six steps of a key bit, where pair $A$ takes the sum and pair $D$ is doubled. For a 1, $A$ is pair 1, and
        for a 0 it is pair 2. Every read sees the value from before the step.
      </Paragraph>
      <pre>{standardSchedule}</pre>
    </section>
  );
}
