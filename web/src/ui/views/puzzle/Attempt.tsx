// One puzzle. Until it is answered, nothing that knows the key is drawn but the bars.
import { EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { picklist, string } from "valibot";
import { deviationOf, samplesOf } from "../../../analysis/power.ts";
import { answerFeedback, hiddenSetup, type Puzzle } from "../../../analysis/puzzles.ts";
import { withFactSource } from "../../../app/facts/fact-source.ts";
import { type PuzzleTrace, puzzleTrace } from "../../../app/facts/puzzle-trace.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import type { PuzzleChoice } from "../../../formats/links/leakage.ts";
import { plural } from "../../../formats/notation.ts";
import { readNumber } from "../../../formats/number.ts";
import { clean, unlabelled } from "../../../formats/pasted-text.ts";
import { bitLength } from "../../../math/bits.ts";
import { attempt } from "../../../math/input-error.ts";
import { Button } from "../../kit/Button.tsx";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { TextField } from "../../kit/TextField.tsx";
import { useAsync } from "../../kit/use-async.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { NoiseSlider } from "../power/NoiseSlider.tsx";
import { type Band, PowerChart } from "../power/PowerChart.tsx";
import { useLessonWork } from "../use-lesson-work.ts";

/** A key is read off bit by bit, so here noughts and ones are binary. */
function readAnswer(typed: string, { asks }: Puzzle): bigint {
  const text = unlabelled(clean(typed)).replace(/\s*bits?$/i, "");
  return readNumber(asks === "key" && /^[01\s]+$/.test(text) ? `0b${text.replace(/\s/g, "")}` : text).value;
}

export interface PuzzleProps {
  readonly choice: PuzzleChoice;
  /** Its place in a lesson. There it stands alone, with no way to the other puzzles. */
  readonly back?: string;
  onChange(changes: Partial<PuzzleChoice>): void;
}

type Props = PuzzleProps & { readonly puzzle: Puzzle };

function Trace({
  trace,
  puzzle,
  choice,
  isOpen,
  onChange,
}: Props & { trace: PuzzleTrace; isOpen: boolean }): ReactElement {
  const { run, bits, first, last, toggles } = trace;
  const deviation = deviationOf(run, choice.noise);
  const masked = bits.map((span): Band => ({ ...span, short: puzzle.lastBits ? `${span.bit}` : "?" }));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section className="sideways" aria-label={`The trace of ${puzzle.title}`} tabIndex={0}>
        <PowerChart
          samples={samplesOf(toggles, first, deviation)}
          bands={isOpen ? bits : puzzle.marksBits ? masked : []}
          isSplit={false}
        />
      </section>
      <div className="row spread">
        <NoiseSlider noise={choice.noise} deviation={deviation} onChange={(noise) => onChange({ noise })} />
        <p className="note">
          Cycles {first} to {last} of {run.setup.design} on {run.setup.curve.name}
        </p>
      </div>
    </>
  );
}

export function Attempt(props: Props): ReactElement {
  const { puzzle, choice, back } = props;
  const setup = hiddenSetup(puzzle, choice.seed);
  const { value: trace, ...asked } = useAsync({
    key: ["puzzle trace", puzzle.id, choice.seed],
    ask: (signal) => withFactSource(signal, async (source) => puzzleTrace(puzzle, await source.run(setup))),
  });
  const [{ text, feedback, state }, save] = useLessonWork(`puzzle ${puzzle.id} ${choice.seed}`, {
    text: [string(), ""],
    feedback: [string(), ""],
    state: [picklist(["fresh", "missed", "solved", "shown"]), "fresh"],
  });
  const isOpen = state === "solved" || state === "shown";

  function check(): void {
    const { value: wrong, refusal } = attempt(() => answerFeedback(puzzle, setup.k, readAnswer(text, puzzle)));
    save({ feedback: refusal ?? wrong ?? "" });
    if (!refusal && !isOpen) save({ state: wrong ? "missed" : "solved" });
  }

  return (
    <>
      <Paragraph className="task">{puzzle.task}</Paragraph>
      <Failure {...asked} />
      <div className="trace">{trace && <Trace {...props} trace={trace} isOpen={isOpen} />}</div>
      <TextField
        name="answer"
        label={puzzle.asks === "key" ? "The key, in binary" : "The number of bits"}
        text={text}
        status={{ text: feedback, isError: feedback !== "" }}
        when="key"
        onChange={(typed) => save({ text: typed })}
        onEnter={check}
      >
        <Button kind="primary" onClick={check}>
          Check
        </Button>
        {state === "missed" && <Button onClick={() => save({ state: "shown" })}>Show me</Button>}
        {isOpen && <Button onClick={() => save({ text: "", feedback: "", state: "fresh" })}>Start again</Button>}
      </TextField>
      <p className="outcome" role="status">
        {isOpen ? (
          <>
            {state === "solved" && (
              <>
                <Verdict agrees /> <strong>Right.</strong>{" "}
              </>
            )}
            The key is <code>0b{setup.k.toString(2)}</code>, which has {plural(bitLength(setup.k), "bit")}.{" "}
            <Prose>{puzzle.moral}</Prose>{" "}
            <a
              href={
                trace && linkToRun(setup, trace.last - 1, { tab: "power", probe: puzzle.probe, back: back ?? null })
              }
            >
              Step through this run
            </a>
          </>
        ) : state === "missed" ? (
          <Prose>{`Hint: ${puzzle.hint}`}</Prose>
        ) : (
          <span className="note">
            <EyeOff /> The key, the registers and the datapath stay hidden until you answer.
          </span>
        )}
      </p>
    </>
  );
}
