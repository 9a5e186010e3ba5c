import { Download, SlidersHorizontal } from "lucide-react";
import type { ReactElement } from "react";
import { attacks, type Experiment, effortOf, isStandard, MAX_LAB_TRACES } from "../../../analysis/attacks/catalogue.ts";
import { labCurve, setupOfRun } from "../../../analysis/attacks/target.ts";
import type { Traces } from "../../../analysis/traces.ts";
import { attackLab, chooseAttack } from "../../../app/stores/attacks.ts";
import { defences } from "../../../cores/protected-ladder/design.ts";
import { defencesTitle, defenceTexts, toggled } from "../../../formats/defence-text.ts";
import type { AttackChoice } from "../../../formats/links/attacks.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import { plural } from "../../../formats/notation.ts";
import { npzPieces } from "../../../formats/npz.ts";
import { readNoise, readTraceCount } from "../../../formats/typed-traces.ts";
import { Button } from "../../kit/Button.tsx";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { download } from "../../kit/download.ts";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { ValueField } from "../../kit/ValueField.tsx";
import { Evidence } from "./Evidence.tsx";
import type { RunningAttack } from "./use-attack.ts";

export const experimentTitle = ({ attack, defences: on }: Experiment): string =>
  `${attacks[attack].title} against ${defencesTitle(on).replace(/^(No|All)/, (word) => word.toLowerCase())}`;

export function effortText(experiment: Experiment): string {
  const { count, noise } = effortOf(experiment);
  return attacks[experiment.attack].traces
    ? `${plural(count, "trace")} of a model of power, with noise of ± ${noise} toggles`
    : "";
}

function Settings({ experiment }: { experiment: Experiment }): ReactElement {
  const { traces } = attacks[experiment.attack];
  const { count, noise } = effortOf(experiment);
  return (
    <div className="attack-settings">
      <fieldset>
        <legend className="note">Defences, in any combination</legend>
        {defences.map((defence) => (
          <Checkbox
            key={defence}
            checked={experiment.defences.includes(defence)}
            onChange={(isOn) =>
              attackLab.setState((now) => ({ defences: toggled(now.defences, defence, isOn), bit: null }))
            }
          >
            {defenceTexts[defence].title}
          </Checkbox>
        ))}
      </fieldset>
      {traces && (
        <>
          <ValueField
            name="count"
            label="Traces"
            value={count}
            write={String}
            parse={(text) => ({
              value: readTraceCount(text, traces.least, MAX_LAB_TRACES),
              echo: `The table uses ${traces.count}.`,
            })}
            onChange={(value) => attackLab.setState({ count: value, picture: null })}
          />
          <ValueField
            name="noise"
            label="Noise"
            value={noise}
            write={String}
            parse={(text) => ({ value: readNoise(text), echo: `In toggles. The table uses ${traces.noise}.` })}
            onChange={(value) => attackLab.setState({ noise: value })}
          />
        </>
      )}
    </div>
  );
}

function save({ attack, seed }: Experiment, traces: Traces): void {
  download(`traces-${attack}-seed-${seed}.npz`, new Blob(npzPieces(traces, labCurve.field.bits)));
}

function Introduction({ choice: { defences: on } }: { choice: AttackChoice }): ReactElement {
  return (
    <>
      <h3>Pick a cell to run that attack</h3>
      <Paragraph className="about">
        A chip multiplies points by a secret key $k$ of 162 bits. You know its design. You can time it, measure its
        power, disturb it, and choose its input. Start with no defence, and then see what each of these changes.
      </Paragraph>
      <dl className="defence-list">
        {defences.map((defence) => (
          <div key={defence}>
            <dt>{defenceTexts[defence].title}</dt>
            <dd>
              <Prose>{defenceTexts[defence].about}</Prose>
            </dd>
          </div>
        ))}
      </dl>
      <Paragraph className="note">
        $n$ is the order of the point $P$, so adding a multiple of $n$ to $k$ leaves $kP$ as it is.
      </Paragraph>
      <div className="row">
        <Button kind="primary" onClick={() => chooseAttack("correlation", on)}>
          Recover the key from its power{on.length > 0 && `, against ${defencesTitle(on)}`}
        </Button>
      </div>
    </>
  );
}

export function AttackPanel({ choice, attack }: { choice: AttackChoice; attack: RunningAttack }): ReactElement {
  const { experiment, finding } = attack;
  if (!experiment)
    return (
      <section className="panel attack-panel" aria-label="The attack">
        <Introduction choice={choice} />
      </section>
    );
  const [defence, ...others] = experiment.defences;
  return (
    <section className="panel attack-panel" aria-label="The attack">
      <h3>{experimentTitle(experiment)}</h3>
      <Paragraph className="about">
        {`${attacks[experiment.attack].about}${defence && others.length === 0 ? ` The defence ${defenceTexts[defence].about.replace(/^./, (first) => first.toLowerCase())}` : ""}`}
      </Paragraph>
      <Evidence choice={choice} attack={attack} />
      <div className="row attack-actions">
        <Popover heading="Change this attack" content={() => <Settings experiment={experiment} />}>
          <SlidersHorizontal /> Change
        </Popover>
        {attacks[experiment.attack].traces && (
          <Button
            isSingleClick
            disabled={!finding}
            title="The traces and their points, as a .npz file for NumPy"
            onClick={() => finding && "traces" in finding && save(experiment, finding.traces)}
          >
            <Download /> Traces
          </Button>
        )}
        <a href={linkToRun(setupOfRun(experiment, 0))}>Step this chip</a>
        <span className="note">
          {effortText(experiment)}
          {!isStandard(experiment) && ". The table uses other settings, so it is left as it is"}
        </span>
      </div>
    </section>
  );
}
