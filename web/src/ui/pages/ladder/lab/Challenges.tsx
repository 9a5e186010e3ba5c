import { Lightbulb, SlidersHorizontal } from "lucide-react";
import { memo, type ReactElement, useState } from "react";
import { type Challenge, challenges } from "../../../../analysis/schedule/challenges.ts";
import { page, position, view } from "../../../../app/stores/ladder.ts";
import { withCurve } from "../../../../app/stores/ladder-form.ts";
import { curvesOf } from "../../../../cores/designs.ts";
import { programmableLadder } from "../../../../cores/programmable-ladder/design.ts";
import { hardware } from "../../../../cores/programmable-ladder/program.ts";
import {
  type Changes,
  challengeText,
  limitNames,
  limitRanges,
  limitsOf,
  withChanges,
} from "../../../../formats/challenge-text.ts";
import { defaultView, writeLink } from "../../../../formats/links/ladder.ts";
import { plural } from "../../../../formats/notation.ts";
import { parseSetup } from "../../../../formats/typed-setup.ts";
import { CopyButton } from "../../../kit/CopyButton.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";

const curves = curvesOf(programmableLadder);

/** Also moves the page to a curve of the same size with the right kind of b, so that the two verdicts agree. */
function choose(challenge: Challenge | undefined): void {
  const { submit, form } = page.getState();
  view.setState({ challenge: challenge ? challengeText(challenge) : "" });
  const [marked, shown] = [
    curves.find(({ name }) => name === challenge?.curve),
    position.getState().shown?.run.job.curve,
  ];
  if (!marked || !shown || (marked.b === 1n) === (shown.b === 1n)) return;
  const twin = curves.find(({ field, b }) => field.bits === shown.field.bits && (b === 1n) === (marked.b === 1n));
  if (twin) submit(withCurve(form, twin.name));
}

function linkTo(challenge: Challenge): string {
  const setup = parseSetup({ design: programmableLadder.id, curve: challenge.curve, k: "13" });
  const linked = { ...defaultView, tab: "lab", challenge: challengeText(challenge) } as const;
  return new URL(writeLink({ setup, cycle: 0, view: linked }), location.href).href;
}

function LimitsForm({ challenge }: { challenge: Challenge }): ReactElement {
  const link = linkTo(challenge);
  const picker = (name: keyof Changes, value: string | number, choices: readonly (string | number)[]): ReactElement => (
    <label key={name}>
      {name}
      <select value={value} onChange={(event) => choose(withChanges(challenge, { [name]: event.target.value }))}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <div className="lab-limits">
        {limitNames.map((name) => {
          const [least, most] = limitRanges[name];
          return picker(
            name,
            limitsOf(challenge)[name],
            Array.from({ length: most - least + 1 }, (_, i) => least + i),
          );
        })}
        {picker(
          "curve",
          challenge.curve,
          curves.map(({ name }) => name),
        )}
      </div>
      <p className="note">A link for a class, with these limits and without your schedule:</p>
      <p className="full-value">{link}</p>
      <CopyButton text={link} />
      <p className="note">To mark their files against the same limits:</p>
      <p className="full-value">ladderscope grade DIR --challenge {challengeText(challenge)}</p>
    </>
  );
}

export const ChallengePicker = memo(function ChallengePicker({
  challenge,
}: {
  challenge: Challenge | null;
}): ReactElement {
  return (
    <div className="row">
      <label htmlFor="lab-challenge">Challenge</label>
      <select
        id="lab-challenge"
        value={challenge?.id ?? ""}
        onChange={(event) => choose(challenges.find(({ id }) => id === event.target.value))}
      >
        <option value="">None: design freely</option>
        {challenges.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {challenge && (
        <Popover heading="Set your own limits" content={() => <LimitsForm challenge={challenge} />}>
          <SlidersHorizontal /> Limits
        </Popover>
      )}
    </div>
  );
});

function rulesOf({ limits, cycles, curve }: Challenge): string {
  const rules = [
    plural(limits.multiplier, "multiplier"),
    plural(limits.squarer, "squarer"),
    plural(limits.adder, "adder"),
    limits.temporaries < hardware.temporaries && plural(limits.temporaries, "temporary", "temporaries"),
    limits.busy < hardware.busy && `${plural(limits.busy, "operation")} a cycle`,
    cycles !== null && plural(cycles, "cycle"),
  ];
  return `At most ${rules.filter(Boolean).join(", ")}. Marked on ${curve}.`;
}

export const Brief = memo(function Brief({ challenge }: { challenge: Challenge | null }): ReactElement {
  const [shown, setShown] = useState(0);
  if (!challenge) {
    return (
      <p className="lab-brief">
        <Prose>
          Write the program for one key bit: $(XA : ZA)$ must become the sum of the two points, and $(XD : ZD)$ must be
          doubled. Every read sees the value from before the clock edge.
        </Prose>
      </p>
    );
  }
  const { brief, hints } = challenge;
  return (
    <div className="lab-brief">
      <p>
        <Prose>{brief}</Prose> <span className="note">{rulesOf(challenge)}</span>{" "}
        {hints.length > 0 && (
          <button type="button" className="link" onClick={() => setShown((shown + 1) % (hints.length + 1))}>
            <Lightbulb />
            {shown < hints.length ? `Hint ${shown + 1} of ${hints.length}` : "Hide the hints"}
          </button>
        )}
      </p>
      <ol aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Prose>{hint}</Prose>
          </li>
        ))}
      </ol>
    </div>
  );
});
