import { Lightbulb } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import type { Exercise } from "../../../analysis/verilog/exercise.ts";
import { rangeOf } from "../../../analysis/verilog/verilog-text.ts";
import { noteProgress, progress } from "../../../app/stores/verilog-lab.ts";
import { yosysMegabytes } from "../../../app/workers/yosys-file.ts";
import { Button } from "../../kit/Button.tsx";
import { Prose } from "../../kit/Maths.tsx";

/** Prose, with code between backticks. */
function Text({ children }: { children: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: pieces of a text have no identity but their place
  return children.split("`").map((piece, i) => (i % 2 ? <code key={i}>{piece}</code> : <Prose key={i}>{piece}</Prose>));
}

export function Task({ exercise }: { exercise: Exercise }): ReactElement {
  const { id, heading, brief, hints, budget } = exercise;
  const shown = useStore(progress, ({ value }) => value[id]?.hints ?? 0);
  const hasMore = shown < hints.length;
  return (
    <section className="exercise-task" aria-label="Task">
      <h2>
        <Text>{heading}</Text>
      </h2>
      <p>
        <Text>{brief.join(" ")}</Text> {budget !== undefined && <strong>Use at most {budget} gates. </strong>}
        <Button kind="link" isSingleClick onClick={() => noteProgress(id, { hints: hasMore ? shown + 1 : 0 })}>
          <Lightbulb />
          {hasMore ? `Hint ${shown + 1} of ${hints.length}` : "Hide the hints"}
        </Button>
      </p>
      <ol aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Text>{hint}</Text>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What Check will do. */
export function Trials({ exercise }: { exercise: Exercise }): ReactElement {
  return (
    <div>
      <p>Check compiles your module, and compares it with ordinary arithmetic:</p>
      <ul>
        {exercise.benches.map(({ title, isExhaustive }) => (
          <li key={title}>
            {title}: {isExhaustive ? "every input" : "edge cases and seeded random inputs"}
          </li>
        ))}
      </ul>
      <p className="note">The first check fetches the compiler, Yosys, which is {yosysMegabytes()} MB.</p>
    </div>
  );
}

export function Ports({ exercise, isOpen }: { exercise: Exercise; isOpen: boolean }): ReactElement {
  return (
    <details className="exercise-ports" open={isOpen}>
      <summary>
        The ports of <code>{exercise.module}</code>
      </summary>
      <table>
        <tbody>
          {exercise.ports.map((port) => (
            <tr key={port.name}>
              <td className="note">{port.direction}</td>
              <th scope="row">
                <code>
                  {port.name}
                  {rangeOf(port)}
                </code>
              </th>
              <td>
                <Text>{port.about}</Text>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
