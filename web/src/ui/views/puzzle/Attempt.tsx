// One puzzle. Until it is answered, nothing that knows the key is drawn but the bars.
import { EyeOff } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { deviationOf, samplesOf, signalsAt } from "../../../analysis/power.ts";
import { answerFeedback, hiddenSetup, type Puzzle } from "../../../analysis/puzzles.ts";
import type { ShownRun } from "../../../app/runs/loader.ts";
import { createSession, engine, SessionContext } from "../../../app/runs/session.ts";
import { type FieldStatus, readField } from "../../../formats/field-status.ts";
import { defaultView, writeLink } from "../../../formats/links/ladder.ts";
import { plural } from "../../../formats/notation.ts";
import { readNumber } from "../../../formats/number.ts";
import { clean, unlabelled } from "../../../formats/pasted-text.ts";
import { bitLength } from "../../../math/bits.ts";
import { Prose } from "../../kit/Maths.tsx";
import { TextField } from "../../kit/TextField.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { NoiseSlider } from "../power/NoiseSlider.tsx";
import { type Band, PowerChart } from "../power/PowerChart.tsx";
import { useAnswer } from "../session.tsx";

/** A key is read off bit by bit, so here noughts and ones are binary. */
function readAnswer(typed: string, { asks }: Puzzle): bigint {
  const text = unlabelled(clean(typed)).replace(/\s*bits?$/i, "");
  return readNumber(asks === "key" && /^[01\s]+$/.test(text) ? `0b${text.replace(/\s/g, "")}` : text).value;
}

function Trace({ run, puzzle, isOpen }: { run: ShownRun; puzzle: Puzzle; isOpen: boolean }): ReactElement {
  const [noise, setNoise] = useState(0);
  const bits = run.summary.spans[1]?.slice(-(puzzle.lastBits ?? 0)) ?? [];
  const [from, to] = [puzzle.lastBits ? (bits[0]?.first ?? 1) - 1 : 0, bits.at(-1)?.last ?? 0];
  const toggles = useAnswer(
    run,
    () => engine((remote) => remote.toggles(run.id, from, to, signalsAt(run, puzzle.probe))),
    [],
  );
  const deviation = deviationOf(run, noise);
  const masked = bits.map(({ first, last, id }): Band => ({ first, last, short: puzzle.lastBits ? id : "?" }));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section className="sideways" aria-label={`The trace of ${puzzle.title}`} tabIndex={0}>
        <PowerChart
          samples={samplesOf(toggles ?? [], from + 1, deviation)}
          bands={isOpen ? bits : puzzle.marksBits ? masked : []}
          isSplit={false}
        />
      </section>
      <div className="row spread">
        <NoiseSlider noise={noise} deviation={deviation} onChange={setNoise} />
        <p className="note">
          Cycles {from + 1} to {to} of {run.setup.design} on {run.setup.curve}
        </p>
      </div>
    </>
  );
}

export function Attempt({ puzzle, seed }: { puzzle: Puzzle; seed: number }): ReactElement {
  const [session] = useState(createSession);
  const setup = useMemo(() => hiddenSetup(puzzle, seed), [puzzle, seed]);
  const { shown, failure, open, close } = useStore(session.position);
  useEffect(() => {
    void open(setup, Number.POSITIVE_INFINITY);
    return close;
  }, [setup, open, close]);

  const [text, setText] = useState("");
  const [remark, setRemark] = useState<FieldStatus>();
  const [state, setState] = useState<"fresh" | "missed" | "solved" | "shown">("fresh");
  const isOpen = state === "solved" || state === "shown";

  function check(): void {
    const remarks: { answer?: FieldStatus } = {};
    const answer = readField(remarks, "answer", () => ({ value: readAnswer(text, puzzle), echo: "" }));
    const wrong = answer === null ? null : answerFeedback(puzzle, setup.k, answer);
    setRemark(wrong ? { text: wrong, isError: true } : remarks.answer);
    if (answer !== null && !isOpen) setState(wrong ? "missed" : "solved");
  }

  const back = location.hash.startsWith("#/lessons") ? location.hash : null;
  const cycle = (shown?.run.summary.spans[1]?.at(-1)?.last ?? 1) - 1;
  return (
    <SessionContext value={session}>
      <p className="task">
        <Prose>{puzzle.task}</Prose>
      </p>
      {failure && (
        <p className="message" data-kind="error" role="alert">
          {failure.error.message}
          <button type="button" className="button" onClick={() => open(setup, Number.POSITIVE_INFINITY)}>
            Try again
          </button>
        </p>
      )}
      <div className="trace">{shown && <Trace run={shown.run} puzzle={puzzle} isOpen={isOpen} />}</div>
      <TextField
        name="answer"
        label={puzzle.asks === "key" ? "The key, in binary" : "The number of bits"}
        text={text}
        remark={remark}
        onType={setText}
        onEnter={check}
      >
        <button type="button" className="button primary" onClick={check}>
          Check
        </button>
        {state === "missed" && (
          <button type="button" className="button" onClick={() => setState("shown")}>
            Show me
          </button>
        )}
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
            <a href={writeLink({ setup, cycle, view: { ...defaultView, tab: "power", probe: puzzle.probe, back } })}>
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
    </SessionContext>
  );
}
