import "./sheets.css";
import { Printer } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useState } from "react";
import { exercisesFor } from "../../../../app/facts/exercises.ts";
import {
  checkedOrder,
  printings,
  readOrder,
  readStudents,
  type SheetOrder,
  writeOrder,
} from "../../../../formats/links/sheets.ts";
import { plural } from "../../../../formats/notation.ts";
import { InputError } from "../../../../math/input-error.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";
import { useAddress } from "../address.ts";
import { lessonLink } from "../catalogue.ts";
import { Failure } from "../parts/Fact.tsx";
import { useFound, withOracle } from "../use-found.ts";
import { Reference } from "./Reference.tsx";

interface Sheet {
  readonly student: string;
  readonly items: readonly { readonly lesson: number; readonly task: string; readonly answer?: string }[];
}

/** One student at a time, so that a large class never holds many runs. */
async function sheetsFor({ seed, students, print }: SheetOrder, isWanted: () => boolean): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for (const student of students) {
    if (!isWanted()) break;
    const items = await withOracle(async (oracle) => {
      const exercises = await exercisesFor(seed, student, oracle);
      return Promise.all(
        exercises.map(async ({ answer, ...item }) =>
          print === "answers" ? { ...item, answer: answer.form.text(await answer.find(oracle)) } : item,
        ),
      );
    });
    sheets.push({ student, items });
  }
  return sheets;
}

function attempt<Value>(read: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}

function Printed({ order }: { order: SheetOrder }): ReactElement {
  const { value: sheets, ...trouble } = useFound((_, isWanted) => sheetsFor(order, isWanted), [order.print]);
  const isKey = order.print === "answers";
  return (
    <>
      <div className="row unprinted">
        <Segmented
          label="What to print"
          choices={printings}
          value={order.print}
          onChange={(print) => location.assign(writeOrder({ ...order, print }))}
          render={(choice) => (choice === "sheets" ? "The sheets" : "The answer key")}
        />
        <button type="button" className="button" disabled={!sheets} onClick={() => print()}>
          <Printer /> Print
        </button>
        <span className="note" role="status" aria-busy={!sheets && !trouble.error}>
          {sheets ? `Ready for ${plural(sheets.length, "student")}.` : "Working out the numbers…"}
        </span>
      </div>
      <Failure {...trouble} />
      {sheets?.map(({ student, items }) => (
        <section key={student} className="sheet" data-key={isKey}>
          <h3>
            {isKey ? "Answers for" : "Elliptic-curve hardware: exercises for"} <bdi>{student}</bdi>
          </h3>
          {isKey ? (
            <p className="note">Seed: {order.seed}</p>
          ) : (
            <p className="note">Work by hand, and show your working.</p>
          )}
          <ol>
            {items.map(({ lesson, task, answer }) => (
              <li key={task}>
                <Prose>{task}</Prose> <span className="note">(Lesson {lesson})</span>
                {answer && (
                  <p className="solution">
                    <Prose>{answer}</Prose>
                  </p>
                )}
              </li>
            ))}
          </ol>
        </section>
      ))}
      {sheets && !isKey && <Reference />}
    </>
  );
}

export function Sheets(): ReactElement {
  const address = useAddress();
  const linked = attempt(() => readOrder(address));
  const [texts, setTexts] = useState({ seed: "", students: "" });
  const [problem, setProblem] = useState<string>();
  const order = linked.value;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the order is read from the address
  useEffect(() => {
    if (order) setTexts({ seed: order.seed, students: order.students.join("\n") });
  }, [address]);

  function make(event: FormEvent): void {
    event.preventDefault();
    const typed = attempt(() =>
      checkedOrder({ seed: texts.seed, students: readStudents(texts.students), print: order?.print ?? "sheets" }),
    );
    setProblem(typed.problem);
    if (typed.value) location.assign(writeOrder(typed.value));
  }

  const message = problem ?? (linked.problem && `This link cannot be opened. ${linked.problem}`);
  return (
    <>
      <p className="note unprinted">
        <a href={lessonLink()}>Lessons</a> · <a href={lessonLink("lecturers")}>For lecturers</a>
      </p>
      <h2 className="unprinted">Exercise sheets</h2>
      <p className="unprinted">
        The same seed and name always give the same sheet. The seed is not printed on the sheets, but it is in this
        page’s address, and a student who has it can regenerate the answer key. Use them for practice, and mark the
        working.
      </p>
      <form className="widget order unprinted" onSubmit={make}>
        <label>
          Seed
          <input
            value={texts.seed}
            autoComplete="off"
            onChange={(event) => setTexts({ ...texts, seed: event.target.value })}
          />
        </label>
        <label>
          Students: one name a line, or just how many
          <textarea
            rows={4}
            value={texts.students}
            onChange={(event) => setTexts({ ...texts, students: event.target.value })}
          />
        </label>
        {message && (
          <p className="message" data-kind="error" role="alert">
            {message}
          </p>
        )}
        <button type="submit" className="button primary">
          Make the sheets
        </button>
      </form>
      {order && <Printed key={writeOrder({ ...order, print: "sheets" })} order={order} />}
    </>
  );
}
