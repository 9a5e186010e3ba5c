import type { ReactElement } from "react";
import { readNumber } from "../../../formats/number.ts";
import { clean, unlabelled } from "../../../formats/pasted-text.ts";
import { attempt } from "../../../math/input-error.ts";
import { residue } from "../../../math/modular.ts";
import { Button } from "../../kit/Button.tsx";
import { TextField } from "../../kit/TextField.tsx";
import { useAttempt } from "./use-attempt.ts";

interface Props {
  readonly puzzle: { readonly id: string };
  readonly seed: number;
  readonly label: string;
  /** A key is read off bit by bit, so there noughts and ones are binary. */
  readonly isBinary: boolean;
  /** With this, an answer may be negative or end in "mod n", and it is reduced. */
  readonly modulus?: bigint;
  /** Null for the right answer. */
  feedbackOn(answer: bigint): string | null;
}

function readAnswer(typed: string, isBinary: boolean, modulus?: bigint): bigint {
  const text = unlabelled(clean(typed)).replace(/\s*bits?$/i, "");
  if (modulus) {
    const [, minus, digits = ""] =
      RegExp(`^([-−–])?\\s*(.*?)(?:\\s*\\(?mod(?:ulo)?\\s*(?:${modulus}|n)\\)?)?$`, "is").exec(text) ?? [];
    return residue((minus ? -1n : 1n) * readNumber(digits).value, modulus);
  }
  return readNumber(isBinary && /^[01\s]+$/.test(text) ? `0b${text.replace(/\s/g, "")}` : text).value;
}

export function AnswerField({ puzzle, seed, label, isBinary, modulus, feedbackOn }: Props): ReactElement {
  const [{ text, feedback, state }, save] = useAttempt(puzzle, seed);
  const isOpen = state === "solved" || state === "shown";

  function check(): void {
    const { value: wrong, refusal } = attempt(() => feedbackOn(readAnswer(text, isBinary, modulus)));
    save({ feedback: refusal ?? wrong ?? "" });
    if (!refusal && !isOpen) save({ state: wrong ? "missed" : "solved" });
  }

  return (
    <TextField
      name="answer"
      label={label}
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
  );
}
