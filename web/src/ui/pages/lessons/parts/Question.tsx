import { Check, ChevronRight, X } from "lucide-react";
import {
  Children,
  type FormEvent,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useRef,
  useState,
} from "react";
import { useStore } from "zustand";
import type { Fact } from "../../../../app/facts/fact.ts";
import { type Outcome, progress, questionKey, record } from "../../../../app/stores/lesson-progress.ts";
import { InputError } from "../../../../math/input-error.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { useFound } from "../use-found.ts";
import { AnswerInput } from "./AnswerInput.tsx";
import { Failure } from "./Fact.tsx";
import { Live, type LiveProps } from "./Live.tsx";
import { PageContext } from "./page-context.ts";

type Content = { readonly children: ReactNode };

/** Each wrong answer earns the next of these. */
export const Hint = ({ children }: Content): ReactElement => <div>{children}</div>;
/** Takes a hint's place when the student's answer is the one that this mistake gives. */
export const Slip = ({ children }: Content & { gives: Fact }): ReactElement => <div>{children}</div>;
/** Shown once the question is settled. */
export const Why = ({ children }: Content): ReactElement => <div className="why">{children}</div>;

export interface QuestionProps extends Partial<LiveProps>, Content {
  readonly id: string;
  readonly answer: Fact;
  /** With a run: the view is held at `at` until the answer is in, and then steps to this moment. */
  readonly to?: string;
}

export function piecesOf(children: ReactNode): {
  prompt: ReactNode[];
  hints: ReactElement[];
  slips: ReactElement<{ gives: Fact }>[];
  why: ReactElement[];
} {
  const all = Children.toArray(children);
  const ofType = <Props,>(type: unknown): ReactElement<Props>[] =>
    all.filter((child): child is ReactElement<Props> => isValidElement(child) && child.type === type);
  const [hints, slips, why] = [ofType(Hint), ofType<{ gives: Fact }>(Slip), ofType(Why)];
  const special: unknown[] = [...hints, ...slips, ...why];
  return { prompt: all.filter((child) => !special.includes(child)), hints, slips, why };
}

export function Question({
  id,
  answer,
  run,
  at,
  to,
  show = "registers",
  children,
  ...rest
}: QuestionProps): ReactElement {
  const page = useContext(PageContext);
  const key = questionKey(page.id, id);
  const outcome = useStore(progress, ({ outcomes }) => outcomes[key]);
  const { prompt, hints, slips, why } = piecesOf(children);
  const { form } = answer;
  const { value: values, ...trouble } = useFound((oracle) =>
    Promise.all([answer, ...slips.map(({ props }) => props.gives)].map((fact) => fact.find(oracle))),
  );
  const [text, setText] = useState("");
  const [misses, setMisses] = useState({ all: 0, hinted: 0 });
  const [reply, setReply] = useState<{ isWrong: boolean; content: ReactNode } | null>(null);
  const [hasStepped, setStepped] = useState(Boolean(outcome));
  const verdict = useRef<HTMLParagraphElement>(null);
  const [isJustSettled, setJustSettled] = useState(false);

  // The form goes once it is answered, and would take the focus with it.
  useEffect(() => {
    if (isJustSettled) verdict.current?.focus({ preventScroll: true });
  }, [isJustSettled]);

  function settle(how: Outcome): void {
    record(key, how);
    setJustSettled(true);
  }

  function check(event: FormEvent): void {
    event.preventDefault();
    try {
      if (!values) throw new InputError("The simulator has not worked this one out yet. Check again in a moment.");
      const match = values.findIndex((value) => form.matches(text, value));
      if (match === 0) {
        settle("right");
        return;
      }
      const slip = slips[match - 1];
      setReply({ isWrong: true, content: slip ?? hints.slice(0, misses.hinted + 1) });
      setMisses({ all: misses.all + 1, hinted: misses.hinted + (slip ? 0 : 1) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setReply({ isWrong: false, content: error.message });
    }
  }

  const title = `Question ${page.questions.indexOf(id) + 1} of ${page.questions.length}`;
  return (
    <section
      className="question"
      aria-label={title}
      aria-busy={!values && !trouble.error}
      data-anchor={id}
      data-outcome={outcome}
    >
      <h4>
        {title} <span>{run ? "Predict, then step" : "Predict, then check"}</span>
      </h4>
      {prompt}
      <Failure {...trouble} />
      {outcome ? (
        <div className="row spread settled">
          <p ref={verdict} tabIndex={-1}>
            {outcome === "right" && <Check className="verdict" />}{" "}
            <strong>{outcome === "right" ? "Right:" : "The answer is"}</strong>{" "}
            {values && <Prose>{(form.spelt ?? form.text)(values[0])}</Prose>}
          </p>
          {run && (
            <button
              type="button"
              className={hasStepped ? "button" : "button primary"}
              onClick={() => setStepped(!hasStepped)}
            >
              {hasStepped ? "Back to before the step" : "Step, and see it happen"} {!hasStepped && <ChevronRight />}
            </button>
          )}
        </div>
      ) : (
        <form onSubmit={check}>
          <AnswerInput form={form} text={text} onChange={setText} />
          <div role="status">
            {reply && (
              <div className="reply" data-wrong={reply.isWrong}>
                {reply.isWrong && (
                  <strong>
                    <X className="verdict" data-agrees={false} />{" "}
                    {misses.all > 1 ? `Not yet, after ${misses.all} tries.` : "Not yet."}
                  </strong>
                )}
                {reply.content}
              </div>
            )}
          </div>
          {misses.all > 0 && (
            <button type="button" className="link" onClick={() => settle("shown")}>
              Show me the answer
            </button>
          )}
        </form>
      )}
      {run && <Live run={run} at={outcome && hasStepped ? to : at} show={show} {...rest} isHeld={!outcome} />}
      {outcome && why}
    </section>
  );
}
