import { type ReactElement, useId } from "react";
import type { Fact as FactOf } from "../../../../app/facts/fact.ts";
import { lessonFacts } from "../../../../app/facts/fact-source.ts";
import { Button } from "../../../kit/Button.tsx";
import { type Answer, useAsync } from "../../../kit/use-async.ts";

/** A fact is code, which cannot be a key. A part keeps its facts while it is shown, so the part's id stands for them. */
export const useFacts = (facts: readonly FactOf[]): Answer<unknown[]> =>
  useAsync({ key: ["facts", useId()], ask: () => Promise.all(facts.map((fact) => fact.find(lessonFacts))) });

/** A number in the text, which the engine supplies. */
export function Fact({ of }: { of: FactOf }): ReactElement {
  const { value, error, retry } = useFacts([of]);
  const text = value && of.kind.text(value[0]);
  if (error) {
    return (
      <Button kind="link" title={error.message} onClick={retry}>
        (not computed: try again)
      </Button>
    );
  }
  return (
    <span className="fact" data-hex={text?.includes("0x")} aria-busy={text === undefined}>
      {text ?? "…"}
    </span>
  );
}
