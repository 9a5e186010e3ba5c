// The runs of the two fault attacks, as the attacker sees them.
import "../../kit/table.css";
import type { ReactElement } from "react";
import type { Experiment } from "../../../analysis/attacks/catalogue.ts";
import type { Finding } from "../../../analysis/attacks/experiment.ts";
import { setupOfRun } from "../../../analysis/attacks/target.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import { hex, shorten } from "../../../formats/notation.ts";
import type { Outcome } from "../../../sim/batch.ts";
import { Maths, Paragraph } from "../../kit/Maths.tsx";
import { Sideways } from "../../kit/Sideways.tsx";
import { TableHead } from "../../kit/TableHead.tsx";
import { Multiples } from "./Multiples.tsx";

const SHOWN_RUNS = 8;

const short = (value: bigint): ReactElement => <code>{shorten(hex(value), 13)}</code>;
const answerOf = ({ alarm, result }: Outcome): ReactElement | string =>
  alarm ? "alarm" : result ? short(result.x) : "infinity";

export function Glitches({
  finding,
  experiment,
}: {
  finding: Finding & { kind: "glitch" };
  experiment: Experiment;
}): ReactElement {
  const { clean, glitches } = finding;
  return (
    <div className="data">
      <Sideways>
        <table aria-label="The first glitches">
          <TableHead titles={["Glitch in", "Cycle", "The result’s $x$", "Changed?", "Guess"]} />
          <tbody>
            <tr>
              <th scope="row">No glitch</th>
              <td />
              <td>{answerOf(clean)}</td>
              <td colSpan={2} />
            </tr>
            {glitches.slice(0, SHOWN_RUNS).map(({ flips, outcome, isChanged }, i) => (
              <tr key={flips[1].cycle}>
                <th scope="row">
                  <a
                    href={linkToRun({ ...setupOfRun(experiment, i + 1), flips }, flips[1].cycle)}
                    title="Step through this run"
                  >
                    Key bit {glitches.length - 1 - i}
                  </a>
                </th>
                <td>{flips[1].cycle}</td>
                <td>{answerOf(outcome)}</td>
                <td>{isChanged ? "yes" : "no"}</td>
                <td>{Number(isChanged)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Sideways>
      <Paragraph className="caption">{`These are the first of ${glitches.length} runs. Each flips bit 0 of $X1$ before step 3 of one key bit, and flips it back afterwards. An alarm tells as much as a wrong result.`}</Paragraph>
    </div>
  );
}

export function WeakPoints({
  finding,
  isPadded,
}: {
  finding: Finding & { kind: "weak-curve" };
  isPadded: boolean;
}): ReactElement {
  return (
    <div className="data">
      <Sideways>
        <table aria-label="The weak points">
          <TableHead
            titles={[
              "Order $r$",
              "The $x$ of $P$",
              "The result’s $x$",
              "Which is",
              "Guess of $k$ mod $r$",
              "True value",
            ]}
          />
          <tbody>
            {finding.points.map(({ order, point, outcome, multiple, guessed, actual }) => (
              <tr key={order}>
                <th scope="row">{`${order}`}</th>
                <td>{short(point.x)}</td>
                <td>{answerOf(outcome)}</td>
                <td>{multiple === null ? "–" : <Maths>{`${multiple}P`}</Maths>}</td>
                <td>{`${guessed ?? "–"}`}</td>
                <td>{`${actual}`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Sideways>
      {finding.points[0] && <Multiples sent={finding.points[0]} />}
      <Paragraph className="caption">
        {`B-163 has $a = 1$. The curve with $a = 0$ and the same $b$ has points of these small orders. Such a point has only $r$ multiples, so trying them all finds $k$ modulo $r$.${isPadded ? " The guess takes off the $2n$ that the chip adds." : ""}`}
      </Paragraph>
    </div>
  );
}
