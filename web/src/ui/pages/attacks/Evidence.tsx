// What an attack has to show: its verdict, the key as it read it, and a picture of how.
import { type ReactElement, type ReactNode, useMemo } from "react";
import { type Experiment, isStandard } from "../../../analysis/attacks/catalogue.ts";
import type { Finding, KeyReading } from "../../../analysis/attacks/experiment.ts";
import { attackLab } from "../../../app/stores/attacks.ts";
import { findingText, rightBits } from "../../../formats/finding-text.ts";
import type { AttackChoice } from "../../../formats/links/attacks.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Button } from "../../kit/Button.tsx";
import { Chart } from "../../kit/Chart.tsx";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Stepper } from "../../kit/Stepper.tsx";
import { MeanTrace, StageSwitch } from "../../views/attack/MeanTrace.tsx";
import { Outcome } from "./AttackTable.tsx";
import { correlationPicture, correlationTitles, type Picture, timingPicture, tTestPicture } from "./charts.ts";
import { Glitches, WeakPoints } from "./FaultTables.tsx";
import { KeyStrip } from "./KeyStrip.tsx";
import type { RunningAttack } from "./use-attack.ts";

interface Props<Kind = Finding["kind"]> {
  readonly choice: AttackChoice;
  readonly finding: Finding & { readonly kind: Kind };
}

export const pictureCount = (finding?: Finding): number =>
  finding?.kind === "mean" ? finding.stages.length : finding?.kind === "correlation" ? correlationTitles.length : 1;

/** A mean opens whole. */
export function pictureOf({ picture }: AttackChoice, finding?: Finding): number {
  const last = pictureCount(finding) - 1;
  return Math.min(picture ?? (finding?.kind === "mean" ? last : 0), last);
}

const show = (picture: number): void => attackLab.setState({ picture });

function Figure({ picture: { caption, ...chart }, choice }: { picture: Picture; choice: AttackChoice }): ReactElement {
  return (
    <>
      <div className="attack-chart">
        <Chart {...chart} fillsParent={choice.isPresenting} />
      </div>
      <Paragraph className="caption">{caption}</Paragraph>
    </>
  );
}

function Mean({ choice, finding }: Props<"mean">): ReactElement {
  const stage = pictureOf(choice, finding);
  const { guessed = "", count: traces = 0 } = finding.stages[stage] ?? {};
  const reading = { ...(finding.key as KeyReading), guessed };
  return (
    <>
      <KeyStrip reading={reading} />
      {finding.stages.length > 1 && (
        <div className="row spread">
          <StageSwitch finding={finding} stage={stage} onChange={show} />
          <span data-testid="stage">
            With {plural(traces, "trace")}, {rightBits(reading)} of {guessed.length - 1} guesses are right.
          </span>
        </div>
      )}
      <MeanTrace finding={finding} stage={stage} bits={guessed} />
      <Paragraph className="caption">
        {choice.defences.includes("random-registers")
          ? "The first key bits, with the guesses underneath. Tall fourth and fifth bars show that this pair was added into. Coins now decide that, except in the very first group, before any has been tossed."
          : "The first key bits, with the guesses underneath. In each group of six bars, a 1 has its tallest bar third, and a 0 has it last."}
      </Paragraph>
    </>
  );
}

const FIRST_BIT = " In this first key bit, the wrong guess may match a little too.";

function Correlation({ choice, finding }: Props<"correlation">): ReactElement {
  const top = finding.bits.length - 1;
  const within = (bit: number): number => Math.max(0, Math.min(bit, top));
  const bit = within(choice.bit ?? top);
  const which = pictureOf(choice, finding);
  const picture = useMemo(() => correlationPicture(finding, top - bit, which), [finding, top, bit, which]);
  const step = (by: number): void => attackLab.setState((now) => ({ bit: within(within(now.bit ?? top) - by) }));
  return (
    <>
      <KeyStrip
        reading={finding.key as KeyReading}
        current={top - bit + 1}
        onPick={(place) => attackLab.setState({ bit: within(top + 1 - place) })}
      />
      <div className="row spread">
        <Stepper title="key bit" onStep={step}>
          <span>Key bit {bit}</span>
        </Stepper>
        <Segmented
          label="Picture"
          choices={correlationTitles}
          value={correlationTitles[which] ?? ""}
          onChange={(title) => show(correlationTitles.indexOf(title))}
        />
      </div>
      <Figure picture={{ ...picture, caption: picture.caption + (bit === top ? FIRST_BIT : "") }} choice={choice} />
    </>
  );
}

function Pictures({ choice, finding, experiment }: Props & { readonly experiment: Experiment }): ReactNode {
  if (finding.kind === "mean") return <Mean choice={choice} finding={finding} />;
  if (finding.kind === "correlation") return <Correlation choice={choice} finding={finding} />;
  if (finding.kind === "weak-curve")
    return <WeakPoints finding={finding} isPadded={experiment.defences.includes("fixed-length")} />;
  if (finding.kind !== "glitch")
    return (
      <Figure picture={finding.kind === "timing" ? timingPicture(finding) : tTestPicture(finding)} choice={choice} />
    );
  return (
    <>
      <KeyStrip reading={finding.key as KeyReading} />
      <Glitches finding={finding} experiment={experiment} />
    </>
  );
}

function Running({ attack: { experiment, progress, cancel } }: { attack: RunningAttack }): ReactElement {
  const total = experiment?.count ?? 0;
  const { traces = 0, key } = progress ?? {};
  const text = key
    ? `Guessing the key: ${key.guessed.length} bits so far`
    : total > 0
      ? `Simulating: ${count(traces)} of ${plural(total, "trace")}`
      : "Simulating";
  return (
    <>
      <div className="row finding">
        <progress
          aria-label="Progress"
          value={key ? key.guessed.length / key.actual.length : total ? traces / total : undefined}
        />
        <Button isSingleClick onClick={cancel}>
          Cancel
        </Button>
        {text}
      </div>
      {key && <KeyStrip reading={key} />}
    </>
  );
}

export function Evidence({ choice, attack }: { choice: AttackChoice; attack: RunningAttack }): ReactNode {
  const { experiment, finding, isRunning, error, retry } = attack;
  if (!experiment) return null;
  if (error) return <Failure error={error} retry={retry} />;
  if (isRunning) return <Running attack={attack} />;
  if (!finding)
    return (
      <div className="row finding" role="status">
        The attack was cancelled.
        <Button isSingleClick onClick={retry}>
          Run it again
        </Button>
      </div>
    );
  return (
    <>
      <p className="finding" role="status" data-testid="finding">
        <Outcome attack={experiment.attack} isBroken={finding.isBroken} isTrial={!isStandard(experiment)} />{" "}
        <span>
          <Prose>{findingText(finding)}</Prose>
        </span>
      </p>
      <Pictures choice={choice} finding={finding} experiment={experiment} />
    </>
  );
}
