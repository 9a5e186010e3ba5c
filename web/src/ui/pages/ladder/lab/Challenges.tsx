import { Lightbulb, SlidersHorizontal } from "lucide-react";
import { memo, type ReactElement, useState } from "react";
import { type Challenge, challenges } from "../../../../analysis/schedule/challenges.ts";
import { editForm, ladder } from "../../../../app/stores/ladder.ts";
import { withCurve, withOption } from "../../../../app/stores/ladder-form.ts";
import { curvesOf } from "../../../../cores/design-curves.ts";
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
import { linkToRun } from "../../../../formats/links/ladder.ts";
import { markingLink } from "../../../../formats/links/marking.ts";
import { plural } from "../../../../formats/notation.ts";
import { parseSetup } from "../../../../formats/typed-setup.ts";
import { curveFrom } from "../../../../math/named-curves.ts";
import { Button } from "../../../kit/Button.tsx";
import { CopyButton } from "../../../kit/CopyButton.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { Select } from "../../../kit/Select.tsx";

const curves = curvesOf(programmableLadder);
const byId = (id: string): Challenge | undefined => challenges.find((challenge) => challenge.id === id);

/** Also moves the page to a curve of the same size with the right kind of b, so that the two verdicts agree. */
function choose(challenge: Challenge | undefined, keepsSchedule = false): void {
  const marked = curves.find(({ name }) => name === challenge?.curve);
  const { b, field } = curveFrom(ladder.getState().setup.curve);
  const isSuited = (curve: { b: bigint }): boolean => !marked || (curve.b === 1n) === (marked.b === 1n);
  const twin = isSuited({ b }) ? undefined : curves.find((curve) => curve.field.bits === field.bits && isSuited(curve));
  editForm(
    (form) => {
      const moved = twin ? withCurve(form, twin.name) : form;
      // An address pairs a schedule with its challenge, so one challenge's schedule never goes along to another.
      return keepsSchedule ? moved : withOption(moved, "schedule", undefined);
    },
    { challenge: challenge ? challengeText(challenge) : "" },
  );
}

function linkTo(challenge: Challenge): string {
  const setup = parseSetup({ design: programmableLadder.id, curve: challenge.curve, k: "13" });
  return new URL(linkToRun(setup, 0, { tab: "lab", challenge: challengeText(challenge) }), location.href).href;
}

function LimitsForm({ challenge }: { challenge: Challenge }): ReactElement {
  const link = linkTo(challenge);
  const picker = (name: keyof Changes, value: string | number, choices: readonly (string | number)[]): ReactElement => (
    <label key={name} htmlFor={`limit-${name}`}>
      {name}
      <Select
        id={`limit-${name}`}
        value={value}
        options={choices}
        onChange={(chosen) => choose(withChanges(challenge, { [name]: `${chosen}` }), true)}
      />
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
      <p className="note">
        To mark their files against the same limits, use{" "}
        <a href={markingLink.write({ challenge: challengeText(challenge), sheet: "" })}>the marking page</a> or:
      </p>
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
      <Select
        id="lab-challenge"
        value={challenge?.id ?? ""}
        options={["", ...challenges.map(({ id }) => id)]}
        text={(id) => byId(id)?.title ?? "None: design freely"}
        onChange={(id) => choose(byId(id))}
      />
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
    limits.busy < hardware.busy && `${plural(limits.busy, "operation")} per cycle`,
    cycles !== null && plural(cycles, "cycle"),
  ];
  return `At most ${rules.filter(Boolean).join(", ")}. Checked on ${curve}.`;
}

export const Brief = memo(function Brief({ challenge }: { challenge: Challenge | null }): ReactElement {
  const [shown, setShown] = useState(0);
  if (!challenge) {
    return (
      <p className="lab-brief">
        <Prose>
          Choose what each unit computes in each clock cycle of one key bit. $(XA : ZA)$ must become the sum of the
          ladder’s two points, and the point $(XD : ZD)$ must be doubled. A result can be used from the next cycle on.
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
          <Button kind="link" onClick={() => setShown((shown + 1) % (hints.length + 1))}>
            <Lightbulb />
            {shown < hints.length ? `Hint ${shown + 1} of ${hints.length}` : "Hide the hints"}
          </Button>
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
